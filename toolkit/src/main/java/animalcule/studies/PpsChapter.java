package animalcule.studies;

import animalcule.analysis.Estimate;
import animalcule.analysis.Fit;
import animalcule.analysis.Survival;
import animalcule.core.Numbers;
import animalcule.experiment.Sweep;
import animalcule.pps.Pps;
import animalcule.pps.PpsSetup;
import animalcule.render.Bands;
import animalcule.render.ChartFigure;
import animalcule.render.HeatMap;
import animalcule.studies.Claim.Accepted;
import animalcule.studies.Claim.Source;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

/** The scorecard's rows for the Primordial Particle System. */
final class PpsChapter {
    private static final Source QUOTED = new Source(
            "E", "fairly sure", "The article's number, as quoted by the replication github.com/djhulme1/ecdysis-core");
    private static final Source SUMMARY = new Source("S", "least sure", "A second-hand summary of the article");
    private static final Source REPLICATION = new Source(
            "B",
            "fairly sure",
            "The replication github.com/blobject/emergence, which gives the protocols of Figures 2 and 4 to 7");
    private static final Source PAGE = new Source(
            "W",
            "sure of the words only",
            "A public web simulator's account of its own tests. It names no duration, world size or number of runs");

    private static final String METHOD = """
            The article is T. Schmickl, M. Stefanec and K. Crailsheim, Scientific Reports 6:37969 (2016). Its text was not available, so protocols and numbers come from the sources above. All runs use its motion law and its `random` order, unless a row says otherwise. Where a source says in words what happens, our value is the share of the runs in which it does, and the range is a half or more.

            - **Figure 2.** 50×50. Spacing is the mean distance to the nearest neighbor over that of a random scatter: 1 for random, 2.15 for a hexagonal lattice.
            - **Figure 3.** 5,000 particles in 250×250 for 100,000 steps, counted by color, over the soups that came alive. The logistic curve starts at 1 and is fitted to the mean of the runs; its intervals come from leaving out each run in turn.
            - **Figure 4** is pictures only. The lesson 02-cells-and-spores redraws it.
            - **Figures 5 and 6.** One stock cell or spore is laid over a 50×50 background, and checked every 10 steps for 25,000. A cell is dead below 23 blue and yellow particles, and has replicated above 2.1×48. A spore is dead below 17 magenta particles with no cell, and has grown above 22 of either. One check below the limit is enough, so some "deaths" are dips that the cell would have survived. No threshold density of the article could be confirmed. Medians are Kaplan and Meier's. Sizes are sampled every 100 steps at densities 0.03 to 0.04, so they leave out the runs that ended sooner.
            - **The web simulator's thresholds** are tried both ways: by that protocol, and in its own way, which is synchronous and clears the cell's surroundings. For that we use the 80×60 world of the preset `a-cell-divides`, and the same tests and limit.
            - **Figure 7.** 1,200 particles in 100×100 for 500 steps, one run for each of 121×121 pairs of angles. The index is the share of the world with more than 14 particles within 5 units.
            """;

    private static final int REPEATS = 100;

    private final Scorecard.Runner runner;
    private final List<Claim> claims = new ArrayList<>();
    private final Map<String, Chapter.Illustration> figures = new LinkedHashMap<>();

    PpsChapter(Scorecard.Runner runner) {
        this.runner = runner;
    }

    Chapter compile() {
        regimes();
        growth();
        survival();
        lifetimes();
        noise();
        regionOfLife();
        return new Chapter(claims, METHOD, figures);
    }

    private void regimes() {
        int spores = (int) LongStream.rangeClosed(1, REPEATS)
                .filter(seed -> PpsArticle.huddle(14, seed).step(150).measure("spores") > 0)
                .count();
        claims.add(Claim.range(
                "2",
                "14 particles in a 5×5 square are a spore at step 150",
                "a moving spore",
                SUMMARY,
                Accepted.MOST,
                Estimate.share(spores, REPEATS)));
        Table spaced = run(
                "spacing",
                Sweep.of(PpsArticle.dish())
                        .vary("density", 0.04, 0.07)
                        .seeds(REPEATS)
                        .steps(150)
                        .only()
                        .measure(
                                "spacing",
                                dish -> dish.particleDetails()
                                                .doubleColumn("nearest")
                                                .mean()
                                        * 2
                                        * Math.sqrt(dish.count() / 2500.0)));
        claims.add(Claim.range(
                "2",
                "Spacing at density 0.04, step 150; nearer a lattice than a random scatter",
                "hexagon-like",
                SUMMARY,
                new Accepted((1 + 2.15) / 2, 2.15),
                Estimate.mean(at(spaced, 0.04), "spacing")));
        claims.add(Claim.unscored(
                "2",
                "Spacing at density 0.07, step 150",
                "chaos",
                SUMMARY,
                Estimate.mean(at(spaced, 0.07), "spacing")));
        Table dense = run(
                "first-structures",
                Sweep.of(PpsArticle.dish().density(0.09))
                        .seeds(REPEATS)
                        .steps(180)
                        .only("cells", "spores"));
        claims.add(Claim.range(
                "2",
                "At density 0.09, a cell or spore is there at step 180",
                "within 60 to 180 steps",
                SUMMARY,
                Accepted.MOST,
                share(dense, PpsChapter::hasStructure)));
    }

