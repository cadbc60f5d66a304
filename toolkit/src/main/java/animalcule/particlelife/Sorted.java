package animalcule.particlelife;

import animalcule.core.CellGrid;
import animalcule.core.CellSort;
import animalcule.core.Lanes;
import animalcule.core.Torus;

/**
 * The particles by grid cell, and within a cell by id, with the sum of the pulls on each. They are sorted afresh from
 * id order in each step, so the order of every sum follows from the positions and the ids.
 */
final class Sorted {
    /** A pair costs far more than a cell, so the search is fitted closely. */
    private static final int CELLS_PER_RADIUS = 6;

    final Torus torus;
    final int count;
    final CellGrid grid;
    final CellSort sort;
    final float[] x;
    final float[] y;
    final int[] species;
    final float[] pullX;
    final float[] pullY;

    private final int[] id;

    Sorted(Torus torus, int count, double radius) {
        this.torus = torus;
        this.count = count;
        grid = new CellGrid(torus, radius, count, CELLS_PER_RADIUS);
        x = new float[count + Lanes.PADDING];
        y = new float[count + Lanes.PADDING];
        species = new int[count + Lanes.PADDING];
        pullX = new float[count];
        pullY = new float[count];
        id = new int[count];
        sort = new CellSort(grid, count, this::noteIds);
    }

    /** Copies the slots [from, to) from where they are in id order. */
    void fill(Crowd crowd, int from, int to) {
        for (int slot = from; slot < to; slot++) {
            x[slot] = crowd.x()[id[slot]];
            y[slot] = crowd.y()[id[slot]];
            species[slot] = crowd.species()[id[slot]];
        }
    }

    private void noteIds(CellSort sorted, int from, int to) {
        for (int i = from; i < to; i++) {
            id[sorted.slot(i)] = i;
        }
    }
}
