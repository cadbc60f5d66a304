package animalcule.pps;

import animalcule.core.Candidates;
import animalcule.core.CellGrid;
import animalcule.core.Kernel;
import animalcule.core.Torus;

/** The rule's hot loops. {@link PpsScalarKernel} states them, and the vector kernel must give the same bits. */
interface PpsKernel {

    /** How many particles it senses at once. */
    int lanes();

    /** Counts each particle's neighbors, and those of them on its right, into the chunk. */
    default void sense(Particles particles, Torus torus, CellGrid grid, Chunk chunk) {
        for (int slot = chunk.from; slot < chunk.to; slot++) {
            chunk.candidates.find(grid, particles.x[slot], particles.y[slot]);
            long sensed = senseOne(particles, torus, chunk.candidates, chunk.radius, slot);
            chunk.neighbors[slot - chunk.from] = neighbors(sensed);
            chunk.right[slot - chunk.from] = right(sensed);
        }
    }

    /** Counts one particle's neighbors among the candidates, and returns them {@link #pack packed}. */
    long senseOne(Particles particles, Torus torus, Candidates candidates, float radius, int slot);

    /** Turns and moves the chunk's particles by what they sensed, into the same slots of {@code next}. */
    void move(Particles particles, Torus torus, MotionLaw law, Chunk chunk, Particles next);

    static long pack(int neighbors, int right) {
        return (long) neighbors << 32 | right;
    }

    static int neighbors(long packed) {
        return (int) (packed >> 32);
    }

    static int right(long packed) {
        return (int) packed;
    }

    static PpsKernel of(Kernel kernel) {
        return kernel == Kernel.VECTOR
                ? Kernel.loadVectorTwin(PpsKernel.class, "PpsVectorKernel")
                : new PpsScalarKernel();
    }
}
