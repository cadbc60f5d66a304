package animalcule.analysis;

import animalcule.core.Kernel;
import animalcule.core.Torus;

/** The cluster finder's hot loop. The vector kernel must give the same bits. */
interface LinkKernel {
    /** Those of {@code among} that are near a point. Bit i stands for the slot {@code from + i}. */
    default long linked(Torus torus, SortedPoints points, int from, long among, float x, float y, float linkSquared) {
        long linked = 0;
        for (long left = among; left != 0; left &= left - 1) {
            int slot = from + Long.numberOfTrailingZeros(left);
            float dx = torus.x().offset(x, points.x[slot]);
            float dy = torus.y().offset(y, points.y[slot]);
            linked |= dx * dx + dy * dy < linkSquared ? Long.lowestOneBit(left) : 0;
        }
        return linked;
    }

    static LinkKernel of(Kernel kernel) {
        return kernel == Kernel.VECTOR
                ? Kernel.loadVectorTwin(LinkKernel.class, "LinkVectorKernel")
                : new LinkKernel() {};
    }
}
