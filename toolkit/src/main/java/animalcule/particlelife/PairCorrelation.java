package animalcule.particlelife;

import animalcule.analysis.Neighbors;
import animalcule.core.Torus;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;

/** g(r): how common pairs are at each distance, over how common they would be in a uniform gas. */
final class PairCorrelation {
    private static final int BINS = 60;

    /** Of a larger crowd, an even sample of about this many serves as the centers. */
    private static final int MOST_CENTERS = 50_000;

    private PairCorrelation() {}

    static Table of(LifeCensus census, IntPredicate center, IntPredicate around) {
        Torus torus = census.torus;
        Crowd crowd = census.crowd;
        int[] species = crowd.species();
        double reach = Math.min(2 * census.radius, Math.min(torus.width(), torus.height()) / 2);
        double area = (double) torus.width() * torus.height();
        Neighbors neighbors = new Neighbors(torus, crowd.x(), crowd.y(), reach);
        int[] centers =
                neighbors.nearbyFirst().filter(id -> center.test(species[id])).toArray();
        long partners = Arrays.stream(species).filter(around).count();
        double[] found = new double[BINS];
        double possible = 0;
        for (int i = 0; i < centers.length; i += centers.length / MOST_CENTERS + 1) {
            possible += (double) (partners - (around.test(species[centers[i]]) ? 1 : 0));
            neighbors.around(centers[i], (other, dx, dy) -> {
                if (around.test(species[other])) {
                    // Between walls a pair fits in fewer places the longer it is.
                    double room = torus.isJoined()
                            ? area
                            : (double) (torus.width() - Math.abs(dx)) * (torus.height() - Math.abs(dy));
                    found[Math.min(BINS - 1, (int) (Math.sqrt(dx * dx + dy * dy) / reach * BINS))] += area / room;
                }
            });
        }
        double width = reach / BINS;
        double perArea = possible / area;
        return Table.create(
                "Pair correlation",
                DoubleColumn.create("r", IntStream.range(0, BINS).mapToDouble(bin -> (bin + 0.5) * width)),
                DoubleColumn.create(
                        "g",
                        IntStream.range(0, BINS)
                                .mapToDouble(bin -> found[bin] / (perArea * Math.PI * width * width * (2 * bin + 1)))));
    }
}
