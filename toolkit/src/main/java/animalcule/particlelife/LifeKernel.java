package animalcule.particlelife;

import animalcule.core.Kernel;

/** The rule's hot loop. {@link LifeScalarKernel} states it, and the vector kernel must give the same bits. */
interface LifeKernel {
    /** How many particles it takes at once. */
    int lanes();

    /** Sums the pulls on the particles of the row that the batch has planned, in the order of the plan. */
    void sumRow(Sorted particles, PairLaw law, Batch batch);

    static LifeKernel of(Kernel kernel) {
        return kernel == Kernel.VECTOR
                ? Kernel.loadVectorTwin(LifeKernel.class, "LifeVectorKernel")
                : new LifeScalarKernel();
    }
}
