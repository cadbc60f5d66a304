package animalcule.core;

/** The runs of slots that may hold a neighbor of one point, with no slot twice. Reused, so one to a thread. */
public final class Candidates {
    private static final int MOST_RUNS = 6;

    /** With one spare, so that a kernel may look ahead. */
    private final int[] bounds = new int[2 * MOST_RUNS + 1];

    private int runs;

    public void find(CellGrid grid, float x, float y) {
        int width = Math.min(grid.columns, 2 * grid.columnsInReach + 1);
        int left = grid.column(x) - grid.columnsInReach;
        left += left < 0 ? grid.columns : 0;
        int right = left + width;
        int top = grid.row(y) - 1;
        runs = 0;
        for (int row = top; row < top + Math.min(grid.rows, 3); row++) {
            int first = grid.firstCell(row);
            add(grid.start[first + left], grid.start[first + Math.min(right, grid.columns)]);
            if (right > grid.columns) {
                add(grid.start[first], grid.start[first + right - grid.columns]);
            }
        }
    }

    public int runs() {
        return runs;
    }

    public int from(int run) {
        return bounds[2 * run];
    }

    public int to(int run) {
        return bounds[2 * run + 1];
    }

    private void add(int from, int to) {
        bounds[2 * runs] = from;
        bounds[2 * runs + 1] = to;
        runs++;
    }
}
