package animalcule.core;

/** O'Neill's PCG32 (XSH RR). The JDK's generators do not promise the same numbers in every release. */
public final class Pcg32 {
    private static final long MULTIPLIER = 6364136223846793005L;

    private long state;
    private long increment;

    public Pcg32(long seed, long stream) {
        reset(seed, stream);
    }

    /** Starts again, as a new generator would. */
    public void reset(long seed, long stream) {
        increment = stream << 1 | 1;
        state = (increment + seed) * MULTIPLIER + increment;
    }

    /** How far along its stream it is, to save. */
    public long position() {
        return state;
    }

    public void moveTo(long position) {
        state = position;
    }

    public int nextInt() {
        long old = state;
        state = old * MULTIPLIER + increment;
        return Integer.rotateRight((int) (((old >>> 18) ^ old) >>> 27), (int) (old >>> 59));
    }

    /** Uniform in [0, bound), by Lemire's unbiased multiplication. */
    public int nextInt(int bound) {
        long product = Integer.toUnsignedLong(nextInt()) * bound;
        while ((product & 0xffffffffL) < bound && (product & 0xffffffffL) < (1L << 32) % bound) {
            product = Integer.toUnsignedLong(nextInt()) * bound;
        }
        return (int) (product >>> 32);
    }

    /** Uniform in [0, 1). */
    public double nextDouble() {
        return Integer.toUnsignedLong(nextInt()) * 0x1p-32;
    }
}
