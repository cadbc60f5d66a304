package animalcule.render;

import animalcule.analysis.Groups;
import animalcule.analysis.Summary;
import animalcule.analysis.Survival;
import animalcule.core.Picks;
import com.google.common.collect.ObjectArrays;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/** Charts of a summary: a line for each group, and its confidence interval as a band. */
public final class Bands {
    private Bands() {}

    /** The mean of {@code y} over the replicates at each {@code x}. */
    public static Plot ofMeans(Table table, String x, String y, String... by) {
        Table means = Summary.means(table, y, ObjectArrays.concat(by, x));
        return of(means, x, "mean", by, false).yLabel(ChartTheme.label(y));
    }

    /** The share of the replicates at each {@code x} that have each value of a column. */
    public static Plot ofShares(Table table, String x, String column, String... by) {
        Table shares = Summary.shares(table, column, ObjectArrays.concat(by, x));
        return of(shares, x, "share", ObjectArrays.concat(by, column), false).yLabel("share of runs");
    }

    public static Plot of(Survival survival) {
        Plot plot =
                of(survival.curves(), survival.time(), "alive", survival.by().toArray(String[]::new), true);
        plot.getStyler().setYAxisMin(0.0).setYAxisMax(1.0);
        return plot.yLabel(
                List.of("died", "death").contains(survival.ending())
                        ? "share alive"
                        : "share not yet ended by " + survival.ending());
    }

    /** A summary of your own, with its interval in the columns low and high. */
    public static Plot of(Table summary, String x, String y, String... by) {
        return of(summary, x, y, by, false);
    }

    private static Plot of(Table summary, String x, String y, String[] by, boolean stairs) {
        Plot plot = new Plot(ChartTheme.label(x), y);
        Groups groups = Plot.series(summary, by);
        double[] across = Plot.drawable(summary, x);
        for (int group = 0; group < groups.count(); group++) {
            int[] rows = Arrays.stream(groups.rows(group))
                    .boxed()
                    .sorted(Comparator.comparingDouble(row -> across[row]))
                    .mapToInt(Integer::intValue)
                    .toArray();
            // A stair holds its height until the next x.
            int[] xRows = stairs ? doubled(rows, 1) : rows;
            int[] yRows = stairs ? doubled(rows, 0) : rows;
            plot.addBand(
                    by.length == 0 ? y : groups.label(group),
                    Picks.of(across, xRows),
                    Picks.of(Plot.drawable(summary, y), yRows),
                    Picks.of(Plot.drawable(summary, "low"), yRows),
                    Picks.of(Plot.drawable(summary, "high"), yRows));
        }
        if (groups.count() == 0) {
            plot.addLine(y, new double[0], new double[0]);
        }
        plot.getStyler().setLegendVisible(by.length > 0);
        return plot;
    }

    private static int[] doubled(int[] rows, int lead) {
        return IntStream.range(0, 2 * rows.length - 1)
                .map(i -> rows[(i + lead) / 2])
                .toArray();
    }
}
