package animalcule.render;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

/** Breaks a line through a sweep's time series between its runs, so that no run's end is joined to the next one's start. */
final class RunBreaks {
    private static final int BREAK = -1;

    private final int[] rows;

    RunBreaks(Table table, int[] rows) {
        this.rows = table.containsColumn("run") && table.column("run") instanceof IntColumn runs
                ? broken(rows, runs)
                : rows;
    }

    /** The rows' values, with NaN at each break. */
    double[] pick(double[] column) {
        return Arrays.stream(rows)
                .mapToDouble(row -> row == BREAK ? Double.NaN : column[row])
                .toArray();
    }

    private static int[] broken(int[] rows, IntColumn runs) {
        IntArrayList broken = new IntArrayList();
        for (int i = 0; i < rows.length; i++) {
            if (i > 0 && runs.getInt(rows[i]) != runs.getInt(rows[i - 1])) {
                broken.add(BREAK);
            }
            broken.add(rows[i]);
        }
        // With one row to a run, the line is meant to go from run to run.
        return broken.size() == 2 * rows.length - 1 ? rows : broken.toIntArray();
    }
}
