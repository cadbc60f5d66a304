package animalcule.studies;

import animalcule.analysis.Estimate;
import animalcule.core.Columns;
import animalcule.core.Numbers;
import animalcule.experiment.Sweep;
import animalcule.physarum.Physarum;
import animalcule.studies.Claim.Accepted;
import animalcule.studies.Claim.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

/** The scorecard's rows for Physarum. */
final class PhysarumChapter {
    private static final Source JONES = new Source(
            "J",
            "second-hand",
            "Jones's paper, as reported by the page-referenced notes in github.com/KarstenSiemer/physarum-slime-mold");
    private static final Source TERO = new Source("T", "second-hand", "Tero's paper, as reported by the same notes");
    private static final Source NOTES = new Source("N", "fairly sure", "Those notes' own runs");
    private static final Source GEOMETRY = new Source("G", "exact", "Geometry");

    private static final String METHOD = """
            The papers are J. Jones, Artificial Life 16(2):127 (2010), and A. Tero and others, Science 327:439 (2010). Their texts were not available. Each row runs the [preset](physarum.md#presets) for its figure, and [Networks](networks.md) defines the measures. Where a source says in words what happens, our value is the share of the runs in which it does, and the range is a half or more.

            - **Lacunae** are counted by our definition. Jones's 8 is one picture, and our value is a mean.
            - **Figure 16** is counted at step 10,000. A spot is taken to be a lacuna.
            - **Figures 18, 19 and 21** are measured at step 8,000. A Steiner tree has two junctions and five edges. The places of Figure 21's foods are our own.
            - **Figures 10, 11, 13 and 14** are pictures only. The lesson 07-physarum-patterns redraws them.
            - **Tubes** run for 40 units of time on a mesh of about 1,700 nodes, with Tokyo as seven sources, and are measured on 33 of the 36 cities. The paper gives no mesh, time step or list of cities, and the measures depend on all three. Our networks cost more than Tero's and tolerate fewer faults.
            - **Agents** never settle on Tokyo: they pass from a sheet through ever leaner networks, until foods are cut off. The step at which to measure is thus our choice, so those rows are not scored. They leave out the runs with a food cut off. The chart has every 500th step at which none is, and the length is below 3. The railway's values can only be quoted, since no list of its lines was found.
            """;

    private static final int REPEATS = 40;
    private static final int SETTLED = 8000;
    private static final List<String> MERITS = PhysarumPapers.MERITS;
    private static final List<String> SHORT_NAMES = List.of("TL", "MD", "FT");

    private final Scorecard.Runner runner;
    private final List<Claim> claims = new ArrayList<>();

    PhysarumChapter(Scorecard.Runner runner) {
        this.runner = runner;
    }

    Chapter compile() {
        lacunae();
        repelled();
        foods();
        Table tubes = run("tokyo-tubes", PhysarumPapers.tokyoByTubes());
        Table agents = run("tokyo-agents", PhysarumPapers.tokyoByAgents());
        tubes(tubes);
        agents(agents);
        return new Chapter(
                claims,
                METHOD,
                Map.of(
                        "physarum-tokyo",
                        new Chapter.Illustration(
                                "Tokyo: fault tolerance against cost",
                                PhysarumPapers.costChart(
                                        agents.where(agents.doubleColumn("total_length")
                                                .isLessThan(3)),
                                        tubes))));
    }

    private void lacunae() {
        Estimate branching = Estimate.mean(run("branching", PhysarumPapers.branching()), "lacunae");
        claims.add(Claim.number("Jones 4", "Lacunae at step 4,151", "8", JONES, branching));
        claims.add(
                Claim.range("Jones 4", "Lacunae at step 4,151", "6.4 ± 0.9", NOTES, new Accepted(5.5, 7.3), branching));
        Table course = run(
                "contraction",
                Sweep.of(Physarum.preset("contracting"))
                        .seeds(REPEATS)
                        .steps(31_000)
                        .every(1000)
                        .only("lacunae"));
        double[] early = Columns.numbers(at(course, course.longColumn("step").min()), "lacunae");
        double[] late = Columns.numbers(at(course, course.longColumn("step").max()), "lacunae");
        claims.add(Claim.range(
                "Jones 5",
                "There are fewer lacunae at step 31,000 than at 1,000",
                "loops close",
                JONES,
                Accepted.MOST,
                Estimate.share(
                        (int) IntStream.range(0, late.length)
                                .filter(run -> late[run] < early[run])
                                .count(),
                        late.length)));
    }

