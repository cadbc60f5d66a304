package animalcule.studies;

import animalcule.analysis.Estimate;
import animalcule.core.Columns;
import animalcule.core.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.text.WordUtils;
import tech.tablesaw.api.Table;

/** The scorecard's rows for PRIMORDIA. */
final class PrimordiaChapter {
    /** The original's mean and standard deviation of births, of deaths and of the population. */
    record Reference(String world, int runs, List<Integer> moments) {
        double mean(int quantity) {
            return moments.get(2 * quantity);
        }

        double deviation(int quantity) {
            return moments.get(2 * quantity + 1);
        }

        /** How far the mean of our runs is above its own, in standard errors of that difference. */
        double gap(int quantity, Table ours) {
            double[] values = Columns.numbers(ours, QUANTITIES.get(quantity));
            return (StatUtils.mean(values) - mean(quantity))
                    / Math.sqrt(deviation(quantity) * deviation(quantity) / runs
                            + StatUtils.variance(values) / values.length);
        }
    }

    static final List<String> QUANTITIES = List.of("births", "deaths", "population");

    static final List<Reference> REFERENCES = List.of(
            new Reference("calm", 20, List.of(2259, 369, 1866, 354, 593, 31)),
            new Reference("drift", 10, List.of(2835, 100, 2442, 100, 593, 14)),
            new Reference("seasons", 10, List.of(2182, 409, 1811, 387, 571, 30)),
            new Reference("patchy", 10, List.of(2511, 114, 2129, 110, 582, 50)),
            new Reference("desert", 10, List.of(1474, 329, 1188, 303, 486, 37)),
            new Reference("bloom", 10, List.of(1014, 129, 572, 128, 642, 11)),
            new Reference("random", 10, List.of(2128, 575, 1657, 389, 670, 243)));

    private static final Claim.Source REBUILD = new Claim.Source(
            "R",
            "sure",
            "A rebuild of the original, github.com/fixstuff/primordia, that gives its golden hash: the mean ± the standard deviation of 20 runs for calm, and 10 for the others");

    private static final String METHOD = """
            Each run releases 200 Driftwhips, and is read at tick 10,000. These values come with a spread of their own, so here a row agrees if the two means are within three standard errors, those of both samples combined. The gap is given in those.

            We draw the world and its founders as the original does, so a seed starts the same pool in both, and the two samples are not independent. The runs then part, since [our arithmetic and order of work](primordia.md#a-tick) differ.
            """;

    private PrimordiaChapter() {}

    static Chapter compile(Scorecard.Runner runner) {
        List<Claim> claims = new ArrayList<>();
        for (Reference reference : REFERENCES) {
            Table runs = runner.run("primordia-" + reference.world, PrimordiaTrials.reference(reference.world));
            for (int i = 0; i < QUANTITIES.size(); i++) {
                claims.add(Claim.sampled(
                        reference.world,
                        WordUtils.capitalize(QUANTITIES.get(i)),
                        Numbers.rounded(reference.mean(i), 4) + " ± " + Numbers.rounded(reference.deviation(i), 4),
                        REBUILD,
                        Estimate.mean(runs, QUANTITIES.get(i)),
                        reference.gap(i, runs)));
            }
        }
        return new Chapter(claims, METHOD, Map.of());
    }
}
