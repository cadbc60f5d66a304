package animalcule.core;

/**
 * Angles as ints, 2³² to the turn. Sums wrap by themselves and never round, so a particle that turns by 180° twice
 * faces exactly as it did.
 */
public final class Angles {
    public static final int QUARTER_TURN = 1 << 30;

    // A least-squares fit of sin(πt/2) = t + t(1 − t²)·Q(t²), a form that is exact at 0 and ±1.
    static final float SINE_0 = 0.5707963f;
    static final float SINE_1 = -0.075167015f;
    static final float SINE_2 = 0.004521233f;
    static final float SINE_3 = -0.00015064693f;

    private static final double STEPS_PER_TURN = 0x1p32;

    private Angles() {}

    public static int fromDegrees(double degrees) {
        double inRange = Math.abs(degrees) < 1e6 ? degrees : degrees % 360;
        return (int) (long) Math.rint(inRange / 360 * STEPS_PER_TURN);
    }

    /** Degrees in [0, 360), with no more decimals than it takes to read back as the same angle. */
    public static double toDegrees(int angle) {
        double degrees = Integer.toUnsignedLong(angle) / STEPS_PER_TURN * 360;
        double coarse = Math.rint(degrees * 1e6) / 1e6;
        return fromDegrees(coarse) == angle ? coarse : Math.rint(degrees * 1e8) / 1e8;
    }

    /** Within 2e-7, and exact at multiples of 90°. */
    public static float sin(int angle) {
        float t = (Math.abs(angle + QUARTER_TURN) - QUARTER_TURN) * (1f / QUARTER_TURN);
        float u = t * t;
        float q = ((u * SINE_3 + SINE_2) * u + SINE_1) * u + SINE_0;
        return (t - t * u) * q + t;
    }

    public static float cos(int angle) {
        return sin(angle + QUARTER_TURN);
    }
}
