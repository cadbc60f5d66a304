package animalcule.pps;

import animalcule.core.Blocks;
import animalcule.core.Candidates;
import animalcule.core.CellSort;
import animalcule.core.Lanes;

/** One thread's working space for a run of particles. Its arrays are indexed from the chunk's first slot. */
final class Chunk {
    final Candidates candidates = new Candidates();
    final int[] tally = new int[Lanes.PADDING];
    final Blocks blocks;
    final float[] cos;
    final float[] sin;
    final int[] neighbors;
    final int[] right;
    final int[] noise;
    int from;
    int to;
    float radius;

    Chunk(int particles, int lanes) {
        int length = Math.min(particles, CellSort.CHUNK) + Lanes.PADDING;
        blocks = new Blocks(lanes > 1 ? length : 0, lanes);
        cos = new float[length];
        sin = new float[length];
        neighbors = new int[length];
        right = new int[length];
        noise = new int[length];
    }

    void select(int index, int particles, float sensingRadius) {
        radius = sensingRadius;
        from = index * CellSort.CHUNK;
        to = Math.min(particles, from + CellSort.CHUNK);
    }
}
