package animalcule.core;

/** Functions built from plain arithmetic, which gives the same bits on every CPU. {@link Math}'s versions do not. */
public final class PortableMath {
    /** Adding this and taking it away again rounds a float below 2²² to a whole number, in any vector width. */
    public static final float ROUNDER = 0x1.8p23f;

    private static final double LOG_2 = 0.6931471805599453;
    private static final long ROOT_HALF_BITS = Double.doubleToRawLongBits(0.7071067811865476);

    private PortableMath() {}

    /** The natural logarithm of a positive, normal number, to within 1e-9. */
    public static double log(double value) {
        long bits = Double.doubleToRawLongBits(value);
        long exponent = (bits - ROOT_HALF_BITS) >> 52;
        double nearOne = Double.longBitsToDouble(bits - (exponent << 52));
        double s = (nearOne - 1) / (nearOne + 1);
        double s2 = s * s;
        return exponent * LOG_2 + s * (2 + s2 * (2.0 / 3 + s2 * (2.0 / 5 + s2 * (2.0 / 7 + s2 * (2.0 / 9)))));
    }

    /**
     * Replaces the first {@code count} values by their tanh, to within 1e-5: Lambert's continued fraction, cut off where it
     * reaches 1. The JIT turns this loop into vectors by itself.
     */
    public static void tanh(float[] values, int count) {
        for (int i = 0; i < count; i++) {
            float x = Math.max(-6.2f, Math.min(6.2f, values[i]));
            float square = x * x;
            values[i] = x
                    * (34_459_425 + square * (4_729_725 + square * (135_135 + square * (990 + square))))
                    / (34_459_425 + square * (16_216_200 + square * (945_945 + square * (13_860 + square * 45))));
        }
    }
}
