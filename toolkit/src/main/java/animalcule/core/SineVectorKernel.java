package animalcule.core;

import static jdk.incubator.vector.VectorOperators.I2F;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The vector twin of {@link Angles#sin}, for the models' vector kernels. */
public final class SineVectorKernel {
    private static final VectorShape SHAPE =
            VectorShape.forBitSize(Lanes.bits(FloatVector.SPECIES_PREFERRED.vectorBitSize()));
    private static final VectorSpecies<Float> FLOATS = SHAPE.withLanes(float.class);
    private static final VectorSpecies<Integer> INTS = SHAPE.withLanes(int.class);

    private SineVectorKernel() {}

    /** The sine of each angle plus {@code phase}. It runs on to the end of a vector. */
    public static void sines(int[] angles, int from, int count, int phase, float[] sines) {
        for (int i = 0; i < count; i += FLOATS.length()) {
            IntVector folded = IntVector.fromArray(INTS, angles, from + i)
                    .add(phase + Angles.QUARTER_TURN)
                    .abs()
                    .sub(Angles.QUARTER_TURN);
            FloatVector t = ((FloatVector) folded.convertShape(I2F, FLOATS, 0)).mul(1f / Angles.QUARTER_TURN);
            FloatVector u = t.mul(t);
            FloatVector q = u.mul(Angles.SINE_3)
                    .add(Angles.SINE_2)
                    .mul(u)
                    .add(Angles.SINE_1)
                    .mul(u)
                    .add(Angles.SINE_0);
            t.sub(t.mul(u)).mul(q).add(t).intoArray(sines, i);
        }
    }
}
