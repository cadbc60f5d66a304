package animalcule.render;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Picks the points of a very long series that make a difference to its picture. XChart takes seconds over a million. */
final class Thinning {
    /** In place of a point: the line breaks off here. */
    static final int GAP = -1;

    /** Shorter series are kept whole. */
    private static final int LONGEST_WHOLE = 50_000;

    private static final int MOST_CROSSINGS = 5000;
    private static final int PIXEL_COLUMNS = ChartTheme.WIDTH * ChartFigure.SHARPNESS;

    // Spots a third as wide as a dot.
    private static final int SPOTS_ACROSS = ChartTheme.WIDTH / 2;
    private static final int SPOTS_UP = ChartTheme.HEIGHT / 2;

    private Thinning() {}

    static int[] of(double[] x, double[] y, boolean dots) {
        if (!dots && isScribble(x)) {
            return ofScribble(x, y);
        }
        if (x.length <= LONGEST_WHOLE) {
            return IntStream.range(0, x.length).toArray();
        }
        return dots ? ofDots(x, y) : ofLine(x, y);
    }

    /** The first dot on each spot. */
    private static int[] ofDots(double[] x, double[] y) {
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
    private static int[] ofLine(double[] x, double[] y) {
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

    /** Whether a line goes back and forth so often that XChart would take seconds over it. */
    private static boolean isScribble(double[] x) {
        double travel = IntStream.range(1, x.length)
                .mapToDouble(i -> Math.abs(x[i] - x[i - 1]))
                .sum();
        Extent extent = Extent.of(Arrays.stream(x));
        return travel > MOST_CROSSINGS * (extent.high() - extent.low());
    }

    /** The strokes that cross a spot that no earlier one has, with a {@link #GAP} where others are left out. */
    private static int[] ofScribble(double[] x, double[] y) {
        int[] column = bins(x, SPOTS_ACROSS);
        int[] row = bins(y, SPOTS_UP);
        boolean[] inked = new boolean[SPOTS_ACROSS * SPOTS_UP];
        IntList kept = IntArrayList.of(0);
        for (int i = 1; i < x.length; i++) {
            if (Double.isNaN(y[i - 1] + y[i]) || ink(column[i - 1], row[i - 1], column[i], row[i], inked)) {
                if (kept.getInt(kept.size() - 1) != i - 1) {
                    kept.addAll(IntList.of(GAP, i - 1));
                }
                kept.add(i);
            }
        }
        return kept.toIntArray();
    }

    /** Returns whether any spot on the way was blank. */
    private static boolean ink(int fromColumn, int fromRow, int toColumn, int toRow, boolean[] inked) {
        int steps = Math.max(1, Math.max(Math.abs(toColumn - fromColumn), Math.abs(toRow - fromRow)));
        float across = (float) (toColumn - fromColumn) / steps;
        float up = (float) (toRow - fromRow) / steps;
        boolean known = true;
        for (int i = 0; i <= steps; i++) {
            int row = (int) (fromRow + 0.5f + i * up);
int spot = row * SPOTS_ACROSS + (int) (fromColumn + 0.5f + i * across);
            known &= inked[spot];
            inked[spot] = true;
        }
        return !known;
    }

    private static int[] bins(double[] values, int count) {
        Extent extent = Extent.of(Arrays.stream(values));
        return Arrays.stream(values)
                .mapToInt(value ->
                        Math.min(count - 1, (int) ((value - extent.low()) / (extent.high() - extent.low()) * count)))
                .toArray();
    }
}
