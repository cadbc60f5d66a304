package animalcule.physarum;

import animalcule.core.Kernel;

/** The hot loops. Those on agents take {@code count} of a flock from {@code from}, and may run on into its padding. */
interface PhysarumKernel {
    static PhysarumKernel of(Kernel kernel) {
        return kernel == Kernel.VECTOR
                ? Kernel.loadVectorTwin(PhysarumKernel.class, "PhysarumVectorKernel")
                : new PhysarumScalarKernel();
    }

    /** Notes each agent's direction in the block, for {@link #move} or {@link #probe}. */
    void face(Flock flock, int from, int count, Block block);

    /** Moves each agent ahead, whatever is there. */
    void move(Flock flock, int from, int count, Rule rule, Block block);

    /** Notes the slot that each agent is in. */
    void locate(Flock flock, int from, int count, Frame frame, int[] slots, int at);

    /** Notes the slots under each agent's sensors in the block. */
    void probe(Flock flock, int from, int count, Rule rule, Block block);

    /** Turns each agent by what the block says it has felt. */
    void turn(Flock flock, int from, int count, Rule rule, long key, Block block);

    /**
     * Spreads and fades one row of a trail.
     *
     * @param open from {@code openAt}: 1 for each of the row's cells, or 0 for a wall
     */
    void spread(float[] trail, int row, Rule rule, float[] open, int openAt, Block block, float[] next);
}
