package animalcule.physarum;

import animalcule.core.Lanes;
import animalcule.core.Pcg32;
import java.util.List;
import java.util.stream.IntStream;

/** Decides which moves stand, where there are walls or exclusion. All agents move first, and the blocked are put back. */
final class Traffic {
    private final Frame frame;
    private final List<Flock> flocks;
    private final boolean exclusion;

    /** Where each flock begins in the arrays below. */
    private final int[] first;

    private final int[] oldX;
    private final int[] oldY;
    private final int[] oldSlots;

    /** Where each agent has moved to, or {@link Frame#NOWHERE} if it is blocked. */
    final int[] slots;

    /** With exclusion: the agents in each slot, each id's place in the arrays above, and this step's order. */
    private final int[] occupants;

    private final int[] placeOfId;
    private final int[] order;
    private final Pcg32 random = new Pcg32(0, 0);
    private int count;

    Traffic(Frame frame, List<Flock> flocks, boolean exclusion) {
        this.frame = frame;
        this.flocks = flocks;
        this.exclusion = exclusion;
        first = new int[flocks.size() + 1];
        flocks.forEach(flock -> first[flock.species + 1] = first[flock.species] + flock.count + Lanes.PADDING);
        int size = first[flocks.size()];
        oldX = new int[size];
        oldY = new int[size];
        oldSlots = new int[size];
        slots = new int[size];
        occupants = new int[exclusion ? frame.size() : 0];
        placeOfId = new int[exclusion ? size : 0];
        order = new int[exclusion ? size : 0];
        if (exclusion) {
            occupants[Frame.NOWHERE] = 1;
            flocks.forEach(flock ->
                    IntStream.range(0, flock.count).forEach(i -> occupants[frame.slotAt(flock.x[i], flock.y[i])]++));
        }
        reordered();
    }

    int first(Flock flock) {
        return first[flock.species];
    }

    /** To be called when agents have changed places in memory. */
    void reordered() {
        count = 0;
        for (int species = 0; species < flocks.size() && exclusion; species++) {
            Flock flock = flocks.get(species);
            for (int i = 0; i < flock.count; i++) {
                placeOfId[flock.id[i]] = first[species] + i;
            }
            count += flock.count;
        }
    }

    void vacate(int slot) {
        if (exclusion) {
            occupants[slot]--;
        }
    }

    void beforeMove(PhysarumKernel kernel, Flock flock, int from, int size) {
        System.arraycopy(flock.x, from, oldX, first(flock) + from, size);
        System.arraycopy(flock.y, from, oldY, first(flock) + from, size);
        kernel.locate(flock, from, size, frame, oldSlots, first(flock) + from);
    }

    /** Blocks the moves into a wall, and those between two walls that touch at a corner. */
    void stopAtWalls(Flock flock, int from, int size, float[] open) {
        for (int i = from, place = first(flock) + from; i < from + size; i++, place++) {
            int across = (flock.x[i] >> Agents.FRACTION_BITS) - (oldX[place] >> Agents.FRACTION_BITS);
            if (open[slots[place]] * (open[oldSlots[place] + across] + open[slots[place] - across]) == 0) {
                slots[place] = Frame.NOWHERE;
            }
        }
    }

    /** In a random order, each agent takes its new cell if no other is in it by then. */
    void takeTurns(long key) {
        if (!exclusion) {
            return;
        }
        random.reset(key, 0);
        for (int id = 0; id < count; id++) {
            int other = random.nextInt(id + 1);
            order[id] = order[other];
            order[other] = placeOfId[id];
        }
        for (int turn = 0; turn < count; turn++) {
            int place = order[turn];
            int from = oldSlots[place];
            int to = slots[place];
            occupants[from]--;
            // All ones if it is free. A branch here would be a coin toss for the CPU.
            int free = (occupants[to] - 1) >> 31;
            occupants[(to & free) | (from & ~free)]++;
            slots[place] = to & free;
        }
    }

    /** Puts the blocked agents back, each with a random heading. */
    void turnBack(Flock flock, int from, int size, long key, int[] scratch) {
        int offset = first(flock);
        int blocked = 0;
        for (int i = from; i < from + size; i++) {
            scratch[blocked] = i;
            blocked += (slots[offset + i] - 1) >>> 31;
        }
        for (int k = 0; k < blocked; k++) {
            int i = scratch[k];
            flock.x[i] = oldX[offset + i];
            flock.y[i] = oldY[offset + i];
            flock.heading[i] = Rule.draw(flock.id[i], key);
        }
    }
}
