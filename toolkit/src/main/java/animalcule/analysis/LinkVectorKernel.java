package animalcule.analysis;

import static animalcule.core.PortableMath.ROUNDER;

import animalcule.core.Lanes;
import animalcule.core.Torus;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** {@link LinkKernel} with a candidate in each lane. */
final class LinkVectorKernel implements LinkKernel {
    private static final VectorSpecies<Float> FLOATS = VectorShape.forBitSize(
                    Lanes.bits(FloatVector.SPECIES_PREFERRED.vectorBitSize()))
            .withLanes(float.class);
    private static final int LANES = FLOATS.length();

    @Override
    public long linked(Torus torus, SortedPoints points, int from, long among, float x, float y, float linkSquared) {
        long linked = 0;
        int lane = 0;
        do {
            FloatVector otherX = FloatVector.fromArray(FLOATS, points.x, from + lane);
            FloatVector otherY = FloatVector.fromArray(FLOATS, points.y, from + lane);
            FloatVector dx = otherX.sub(otherX.sub(x)
                    .mul(torus.x().inverse())
                    .add(ROUNDER)
                    .sub(ROUNDER)
                    .mul(torus.width())
                    .add(x));
            FloatVector dy = otherY.sub(otherY.sub(y)
                    .mul(torus.y().inverse())
                    .add(ROUNDER)
                    .sub(ROUNDER)
                    .mul(torus.height())
                    .add(y));
            linked |= dx.mul(dx).add(dy.mul(dy)).lt(linkSquared).toLong() << lane;
            lane += LANES;
        } while (lane < Long.SIZE && among >>> lane != 0);
        return linked & among;
    }
}
