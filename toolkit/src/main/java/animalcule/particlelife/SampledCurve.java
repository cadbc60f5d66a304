package animalcule.particlelife;

import animalcule.core.BadInputException;
import animalcule.core.Numbers;
import animalcule.core.StateReader;

/** A user's force curve as a table, which a project file can keep. An empty one stands for the usual curve. */
@SuppressWarnings("ArrayRecordComponent") // Kept as a project file has it.
record SampledCurve(float[] samples) implements ForceCurve {
    static final SampledCurve NONE = new SampledCurve(new float[0]);

    /** The radius is cut into this many steps, each with the value at its middle. */
    static final int DISTANCES = 512;

    /** Entries are sampled every 0.05, and interpolated. */
    private static final int ENTRIES = 41;

    private static final double LARGEST = 1e6;

    static SampledCurve of(ForceCurve curve) {
        float[] samples = new float[ENTRIES * DISTANCES];
        for (int i = 0; i < samples.length; i++) {
            int level = i / DISTANCES;
            double u = (i % DISTANCES + 0.5) / DISTANCES;
            double entry = (2.0 * level - (ENTRIES - 1)) / (ENTRIES - 1);
            double force = curve.at(u, entry);
            if (!(Math.abs(force) <= LARGEST)) {
                throw new BadInputException("A force curve must stay within ±" + Numbers.rounded(LARGEST, 1)
                        + ", and this one gives " + Numbers.rounded(force, 3) + " at the distance "
                        + Numbers.rounded(u, 3) + " and the entry " + Numbers.exact(entry) + ".");
            }
            samples[i] = (float) force;
        }
        return new SampledCurve(samples);
    }

    static SampledCurve read(StateReader state) {
        float[] samples = state.floats("curve", StateReader.ANY, -LARGEST, LARGEST);
        StateReader.require(
                samples.length == 0 || samples.length == ENTRIES * DISTANCES,
                "curve must have no values, or " + ENTRIES * DISTANCES);
        return new SampledCurve(samples.clone());
    }

    boolean isUsual() {
        return samples.length == 0;
    }

    @Override
    public double at(double u, double entry) {
        if (isUsual()) {
            return USUAL.at(u, entry);
        }
        double level = (entry + 1) / 2 * (ENTRIES - 1);
        int below = Math.min((int) level, ENTRIES - 2);
        int at = below * DISTANCES + Math.min((int) (u * DISTANCES), DISTANCES - 1);
        return samples[at] + (level - below) * (samples[at + DISTANCES] - samples[at]);
    }
}
