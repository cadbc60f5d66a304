package animalcule.physarum;

import animalcule.core.Lanes;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** One thread's scratch, for as many agents as keep it in the nearest cache. */
final class Block {
    static final int SIZE = 512;

    /** Where the three sensors' values begin. */
    static final int FRONT = 0;

    static final int LEFT = SIZE;
    static final int RIGHT = 2 * SIZE;

    final float[] cos = new float[SIZE];
    final float[] sin = new float[SIZE];
    final int[] slots = new int[3 * SIZE];
    final float[] felt = new float[3 * SIZE];

    /** The rows of the trail that this thread may write to. Those before {@code readyRow} have been spread. */
    int firstRow;

    int readyRow;
    int endRow;

    /** Deposits in other rows, which must wait: those of this block, and of all so far. */
    final int[] missed = new int[SIZE];

    final IntArrayList spilled = new IntArrayList();

    /** For one row of the trail and a cell on either side: each cell plus those above and below it. */
    final float[] sums;

    /** Written so that the JIT keeps {@link Flock#fetch}. */
    int fetched;

    Block(int width) {
        sums = new float[width + 2 + Lanes.PADDING];
    }
}