    private void growth() {
        Table all = run("growth", PpsArticle.growth());
        Table alive = PpsArticle.alive(all);
        double end = all.longColumn("step").max();
        Table last = alive.where(alive.longColumn("step").isEqualTo(end));
        Table late = alive.where(alive.longColumn("step").isGreaterThan(end / 2));
        claims.add(Claim.unscored(
                "3",
                "Soups that never came alive, left out below",
                "not reported",
                QUOTED,
                share(all.where(all.longColumn("step").isEqualTo(end)), row -> !hasStructure(row))));
        for (List<String> published :
                List.of(List.of("cells", "50.54", "50.8", "7.1e-4"), List.of("spores", "19.14", "18.2", "4.0e-4"))) {
            String kind = published.get(0);
            String column = kind + "_by_color";
            claims.add(Claim.number(
                    "3", "Mean " + kind + " at the last step", published.get(1), QUOTED, Estimate.mean(last, column)));
            claims.add(Claim.number(
                    "3",
                    "Mean " + kind + " over the second half",
                    published.get(1),
                    QUOTED,
                    Estimate.mean(late, column)));
            claims.add(Claim.number(
                    "3",
                    "Logistic capacity K of " + kind,
                    published.get(2),
                    SUMMARY,
                    fitted(alive, column, "capacity")));
            claims.add(Claim.number(
                    "3", "Logistic rate a of " + kind, published.get(3), SUMMARY, fitted(alive, column, "rate")));
            illustrate(
                    "growth-of-" + kind,
                    "Figure 3: " + kind,
                    Bands.ofMeans(alive, "step", column).curve("logistic fit", Fit.logistic(alive, "step", column, 1)));
        }
    }

    private void survival() {
        Table cells = run("cell-survival", PpsArticle.cellSurvival());
        Table spores = run("spore-survival", PpsArticle.sporeSurvival());
        illustrate("cell-survival", "Figure 5: the fate of one cell", Bands.ofShares(cells, "density", "outcome"));
        illustrate("spore-survival", "Figure 5: the fate of one spore", Bands.ofShares(spores, "density", "outcome"));
        PpsSetup web = Pps.preset("a-cell-divides");
        thresholds("the article's way", cells, run("no-cell", barren(PpsArticle.dish())));
        thresholds(
                "its own way",
                run(
                        "web-survival",
                        PpsArticle.cellFate(web)
                                .vary("density", 0.03, 0.045, 0.06)
                                .seeds(REPEATS)),
                run("web-no-cell", barren(web.center("none"))));
    }

    private static Sweep<Pps> barren(PpsSetup world) {
        return Sweep.of(world.density(0.04))
                .seeds(REPEATS)
                .steps(25_000)
                .only("cells")
                .until("cell", "cells > 0");
    }

    private void thresholds(String way, Table fates, Table soups) {
        String topic = "5, " + way;
        claims.add(Claim.range(
                topic,
                "Free particles at 0.04 form no cell",
                "never formed one",
                PAGE,
                Accepted.MOST,
                outcome(soups, "finished")));
        claims.add(Claim.range(
                topic,
                "A cell at 0.03 dies",
                "shrank to a spore",
                PAGE,
                Accepted.MOST,
                outcome(at(fates, 0.03), "died")));
        claims.add(Claim.range(
                topic,
                "A cell at 0.045 neither dies nor replicates",
                "stayed alive",
                PAGE,
                Accepted.MOST,
                outcome(at(fates, 0.045), "finished")));
        claims.add(Claim.range(
                topic,
                "A cell at 0.06 replicates",
                "divided",
                PAGE,
                Accepted.MOST,
                outcome(at(fates, 0.06), "replicated")));
    }

