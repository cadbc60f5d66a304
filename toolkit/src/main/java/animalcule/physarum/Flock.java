package animalcule.physarum;

import animalcule.core.Lanes;
import animalcule.core.Workers;
import java.util.Arrays;

/** The agents of one species, in whatever order is quickest. No result depends on that order. */
final class Flock {
    /** Agents in one square of 32 cells read the same few cache lines. */
    private static final int TILE_BITS = Agents.FRACTION_BITS + 5;

    final int species;
    int[] x;
    int[] y;
    int[] heading;
    int[] id;
    int count;

    private int[] places = {};
    private int[] spare = {};
    private int[] tileStarts = {};

    Flock(Agents agents, int species) {
        this.species = species;
        int size = (int) Arrays.stream(agents.species())
                        .filter(kind -> kind == species)
                        .count()
                + Lanes.PADDING;
        x = new int[size];
        y = new int[size];
        heading = new int[size];
        id = new int[size];
        for (int i = 0; i < agents.count(); i++) {
            if (agents.species()[i] == species) {
                put(count++, agents.x()[i], agents.y()[i], agents.heading()[i], i);
            }
        }
    }

    void copyTo(Agents agents) {
        for (int i = 0; i < count; i++) {
            agents.x()[id[i]] = x[i];
            agents.y()[id[i]] = y[i];
            agents.heading()[id[i]] = heading[i];
            agents.species()[id[i]] = species;
        }
    }

    /** Gives each agent the id that the array has for its old one, and drops it if that is negative. */
    void renumber(int[] newIds) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int renamed = newIds[id[i]];
            if (renamed >= 0) {
                put(kept++, x[i], y[i], heading[i], renamed);
            }
        }
        count = kept;
    }

    /** Reads a block into the cache, all four arrays at once, which is quicker than each in its turn. The sum means nothing. */
    int fetch(int from, int size) {
        int sum = 0;
        for (int i = from; i < from + size; i += Lanes.PER_CACHE_LINE) {
            sum += x[i] + y[i] + heading[i] + id[i];
        }
        return sum;
    }

    /** The row of the agent at that place, or 0 if there is none. */
    int row(int place) {
        return place < count ? y[place] >> Agents.FRACTION_BITS : 0;
    }

    /** Where one of so many threads begins: at a whole block. */
    int boundary(int part, int parts) {
        return part == parts ? count : Workers.boundary(part, parts, count / Block.SIZE) * Block.SIZE;
    }

    /** A counting sort by tiles, row after row. */
    void sort(Lattice lattice) {
        int across = ((lattice.width() * Agents.CELL) >> TILE_BITS) + 1;
        if (places.length == 0) {
            places = new int[x.length];
            spare = new int[x.length];
            tileStarts = new int[across * (((lattice.height() * Agents.CELL) >> TILE_BITS) + 1) + 1];
        }
        Arrays.fill(tileStarts, 0);
        for (int i = 0; i < count; i++) {
            places[i] = (y[i] >> TILE_BITS) * across + (x[i] >> TILE_BITS);
            tileStarts[places[i] + 1]++;
        }
        for (int tile = 1; tile < tileStarts.length; tile++) {
            tileStarts[tile] += tileStarts[tile - 1];
        }
        for (int i = 0; i < count; i++) {
            places[i] = tileStarts[places[i]]++;
        }
        x = sorted(x);
        y = sorted(y);
        heading = sorted(heading);
        id = sorted(id);
    }

    private int[] sorted(int[] values) {
        int[] moved = spare;
        for (int i = 0; i < count; i++) {
            moved[places[i]] = values[i];
        }
        spare = values;
        return moved;
    }

    private void put(int place, int newX, int newY, int newHeading, int newId) {
        x[place] = newX;
        y[place] = newY;
        heading[place] = newHeading;
        id[place] = newId;
    }
}
