package animalcule.core;

/** The width of the vector kernels. */
public final class Lanes {
    /** As many floats as the widest vector holds. Arrays have this many spare, so that a vector may run past the end. */
    public static final int PADDING = 64;

    private Lanes() {}

    /** The CPU's widest, unless a test forces another. */
    public static int bits(int preferred) {
        return Integer.getInteger("animalcule.vectorBits", preferred);
    }
}