    private void lifetimes() {
        Table lives = run("lifetimes", PpsArticle.lifetimes().every(100));
        Survival survival = Survival.of(lives, "step", "died", "density");
        claims.add(Claim.number(
                "6",
                "Median life of a cell at density 0.03, in steps",
                "2,346",
                SUMMARY,
                estimate(survival.medians().row(0), "median")));
        illustrate("lifetimes", "Figure 6: lifetimes", Bands.of(survival));
        DoubleColumn size = lives.intColumn("blue").add(lives.intColumn("yellow"));
        Table living = lives.addColumns(
                        size.map(value -> value <= 60 ? 1.0 : 0.0).setName("small"))
                .where(size.isGreaterThanOrEqualTo(23));
        claims.add(Claim.range(
                "6",
                "Share of a cell's life with 23 to 60 particles; at least 0.95",
                "23 to 60",
                SUMMARY,
                new Accepted(0.95, 1),
                Estimate.mean(living, "small")));
        Table spores = run(
                "spore-sizes",
                PpsArticle.sporeSurvival().vary("density", 0.03, 0.035, 0.04).every(100));
        claims.add(Claim.number(
                "6",
                "Mean size of a living spore, which starts at 20",
                "18",
                SUMMARY,
                Estimate.mean(spores.where(spores.intColumn("magenta").isGreaterThanOrEqualTo(17)), "magenta")));
    }

    private void noise() {
        Table medians = Survival.of(run("noise", PpsArticle.noise()), "step", "died", "density", "noise")
                .medians();
        for (double density :
                medians.doubleColumn("density").asList().stream().distinct().toList()) {
            Table curve = at(medians, density);
            double half = curve.row(0).getDouble("median") / 2;
            ToDoubleFunction<String> halved = column -> curve.stream()
                    .filter(row -> row.getDouble(column) < half)
                    .mapToDouble(row -> row.getDouble("noise") - PpsArticle.NOISE_STEP)
                    .findFirst()
                    .orElse(Double.NaN);
            claims.add(Claim.range(
                    "6",
                    "The most noise, in steps of 5°, that leaves half the median life at density "
                            + Numbers.exact(density),
                    "tolerated up to 30° to 40°",
                    SUMMARY,
                    new Accepted(30, 40),
                    new Estimate(
                            halved.applyAsDouble("median"),
                            halved.applyAsDouble("low"),
                            halved.applyAsDouble("high"),
                            (int) curve.intColumn("n").sum())));
        }
        illustrate(
                "noise",
                "Figure 6: noise",
                Bands.of(medians, "noise", "median", "density")
                        .xLabel("noise, in degrees")
                        .yLabel("median life, in steps"));
    }

    private void regionOfLife() {
        Table grid = run("region-of-life", PpsArticle.regionOfLife());
        Table article = run(
                "article-angles",
                PpsArticle.regionOfLife().vary("alpha", 180).vary("beta", 17).seeds(REPEATS));
        claims.add(Claim.range(
                "7",
                "At α 180°, β 17° there are cells at step 500",
                "in the region of life",
                REPLICATION,
                Accepted.MOST,
                share(article, row -> row.getInt("cells") > 0)));
        claims.add(Claim.unscored(
                "7",
                "The density homogeneity index there",
                "a picture only",
                REPLICATION,
                Estimate.mean(article, "homogeneity_index")));
        illustrate(
                "region-of-life",
                "Figure 7",
                HeatMap.of(grid, "alpha", "beta", "homogeneity_index")
                        .xLabel("α, in degrees")
                        .yLabel("β, in degrees"));
    }

    private Table run(String name, Sweep<?> sweep) {
        return runner.run("pps-" + name, sweep);
    }

    private void illustrate(String name, String title, ChartFigure<?> chart) {
        figures.put("pps-" + name, new Chapter.Illustration(title, chart.title(title)));
    }

    private static Estimate fitted(Table runs, String column, String value) {
        List<Integer> numbers =
                runs.intColumn("run").asList().stream().distinct().toList();
        return Estimate.jackknife(
                numbers,
                kept -> Fit.logistic(runs.where(runs.intColumn("run").isIn(Ints.toArray(kept))), "step", column, 1)
                        .get(value));
    }

    private static boolean hasStructure(Row row) {
        return row.getInt("cells") + row.getInt("spores") > 0;
    }

    private static Table at(Table table, double density) {
        return table.where(table.doubleColumn("density").isEqualTo(density));
    }

    private static Estimate outcome(Table runs, String outcome) {
        return share(runs, row -> row.getString("outcome").equals(outcome));
    }

    private static Estimate share(Table runs, Predicate<Row> test) {
        return Estimate.share((int) runs.stream().filter(test).count(), runs.rowCount());
    }

    private static Estimate estimate(Row row, String value) {
        return new Estimate(row.getDouble(value), row.getDouble("low"), row.getDouble("high"), row.getInt("n"));
    }
}
