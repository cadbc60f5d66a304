package animalcule.particlelife;

import animalcule.core.CellGrid;
import animalcule.core.CellSort;
import animalcule.core.Lanes;
import animalcule.core.Torus;
import animalcule.core.Workers;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The particles by grid cell, and within a cell by id, so that the order of every sum follows from the positions and
 * the ids. They stay in that order between steps: few change cells, so each core keeps its own in its cache.
 */
final class Sorted {
    /** A pair costs far more than a cell, so the search is fitted closely. */
    private static final int CELLS_PER_RADIUS = 6;

    final Torus torus;
    final int count;
    final CellGrid grid;

    /** Where a kernel must still look for the nearest image, if the grid is not roomy. */
    final Torus unshifted;

    final float[] x;
    final float[] y;
    final float[] vx;
    final float[] vy;
    final int[] species;
    final int[] id;

    /** Where a step writes, slot for slot. */
    final Crowd next;

    private final CellSort sort;

    /** For each slot being filled, the id in the high half and its place in {@link #next} in the low half. */
    private final long[] arrivals;

    private final int[] cell;
    private final int parts;
    private final IntConsumer locatePart = this::locatePart;
    private final IntConsumer fillPart = this::fillPart;

    Sorted(Torus torus, Crowd crowd, double radius, int threads) {
        this.torus = torus;
        count = crowd.count();
        parts = threads;
        grid = new CellGrid(torus, radius, count, CELLS_PER_RADIUS);
        unshifted = grid.unshifted();
        x = new float[count + Lanes.PADDING];
        y = new float[count + Lanes.PADDING];
        species = new int[count + Lanes.PADDING];
        vx = new float[count];
        vy = new float[count];
        id = IntStream.range(0, count).toArray();
        arrivals = new long[count];
        cell = new int[count];
        next = crowd.copy();
        sort = new CellSort(grid, count, this::noteArrivals);
        commit();
    }

    /** Makes {@link #next} the present. Until here, a step can be abandoned. */
    void commit() {
        Workers.run(parts, locatePart);
        sort.sort(parts);
        Workers.run(parts, fillPart);
    }

    /** Writes the places and velocities back in id order. */
    void copyTo(Crowd crowd) {
        for (int slot = 0; slot < count; slot++) {
            crowd.x()[id[slot]] = x[slot];
            crowd.y()[id[slot]] = y[slot];
            crowd.vx()[id[slot]] = vx[slot];
            crowd.vy()[id[slot]] = vy[slot];
        }
    }

    private void locatePart(int part) {
        int chunks = CellSort.chunks(count);
        for (int chunk = Workers.boundary(part, parts, chunks);
                chunk < Workers.boundary(part + 1, parts, chunks);
                chunk++) {
            sort.locate(next.x(), next.y(), chunk);
        }
    }

    private void noteArrivals(CellSort sorted, int from, int to) {
        for (int i = from; i < to; i++) {
            int slot = sorted.slot(i);
            arrivals[slot] = (long) id[i] << 32 | i;
            cell[slot] = sorted.cell(i);
        }
    }

    private void fillPart(int part) {
        int from = cellStart(Workers.boundary(part, parts, count));
        int to = cellStart(Workers.boundary(part + 1, parts, count));
        orderWithinCells(from, to);
        gather(next.x(), x, next.y(), y, from, to);
        gather(next.vx(), vx, next.vy(), vy, from, to);
        for (int slot = from; slot < to; slot++) {
            id[slot] = (int) (arrivals[slot] >> 32);
            species[slot] = next.species()[(int) arrivals[slot]];
        }
    }

    /** An insertion sort, since few are out of place. At worst it compares the pairs that the step has just summed. */
    private void orderWithinCells(int from, int to) {
        for (int slot = from + 1; slot < to; slot++) {
            // One test that seldom holds, in place of two that the CPU cannot guess: a lower id, in the same cell.
            for (int at = slot;
                    at > from && ((arrivals[at] - arrivals[at - 1]) & (cell[at] - cell[at - 1] - 1)) < 0;
                    at--) {
                long later = arrivals[at - 1];
                arrivals[at - 1] = arrivals[at];
                arrivals[at] = later;
            }
        }
    }

    private int cellStart(int slot) {
        int first = slot;
        while (first > 0 && first < count && cell[first - 1] == cell[first]) {
            first--;
        }
        return first;
    }

    private void gather(float[] first, float[] sortedFirst, float[] second, float[] sortedSecond, int from, int to) {
        for (int slot = from; slot < to; slot++) {
            sortedFirst[slot] = first[(int) arrivals[slot]];
            sortedSecond[slot] = second[(int) arrivals[slot]];
        }
    }
}
