package animalcule.pps;

import animalcule.core.Angles;
import animalcule.core.CounterRandom;
import animalcule.core.Settings;

/** Δφ = α + β·N·sign(R − L), in the units that the kernels use. Angles are those of {@link Angles}. */
record MotionLaw(int alpha, int beta, float speed, float radius, double noiseDegrees, Order order) {

    static MotionLaw of(Settings settings) {
        return new MotionLaw(
                Angles.fromDegrees(settings.get(PpsParameters.ALPHA)),
                Angles.fromDegrees(settings.get(PpsParameters.BETA)),
                settings.get(PpsParameters.SPEED).floatValue(),
                settings.get(PpsParameters.RADIUS).floatValue(),
                settings.get(PpsParameters.NOISE),
                settings.get(PpsParameters.ORDER));
    }

    int turn(int neighbors, int right) {
        int left = neighbors - right;
        return alpha + beta * neighbors * Integer.signum(right - left);
    }

    /** One particle's error of turn, given the step's own seed. */
    int noise(long stepSeed, int id) {
        return Angles.fromDegrees(noiseDegrees * CounterRandom.gaussian(CounterRandom.derive(stepSeed, id)));
    }

    /** How far from its cell at the start of a step a neighbor can be: in random order, it may have moved already. */
    double reach() {
        return order == Order.RANDOM ? (double) radius + speed : radius;
    }
}
