package animalcule.analysis;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Where a body was, and how large, each time it was seen. */
final class Trail {
    /**
     * One sighting of it.
     *
     * @param anchor the id of a particle near the center
     * @param pieces what was briefly apart from it; the size counts them
     */
    record Spot(long step, int size, int anchor, float x, float y, List<Spot> pieces) {

        /** This and its pieces. */
        Stream<Spot> parts() {
            return Stream.concat(Stream.of(this), pieces.stream());
        }
    }

    private final List<Spot> spots = new ArrayList<>();

    void add(long step, Body body) {
        spots.add(new Spot(step, body.size(), body.anchor(), body.x(), body.y(), List.of()));
    }

    /** Counts a piece as part of this body, from one step to just before another. */
    void include(Trail piece, long from, long to) {
        piece.between(from, to).forEach(part -> {
            int index = indexFrom(part.step);
            if (index < spots.size() && spots.get(index).step == part.step) {
                Spot main = spots.get(index);
                spots.set(
                        index,
                        new Spot(
                                main.step,
                                main.size + part.size,
                                main.anchor,
                                main.x,
                                main.y,
                                Stream.concat(main.pieces.stream(), part.parts())
                                        .toList()));
            }
        });
    }

    /** From a step on, each trail becomes what the other was. */
    void exchange(Trail other, long from) {
        List<Spot> mine = spots.subList(indexFrom(from), spots.size());
        List<Spot> theirs = other.spots.subList(other.indexFrom(from), other.spots.size());
        List<Spot> kept = List.copyOf(mine);
        mine.clear();
        mine.addAll(theirs);
        theirs.clear();
        theirs.addAll(kept);
    }

    /** The last spot at or before a step, or else the first of all. */
    Spot at(long step) {
        return spots.get(Math.max(0, indexFrom(step + 1) - 1));
    }

    /** The spots from one step to just before another. */
    Stream<Spot> between(long from, long to) {
        return spots.subList(indexFrom(from), indexFrom(Math.max(from, to))).stream();
    }

    double meanSizeFrom(long step) {
        return between(step, Long.MAX_VALUE).mapToInt(Spot::size).average().orElse(at(step).size);
    }

    private int indexFrom(long step) {
        int found = Collections.binarySearch(Lists.transform(spots, Spot::step), step);
        return found >= 0 ? found : -found - 1;
    }
}
