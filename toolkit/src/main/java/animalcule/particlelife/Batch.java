package animalcule.particlelife;

import animalcule.core.Blocks;
import animalcule.core.Lanes;

/** One thread's working space for a run of slots. Its arrays are indexed from the first of them. */
final class Batch {
    /** Small, since a clump makes some runs far slower than others, and the threads take them as they come. */
    static final int SIZE = 512;

    /** How many candidates' forces are looked up at a time, for a user's curve. */
    static final int LOOKUPS = 32;

    final Blocks blocks;
    final float[] sumX = new float[SIZE + Lanes.PADDING];
    final float[] sumY = new float[SIZE + Lanes.PADDING];

    /** For each species, every lane's slope toward it. */
    final float[] slopes;

    // For each of the lookups and each lane: the place in the tables, the force there, and the direction.
    final int[] places;
    final float[] forces;
    final float[] nearness;

    int from;
    int to;

    /** Whether any particle that this thread has moved in this step went too far. */
    boolean ranAway;

    Batch(int species, int lanes) {
        blocks = new Blocks(SIZE, lanes);
        slopes = new float[species * lanes];
        places = new int[LOOKUPS * lanes];
        forces = new float[LOOKUPS * lanes];
        nearness = new float[LOOKUPS * lanes];
    }
}
