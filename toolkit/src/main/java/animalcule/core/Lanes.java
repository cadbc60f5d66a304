package animalcule.core;

/** What the hot loops know of the CPU. */
public final class Lanes {
    /** As many floats as the widest vector holds. Arrays have this many spare, so that a vector may run past the end. */
    public static final int PADDING = 64;

    /** Floats or ints. */
    public static final int PER_CACHE_LINE = 16;

    private static final int[] ONE = {1};

    private Lanes() {}

    /**
     * A stride of 1 that the JIT cannot see through, for a loop of a few turns. It would unroll the loop, and each extra
     * loop that it then needs for the remainder ends in a mispredicted branch.
     */
    public static int hiddenOne() {
        return ONE[0];
    }

    /** The CPU's widest, unless a test forces another. */
    public static int bits(int preferred) {
        return Integer.getInteger("animalcule.vectorBits", preferred);
    }
}
