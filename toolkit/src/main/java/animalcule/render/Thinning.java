package animalcule.render;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Picks the points of a very long series that make a difference to its picture. XChart takes seconds over a million. */
final class Thinning {
    /** Shorter series are kept whole. */
    static final int LONGEST_WHOLE = 50_000;

    private static final int PIXEL_COLUMNS = ChartTheme.WIDTH * ChartFigure.SHARPNESS;

    // Spots a third as wide as a dot.
    private static final int SPOTS_ACROSS = ChartTheme.WIDTH / 2;
    private static final int SPOTS_UP = ChartTheme.HEIGHT / 2;

    private Thinning() {}

    /** The first dot on each spot. */
    static int[] ofDots(double[] x, double[] y) {
        int[] column = bins(x, SPOTS_ACROSS);
        int[] row = bins(y, SPOTS_UP);
        BitSet taken = new BitSet();
        IntStream.Builder kept = IntStream.builder().add(0);
        for (int i = 1; i < x.length; i++) {
            int spot = row[i] * SPOTS_ACROSS + column[i];
            if (!Double.isNaN(y[i]) && !taken.get(spot)) {
                taken.set(spot);
                kept.add(i);
            }
        }
        return kept.build().toArray();
    }

    /** The first, lowest, highest and last point of each stretch within one column of pixels. Gaps are kept. */
    static int[] ofLine(double[] x, double[] y) {
        int[] column = bins(x, PIXEL_COLUMNS);
        BitSet kept = new BitSet();
        int i = 0;
        while (i < x.length) {
            int first = i;
            int lowest = i;
            int highest = i;
            for (; i < x.length && column[i] == column[first] && Double.isNaN(y[i]) == Double.isNaN(y[first]); i++) {
                lowest = y[i] < y[lowest] ? i : lowest;
                highest = y[i] > y[highest] ? i : highest;
            }
            IntStream.of(first, lowest, highest, i - 1).forEach(kept::set);
        }
        return kept.stream().toArray();
    }

    private static int[] bins(double[] values, int count) {
        Extent extent = Extent.of(Arrays.stream(values));
        return Arrays.stream(values)
                .mapToInt(value ->
                        Math.min(count - 1, (int) ((value - extent.low()) / (extent.high() - extent.low()) * count)))
                .toArray();
    }
}
