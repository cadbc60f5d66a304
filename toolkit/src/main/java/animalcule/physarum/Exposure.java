package animalcule.physarum;

/** Turns a trail's strength into a level of brightness, by what is usual in that trail. */
final class Exposure {
    static final int LEVELS = 128;

    /** Full brightness is the strength below which this share of the trail's whole amount lies. */
    private static final double BRIGHT_SHARE = 0.99;

    /** But no more than this many times the strength that halves the amount, or a few bright foods would darken all else. */
    private static final double MOST_CONTRAST = 3;

    private static final int SAMPLES = 1 << 15;

    /** A float's leading bits rise with its value, and those below them change no level. */
    private static final int DROPPED_BITS = 17;

    private static final int BINS = (Float.floatToRawIntBits(Float.POSITIVE_INFINITY) >> DROPPED_BITS) + 1;
    private static final int FINE_LEVELS = 4096;

    /** The power 5/8 lifts the faint filaments. */
    private static final byte[] TONES = tones();

    private final float[] layer;
    private final float scale;

    /** @param gain 1 for the automatic exposure */
    Exposure(float[] layer, Frame frame, double gain) {
        this.layer = layer;
        scale = (float) Math.min(Float.MAX_VALUE, gain * FINE_LEVELS / bright(layer, frame));
    }

    int level(int slot) {
        return TONES[Math.min(FINE_LEVELS, (int) (layer[slot] * scale))];
    }

    private static double bright(float[] layer, Frame frame) {
        double[] amounts = new double[BINS];
        int cells = frame.lattice().cells();
        double sum = 0;
        // Steps of the golden ratio fall in with no pattern of rows or columns.
        for (int i = 0; i < Math.min(cells, SAMPLES); i++) {
            float value = layer[
                    frame.slot(cells <= SAMPLES ? i : (int) ((Integer.toUnsignedLong(i * 0x9e3779b9) * cells) >>> 32))];
            amounts[(Float.floatToRawIntBits(value) & Integer.MAX_VALUE) >> DROPPED_BITS] += value;
            sum += value;
        }
        return Math.min(strength(amounts, BRIGHT_SHARE * sum), MOST_CONTRAST * strength(amounts, sum / 2));
    }

    /** The strength below which that amount lies. */
    private static double strength(double[] amounts, double amount) {
        int bin = 0;
        for (double below = amounts[0]; below < amount; below += amounts[bin]) {
            bin++;
        }
        return Float.intBitsToFloat((bin + 1) << DROPPED_BITS);
    }

    private static byte[] tones() {
        byte[] tones = new byte[FINE_LEVELS + 1];
        for (int i = 0; i < tones.length; i++) {
            tones[i] = (byte) Math.rint((LEVELS - 1) * StrictMath.pow((double) i / FINE_LEVELS, 0.625));
        }
        return tones;
    }
}