    private void repelled() {
        Table spots = run(
                "spots",
                Sweep.of(Physarum.preset("spots")).seeds(REPEATS).steps(10_000).only("lacunae"));
        claims.add(Claim.range(
                "Jones 16",
                "Spots; 15 to 25",
                "about 20",
                JONES,
                new Accepted(15, 25),
                Estimate.mean(spots, "lacunae")));
        Table stripes = run(
                "stripes",
                Sweep.of(Physarum.preset("stripes"))
                        .seeds(REPEATS)
                        .steps(10_000)
                        .only()
                        .measure("wavelength", PhysarumPapers::wavelength));
        claims.add(Claim.number(
                "Jones 16", "The stripes' wavelength, in cells", "16.2", JONES, Estimate.mean(stripes, "wavelength")));
    }

    private void foods() {
        Table path = fed("shortest-path");
        claims.add(words("Jones 18", "One edge joins the two foods", "the shortest path", path, 1));
        claims.add(Claim.number(
                "Jones 18", "Its length, in cells", "102", GEOMETRY, Estimate.mean(withEdges(path, 1), "length")));
        Table square = fed("steiner");
        claims.add(words("Jones 19", "Five edges join the four foods", "a Steiner tree", square, 5));
        claims.add(Claim.number(
                "Jones 19",
                "Their length, against 60 × (1 + √3) cells",
                "163.9",
                GEOMETRY,
                Estimate.mean(withEdges(square, 5), "length")));
        Table sheet = fed("shrinking");
        claims.add(Claim.range(
                "Jones 21",
                "A network joins all 19 foods",
                "a network",
                JONES,
                Accepted.MOST,
                Estimate.share(joined(sheet).rowCount(), sheet.rowCount())));
    }

    private void tubes(Table runs) {
        for (Row published : PhysarumPapers.published()) {
            double inflow = published.getDouble("inflow");
            for (int i = 0; i < MERITS.size() && !Double.isNaN(inflow); i++) {
                double value = published.getDouble(MERITS.get(i));
                if (!Double.isNaN(value)) {
                    String quantity = SHORT_NAMES.get(i) + " of the tubes at I₀ = " + Numbers.exact(inflow);
                    Estimate ours =
                            Estimate.mean(runs.where(runs.numberColumn("inflow").isEqualTo(inflow)), MERITS.get(i));
                    claims.add(
                            value == 0
                                    ? Claim.range("Tero", quantity, "none", TERO, Accepted.printed("0.00"), ours)
                                    : Claim.number("Tero", quantity, Numbers.exact(value), TERO, ours));
                }
            }
        }
    }

    private void agents(Table course) {
        Table settled = joined(at(course, SETTLED));
        List<String> published = List.of(
                "mold 1.75 ± 0.30, rail about 1.8", "mold 0.85 ± 0.04, rail 0.85", "mold 0.86 ± 0.04, rail 0.96");
        for (int i = 0; i < MERITS.size(); i++) {
            claims.add(Claim.unscored(
                    "Tero",
                    SHORT_NAMES.get(i) + " of the agents at step 8,000",
                    published.get(i),
                    TERO,
                    Estimate.mean(settled, MERITS.get(i))));
        }
    }

    private Table fed(String preset) {
        return run(
                preset,
                Sweep.of(Physarum.preset(preset))
                        .seeds(REPEATS)
                        .steps(SETTLED)
                        .only("mean_distance")
                        .measure("edges", mold -> mold.network().edges().rowCount())
                        .measure("length", mold -> mold.network().length()));
    }

    private static Claim words(String figure, String quantity, String published, Table runs, int edges) {
        return Claim.range(
                figure,
                quantity,
                published,
                JONES,
                Accepted.MOST,
                Estimate.share(withEdges(runs, edges).rowCount(), runs.rowCount()));
    }

    private static Table withEdges(Table runs, int edges) {
        return joined(runs.where(runs.numberColumn("edges").isEqualTo(edges)));
    }

    private static Table joined(Table runs) {
        return runs.where(runs.column("mean_distance").isNotMissing());
    }

    private static Table at(Table course, double step) {
        return course.where(course.longColumn("step").isEqualTo(step));
    }

    private Table run(String name, Sweep<?> sweep) {
        return runner.run("physarum-" + name, sweep);
    }
}
