package animalcule.core;

import java.util.Arrays;

/**
 * A vector kernel's plan for one row of the grid: blocks of consecutive particles, one to a lane, each with three runs
 * of candidates, from the row above, its own and the row below. A block near an edge of the world is listed again,
 * shifted by the world's size, with the candidates beyond that edge. Along an axis of less than two radii, each candidate is listed once, and the kernel must find its nearest image.
 *
 * <p>Runs end unpredictably. Planning a whole row first leaves the CPU almost nothing to work out after each miss.
 */
public final class Blocks {
    public static final int RUNS = 3;

    // The fields of a listing in the plan. Shifts are kept as the bits of floats.
    private static final int SLOT = 0;
    private static final int SHIFT_X = 1;
    private static final int SHIFT_Y = 2;
    private static final int BOUNDS = 3;
    private static final int FIELDS = BOUNDS + 2 * RUNS;

    private static final int MOST_LISTINGS = 9;

    private final int lanes;
    private final int[] cell;
    private final int[] plan;
    private int first;
    private int last;
    private int size;
    private long inThreeRows;

    /** Room for chunks of up to that many particles. */
    public Blocks(int particles, int lanes) {
        this.lanes = lanes;
        cell = new int[particles];
        plan = new int[(particles / lanes + 1) * MOST_LISTINGS * FIELDS + 2];
    }

    public void beginChunk(CellGrid grid, float[] x, float[] y, int from, int to) {
        first = from;
        last = to;
        grid.findCells(x, y, from, to - from, cell, 0);
    }

    /** Plans from slot {@code from} to the end of its row or of the chunk, and returns where it stopped. */
    public int planRow(CellGrid grid, int from) {
        int row = cell[from - first] / grid.columns;
        int own = row * grid.columns;
        int above = grid.firstCell(row - 1);
        int below = grid.firstCell(row + 1);
        int end = Math.min(last, grid.start[own + grid.columns]);
        boolean joined = grid.torus.isJoined();
        size = 0;
        inThreeRows = (long) rowSize(grid, above) + rowSize(grid, own) + rowSize(grid, below);
        for (int slot = from; slot < end; slot += lanes) {
            int left = grid.narrow ? 0 : cell[slot - first] - own - grid.columnsInReach;
            int right = grid.narrow
                    ? grid.columns
                    : cell[Math.min(slot + lanes, end) - 1 - first] - own + grid.columnsInReach + 1;
            int listing = list(slot, 0, 0);
            setRuns(listing, grid.start, above, own, below, Math.max(left, 0), Math.min(right, grid.columns));
            if (left < 0 && joined) {
                listing = list(slot, grid.torus.width(), 0);
                setRuns(listing, grid.start, above, own, below, left + grid.columns, grid.columns);
            }
            if (right > grid.columns && joined) {
                listing = list(slot, -grid.torus.width(), 0);
                setRuns(listing, grid.start, above, own, below, 0, right - grid.columns);
            }
        }
        int planned = size;
        // A low world has at most two rows, so with the runs across its edges left out, each is listed once.
        if (row == 0) {
            splitOff(planned, 0, grid.torus.height(), joined && !grid.low);
        }
        if (row == grid.rows - 1) {
            splitOff(planned, RUNS - 1, -grid.torus.height(), joined && !grid.low);
        }
        return end;
    }

    /** Whether any one listing has more candidates than that. */
    public boolean hasMoreCandidatesThan(int most) {
        for (int listing = 0; inThreeRows > most && listing < size; listing = next(listing)) {
            long candidates = 0;
            for (int run = 0; run < RUNS; run++) {
                candidates += to(listing, run) - from(listing, run);
            }
            if (candidates > most) {
                return true;
            }
        }
        return false;
    }

    /** Listings are numbered from 0, by {@link #next}, up to this. */
    public int end() {
        return size;
    }

    public static int next(int listing) {
        return listing + FIELDS;
    }

    /** The slot of the block's first lane. Lanes beyond the end of the row hold other particles. */
    public int slot(int listing) {
        return plan[listing + SLOT];
    }

    /** Whether this is the block's first listing. */
    public boolean isUnshifted(int listing) {
        return (plan[listing + SHIFT_X] | plan[listing + SHIFT_Y]) == 0;
    }

    /** What to add to the block's x to bring it beside its runs. */
    public float shiftX(int listing) {
        return Float.intBitsToFloat(plan[listing + SHIFT_X]);
    }

    public float shiftY(int listing) {
        return Float.intBitsToFloat(plan[listing + SHIFT_Y]);
    }

    /** A kernel may read one run past the last, and must ignore what it gets. */
    public int from(int listing, int run) {
        return plan[listing + BOUNDS + 2 * run];
    }

    public int to(int listing, int run) {
        return plan[listing + BOUNDS + 2 * run + 1];
    }

    private static int rowSize(CellGrid grid, int firstCell) {
        return grid.start[firstCell + grid.columns] - grid.start[firstCell];
    }

    /** Gives one run of each listing so far a listing of its own, across the top or bottom edge. A wall just ends it. */
    private void splitOff(int planned, int run, float shiftY, boolean joined) {
        for (int listing = 0; listing < planned; listing = next(listing)) {
            if (joined) {
                int copy = list(slot(listing), shiftX(listing), shiftY);
                Arrays.fill(plan, copy + BOUNDS, copy + FIELDS, 0);
                setRun(copy, run, from(listing, run), to(listing, run));
            }
            setRun(listing, run, 0, 0);
        }
    }

    private int list(int slot, float shiftX, float shiftY) {
        int listing = size;
        size = next(listing);
        plan[listing + SLOT] = slot;
        plan[listing + SHIFT_X] = Float.floatToRawIntBits(shiftX);
        plan[listing + SHIFT_Y] = Float.floatToRawIntBits(shiftY);
        return listing;
    }

    private void setRuns(int listing, int[] start, int above, int own, int below, int left, int right) {
        setRun(listing, 0, start[above + left], start[above + right]);
        setRun(listing, 1, start[own + left], start[own + right]);
        setRun(listing, 2, start[below + left], start[below + right]);
    }

    private void setRun(int listing, int run, int from, int to) {
        plan[listing + BOUNDS + 2 * run] = from;
        plan[listing + BOUNDS + 2 * run + 1] = to;
    }
}
