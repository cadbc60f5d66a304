package animalcule.core;

/** Random numbers that are a pure function of (seed, step, id), so that threads can draw them in any order. */
public final class CounterRandom {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private CounterRandom() {}

    /** An unrelated seed for each counter. Chain it for more than one: {@code derive(derive(seed, step), id)}. */
    public static long derive(long seed, long counter) {
        return mix(mix(seed + GOLDEN_GAMMA) + counter * GOLDEN_GAMMA);
    }

    /** A standard normal deviate from 64 random bits, by Box and Muller's method. */
    public static double gaussian(long bits) {
        double uniform = ((bits >>> 32) + 1) * 0x1p-32;
        return Math.sqrt(-2 * PortableMath.log(uniform)) * Angles.cos((int) bits);
    }

    /** SplitMix64's finalizer. */
    private static long mix(long value) {
        long mixed = (value ^ value >>> 30) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94d049bb133111ebL;
        return mixed ^ mixed >>> 31;
    }
}
