package animalcule.core;

/**
 * Cuts a torus into rows at least one reach high, and rows into narrow cells. Once particles are sorted by cell, all
 * the candidates for a particle's neighbors lie in a few runs of consecutive slots, which {@link Candidates} and
 * {@link Blocks} find.
 */
public final class CellGrid {
    /** Narrow cells fit the search closely, and cost time to clear and sum. */
    private static final int CELLS_PER_REACH = 2;

    private static final int MOST_CELLS_PER_PARTICLE = 3;
    private static final int SPARE_CELLS = 512;
    private static final int MOST_CELLS = 1 << 30;

    final Torus torus;
    final int rows;
    final int columns;
    final int columnsInReach;

    /** The slot at which each cell begins, and one more for the end of the last. */
    final int[] start;

    /** Whether two images of a particle can be in reach of another, along that axis. */
    final boolean narrow;

    final boolean low;

    private final float rowsPerUnit;
    private final float columnsPerUnit;

    /** A grid for finding the neighbors within {@code reach} among {@code count} particles. */
    public CellGrid(Torus torus, double reach, int count) {
        this(torus, reach, count, CELLS_PER_REACH);
    }

    /** With narrower cells, for a rule that is costly for each candidate. */
    public CellGrid(Torus torus, double reach, int count, int cellsPerReach) {
        this.torus = torus;
        // The margin covers every rounding in finding a cell and in measuring a distance.
        double reachX = reach * 1.00001 + 8 * Math.ulp(torus.width());
        double reachY = reach * 1.00001 + 8 * Math.ulp(torus.height());
        double most = Math.min(MOST_CELLS, (double) MOST_CELLS_PER_PARTICLE * count + SPARE_CELLS);
        double wantedRows = Math.max(1, torus.height() / reachY);
        double wantedColumns = Math.max(1, torus.width() / reachX * cellsPerReach);
        // A sparse world gets larger cells, so that time and memory follow the particles and not the area.
        double coarsening = Math.max(1, Math.sqrt(wantedRows * wantedColumns / most));
        rows = (int) Math.max(1, Math.min(most, wantedRows / coarsening));
        columns = (int) Math.max(1, Math.min(most / rows, wantedColumns));
        columnsInReach = (int) Math.min(columns, Math.ceil(reachX * columns / torus.width()));
        narrow = torus.isJoined() && torus.width() <= 2 * reachX;
        low = torus.isJoined() && torus.height() <= 2 * reachY;
        rowsPerUnit = rows / torus.height();
        columnsPerUnit = columns / torus.width();
        start = new int[rows * columns + 1];
        start[rows * columns] = count;
    }

    /** Whether at most one image of a particle can be in reach of another. */
    public boolean isRoomy() {
        return !narrow && !low;
    }

    /** The world as the listings of {@link Blocks} leave it: joined only along an axis too short for them to shift. */
    public Torus unshifted() {
        return new Torus(new Axis(torus.width(), narrow), new Axis(torus.height(), low));
    }

    int row(float y) {
        return Math.min((int) (y * rowsPerUnit), rows - 1);
    }

    int column(float x) {
        return Math.min((int) (x * columnsPerUnit), columns - 1);
    }

    /** Spells out {@link #row} and {@link #column}: next to vector code the JIT stops inlining, and a call each is slow. */
    void findCells(float[] x, float[] y, int from, int count, int[] cell, int at) {
        for (int i = 0; i < count; i++) {
            cell[at + i] = Math.min((int) (y[from + i] * rowsPerUnit), rows - 1) * columns
                    + Math.min((int) (x[from + i] * columnsPerUnit), columns - 1);
        }
    }

    /** The first cell of a row, which may be one beyond either edge. */
    int firstCell(int row) {
        return (row < 0 ? rows - 1 : row == rows ? 0 : row) * columns;
    }
}
