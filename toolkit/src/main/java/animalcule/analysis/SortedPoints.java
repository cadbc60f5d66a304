package animalcule.analysis;

import animalcule.core.Candidates;
import animalcule.core.CellGrid;
import animalcule.core.CellSort;
import animalcule.core.Lanes;
import animalcule.core.StoppedException;
import animalcule.core.Torus;

/** Some of a world's particles, sorted into a cell grid, for finding those near a point. For one thread. */
final class SortedPoints {
    // Padded, so that a vector may run past the last slot.
    final float[] x;
    final float[] y;

    /** For each slot, its place in the arrays that were given. */
    final int[] index;

    /** The slots, in the order in which the particles were chosen. */
    final int[] slots;

    private final CellGrid grid;
    private final Candidates candidates = new Candidates();

    SortedPoints(Torus torus, float[] allX, float[] allY, int[] chosen, double reach) {
        int count = chosen.length;
        grid = new CellGrid(torus, reach, count);
        x = new float[count + Lanes.PADDING];
        y = new float[count + Lanes.PADDING];
        index = new int[count];
        slots = new int[count];
        float[] chosenX = new float[count];
        float[] chosenY = new float[count];
        for (int i = 0; i < count; i++) {
            chosenX[i] = allX[chosen[i]];
            chosenY[i] = allY[chosen[i]];
        }
        CellSort sort = new CellSort(grid, count, (sorted, from, to) -> {
            for (int i = from; i < to; i++) {
                int slot = sorted.slot(i);
                x[slot] = chosenX[i];
                y[slot] = chosenY[i];
                index[slot] = chosen[i];
                slots[i] = slot;
            }
        });
        sort.locateAll(chosenX, chosenY);
        sort.sort(1);
    }

    /** The slots that may be within reach of a point. Valid until the next call. */
    Candidates near(float atX, float atY) {
        StoppedException.throwIfInterrupted();
        candidates.find(grid, atX, atY);
        return candidates;
    }
}
