package animalcule.primordia;

import animalcule.core.Workers;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/** Finds the pairs of bodies that touch, in buckets as wide as the largest pair. The order of the pairs is fixed by the state. */
final class Contacts {
    interface Action {
        /** Two bodies by their slots, with the way from the first to the other, and its length squared. */
        void touch(int one, int other, float across, float down, float squared);
    }

    // The bodies, sorted by bucket and then by id.
    float[] x = {};
    float[] y = {};
    float[] radius = {};
    private int[] places = {};

    private final Pool pool;
    private int[] buckets = {};
    private int[] starts = {};
    private int side;
    private float reach;

    Contacts(Pool pool) {
        this.pool = pool;
    }

    Organism at(int slot) {
        return pool.organisms.get(places[slot]);
    }

    /** Bodies will touch within {@code factor} times the sum of their radii. */
    void sort(float factor) {
        reach = factor;
        int count = pool.organisms.size();
        if (x.length < count) {
            x = new float[2 * count];
            y = new float[x.length];
            radius = new float[x.length];
            places = new int[x.length];
            buckets = new int[x.length];
        }
        float largest = 0;
        for (Clan clan : pool.register.clans) {
            largest = Math.max(largest, clan.alive > 0 ? clan.breed.body.radius() : 0);
        }
        // An even number, so that every other row can be worked on at once. A sparse pool gets fewer.
        side = Math.max(4, (int) Math.min(pool.size / (2.001 * factor * largest), Math.sqrt(2.0 * count)) / 2 * 2);
        starts = IntArrays.ensureCapacity(starts, side * side + 2);
        Arrays.fill(starts, 0, side * side + 2, 0);
        float perUnit = side / pool.size;
        for (int i = 0; i < count; i++) {
            Organism organism = pool.organisms.get(i);
            buckets[i] = Math.min(side - 1, (int) (organism.y * perUnit)) * side
                    + Math.min(side - 1, (int) (organism.x * perUnit));
            starts[buckets[i] + 2]++;
        }
        for (int bucket = 2; bucket < side * side + 2; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int i = 0; i < count; i++) {
            Organism organism = pool.organisms.get(i);
            int slot = starts[buckets[i] + 1]++;
            x[slot] = organism.x;
            y[slot] = organism.y;
            radius[slot] = organism.breed.body.radius();
            places[slot] = i;
        }
    }

    /** Visits each pair once. A row's pairs are in it and the next, so rows two apart share no body. */
    void forEach(int parts, Action action) {
        for (int odd = 0; odd < 2; odd++) {
            int first = odd;
            Workers.run(parts, part -> {
                for (int pair = Workers.boundary(part, parts, side / 2);
                        pair < Workers.boundary(part + 1, parts, side / 2);
                        pair++) {
                    visitRow(2 * pair + first, action);
                }
            });
        }
    }

    private void visitRow(int row, Action action) {
        int here = row * side;
        int below = row == side - 1 ? 0 : here + side;
        float lapY = below == 0 ? pool.size : 0;
        for (int slot = starts[here]; slot < starts[here + side]; slot++) {
            int column = buckets[places[slot]] - here;
            int right = Math.min(side, column + 2);
            visit(slot, slot + 1, starts[here + right], 0, 0, action);
            visit(slot, starts[below + Math.max(0, column - 1)], starts[below + right], 0, lapY, action);
            if (column == 0) {
                visit(slot, starts[below + side - 1], starts[below + side], -pool.size, lapY, action);
            } else if (column == side - 1) {
                visit(slot, starts[here], starts[here + 1], pool.size, 0, action);
                visit(slot, starts[below], starts[below + 1], pool.size, lapY, action);
            }
        }
    }

    private void visit(int slot, int from, int to, float lapX, float lapY, Action action) {
        for (int other = from; other < to; other++) {
            float across = x[other] + lapX - x[slot];
            float down = y[other] + lapY - y[slot];
            float squared = across * across + down * down;
            float touching = reach * (radius[slot] + radius[other]);
            if (squared <= touching * touching) {
                action.touch(slot, other, across, down, squared);
            }
        }
    }
}
