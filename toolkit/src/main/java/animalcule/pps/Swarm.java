package animalcule.pps;

import animalcule.core.CellGrid;
import animalcule.core.CellSort;
import animalcule.core.Lanes;
import animalcule.core.Torus;

/**
 * The particles as the engine keeps them: sorted by grid cell, with a second set of arrays for a step to write to.
 * Slots change every step. A particle's rank, its place in id order, does not; and no result depends on its slot.
 */
final class Swarm {
    /** From this many particles on, a step waits mostly for memory. */
    private static final int BEYOND_CACHE = 300_000;

    final Torus torus;
    final int count;
    final Particles now;
    final Particles next;

    private final int[] idOfRank;
    private int[] rank;
    private int[] spareRank;
    private double reach;
    private CellGrid grid;
    private CellSort sort;

    /** Written so that the JIT keeps {@link #fetch}. */
    int fetched;

    Swarm(Torus torus, Population population, double reach) {
        this.torus = torus;
        count = population.count();
        now = new Particles(count);
        next = new Particles(count);
        idOfRank = population.id();
        rank = new int[count];
        spareRank = new int[count];
        for (int i = 0; i < count; i++) {
            now.set(i, population.x()[i], population.y()[i], population.heading()[i]);
            rank[i] = i;
        }
        layOut(reach);
    }

    CellGrid grid() {
        return grid;
    }

    int rank(int slot) {
        return rank[slot];
    }

    int id(int slot) {
        return idOfRank[rank[slot]];
    }

    /** Makes the grid fit for finding neighbors up to {@code wanted} away. */
    void reach(double wanted) {
        if (wanted != reach) {
            layOut(wanted);
        }
    }

    /** Starts {@link #next} as a copy of {@link #now}. */
    void copyToNext() {
        System.arraycopy(now.x, 0, next.x, 0, count);
        System.arraycopy(now.y, 0, next.y, 0, count);
        System.arraycopy(now.heading, 0, next.heading, 0, count);
    }

    /** Notes where one chunk of {@link #next} has moved to. */
    void locate(int chunk) {
        sort.locate(next.x, next.y, chunk);
    }

    void locateAll() {
        sort.locateAll(next.x, next.y);
    }

    /** Makes {@link #next}, once located, the present. Until here, a step can be abandoned. */
    void commit(int threads) {
        sort.sort(threads);
        int[] sorted = spareRank;
        spareRank = rank;
        rank = sorted;
    }

    Population population() {
        Population population = new Population(idOfRank, new float[count], new float[count], new int[count]);
        for (int slot = 0; slot < count; slot++) {
            population.x()[rank[slot]] = now.x[slot];
            population.y()[rank[slot]] = now.y[slot];
            population.heading()[rank[slot]] = now.heading[slot];
        }
        return population;
    }

    private void layOut(double wanted) {
        CellGrid fitted =
                count < BEYOND_CACHE ? new CellGrid(torus, wanted, count) : new CellGrid(torus, wanted, count, 1);
        sort = new CellSort(fitted, count, this::scatter);
        grid = fitted;
        reach = wanted;
        copyToNext();
        locateAll();
        commit(1);
    }

    private void scatter(CellSort sorted, int from, int to) {
        if (count >= BEYOND_CACHE) {
            fetch(from, to);
        }
        sorted.move(next.x, now.x, next.y, now.y, from, to);
        sorted.move(next.heading, now.heading, rank, spareRank, from, to);
    }

    /** Particles land near their old slots. Reading all eight arrays into the cache at once is quicker than two at a time. */
    private void fetch(int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i += Lanes.PER_CACHE_LINE) {
            sum += Float.floatToRawIntBits(next.x[i] + next.y[i] + now.x[i] + now.y[i])
                    + next.heading[i]
                    + now.heading[i]
                    + rank[i]
                    + spareRank[i];
        }
        fetched = sum;
    }
}
