package animalcule.core;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A stable counting sort of particles by grid cell, on any number of threads and without allocation. Each thread counts
 * a band of cells, and skips the chunks of particles that cannot land in it: nearly all the others' chunks, when the
 * input was sorted a step ago.
 */
public final class CellSort {
    /** Particles are handled in chunks of this many, whose working arrays stay in the cache. */
    public static final int CHUNK = 2048;

    /** Long enough for the CPU to prefetch each array, and short enough to keep the slots in cache between arrays. */
    private static final int MOVE_BATCH = 8 * CHUNK;

    /** Moves a model's own arrays into the new order. */
    public interface Mover {
        /** Copies the particles in [from, to) to their {@link CellSort#slot slots}. */
        void move(CellSort sort, int from, int to);
    }

    private final CellGrid grid;
    private final int count;
    private final Mover mover;
    private final int[] cell;
    /** Each particle's place within its cell, and then its slot. */
    private final int[] place;

    private final int[] lowestCell;
    private final int[] highestCell;
    private final IntConsumer countBand = this::countBand;
    private final IntConsumer movePart = this::movePart;
    private int parts;

    public CellSort(CellGrid grid, int count, Mover mover) {
        this.grid = grid;
        this.count = count;
        this.mover = mover;
        cell = new int[count];
        place = new int[count];
        lowestCell = new int[chunks(count)];
        highestCell = new int[chunks(count)];
    }

    public static int chunks(int count) {
        return (count + CHUNK - 1) / CHUNK;
    }

    /** Notes where the particles of one chunk are. Every chunk must be located before a sort. */
    public void locate(float[] x, float[] y, int chunk) {
        int from = chunk * CHUNK;
        int to = Math.min(count, from + CHUNK);
        grid.findCells(x, y, from, to - from, cell, from);
        int lowest = Integer.MAX_VALUE;
        int highest = 0;
        for (int i = from; i < to; i++) {
            lowest = Math.min(lowest, cell[i]);
            highest = Math.max(highest, cell[i]);
        }
        lowestCell[chunk] = lowest;
        highestCell[chunk] = highest;
    }

    public void locateAll(float[] x, float[] y) {
        for (int chunk = 0; chunk < lowestCell.length; chunk++) {
            locate(x, y, chunk);
        }
    }

    public void sort(int threads) {
        parts = threads;
        Workers.run(parts, countBand);
        Workers.run(parts, movePart);
    }

    /** For a {@link Mover}: where a particle is sorted to. */
    public int slot(int particle) {
        return place[particle];
    }

    /** For a {@link Mover}: the cell that a particle is in. */
    public int cell(int particle) {
        return cell[particle];
    }

    /** For a {@link Mover}: copies [from, to) of two arrays to their sorted slots. More at once run out of registers. */
    public void move(float[] first, float[] sortedFirst, float[] second, float[] sortedSecond, int from, int to) {
        for (int i = from; i < to; i++) {
            int slot = place[i];
            sortedFirst[slot] = first[i];
            sortedSecond[slot] = second[i];
        }
    }

    public void move(int[] first, int[] sortedFirst, int[] second, int[] sortedSecond, int from, int to) {
        for (int i = from; i < to; i++) {
            int slot = place[i];
            sortedFirst[slot] = first[i];
            sortedSecond[slot] = second[i];
        }
    }

    private void countBand(int band) {
        int first = Workers.boundary(band, parts, grid.start.length - 1);
        int end = Workers.boundary(band + 1, parts, grid.start.length - 1);
        Arrays.fill(grid.start, first, end, 0);
        int inEarlierBands = 0;
        for (int chunk = 0; chunk < lowestCell.length; chunk++) {
            int from = chunk * CHUNK;
            int to = Math.min(count, from + CHUNK);
            if (highestCell[chunk] < first) {
                inEarlierBands += to - from;
            } else if (lowestCell[chunk] >= first && highestCell[chunk] < end) {
                countAll(from, to);
            } else if (lowestCell[chunk] < end) {
                inEarlierBands += countWithin(from, to, first, end);
            }
        }
        turnSizesIntoStarts(first, end, inEarlierBands);
    }

    private void countAll(int from, int to) {
        int[] sizes = grid.start;
        for (int i = from; i < to; i++) {
            place[i] = sizes[cell[i]]++;
        }
    }

    /** Counts the particles in the cells [first, end), and returns how many lie before them. */
    private int countWithin(int from, int to, int first, int end) {
        int[] sizes = grid.start;
        int before = 0;
        for (int i = from; i < to; i++) {
            if (cell[i] < first) {
                before++;
            } else if (cell[i] < end) {
                place[i] = sizes[cell[i]]++;
            }
        }
        return before;
    }

    private void turnSizesIntoStarts(int first, int end, int firstSlot) {
        int[] start = grid.start;
        int slot = firstSlot;
        for (int c = first; c < end; c++) {
            int size = start[c];
            start[c] = slot;
            slot += size;
        }
    }

    private void movePart(int part) {
        // Backward, since a large world's last particles are still in the cache, and its first are needed next.
        int first = Workers.boundary(part, parts, count);
        for (int to = Workers.boundary(part + 1, parts, count); to > first; to -= MOVE_BATCH) {
            int from = Math.max(first, to - MOVE_BATCH);
            addCellStarts(from, to);
            mover.move(this, from, to);
        }
    }

    private void addCellStarts(int from, int to) {
        int[] start = grid.start;
        for (int i = from; i < to; i++) {
            place[i] += start[cell[i]];
        }
    }
}
