package animalcule.analysis;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a body was, and how large, each time it was seen. */
final class Trail {
    /** The anchor is the id of a particle near the center. */
    record Spot(long step, int size, int anchor, float x, float y) {}

    private final LongArrayList steps = new LongArrayList();
    private final IntArrayList sizes = new IntArrayList();
    private final IntArrayList anchors = new IntArrayList();
    private final FloatArrayList xs = new FloatArrayList();
    private final FloatArrayList ys = new FloatArrayList();

    /** The pieces that were briefly apart, by step. */
    private final ListMultimap<Long, Spot> pieces = ArrayListMultimap.create();

    void add(long step, Body body) {
        steps.add(step);
        sizes.add(body.size());
        anchors.add(body.anchor());
        xs.add(body.x());
        ys.add(body.y());
    }

    /** Counts a piece as part of this body from an earlier step on. */
    void include(Trail piece, long from) {
        piece.between(from, Long.MAX_VALUE).forEach(spot -> {
            int index = indexFrom(spot.step);
            if (index < steps.size() && steps.getLong(index) == spot.step) {
                sizes.set(index, sizes.getInt(index) + spot.size);
                pieces.putAll(spot.step, piece.partsAt(spot.step));
            }
        });
    }

    /** The spot {@link #at} a step, and the pieces that were apart from it then. */
    List<Spot> partsAt(long step) {
        Spot main = at(step);
        return Stream.concat(Stream.of(main), pieces.get(main.step).stream()).toList();
    }

    /** The last spot at or before a step, or else the first of all. */
    Spot at(long step) {
        return spot(Math.max(0, indexFrom(step + 1) - 1));
    }

    /** The spots from one step to just before another. */
    Stream<Spot> between(long from, long to) {
        return IntStream.range(indexFrom(from), indexFrom(to)).mapToObj(this::spot);
    }

    double meanSizeFrom(long step) {
        return between(step, Long.MAX_VALUE).mapToInt(Spot::size).average().orElse(at(step).size);
    }

    private int indexFrom(long step) {
        int found = Arrays.binarySearch(steps.elements(), 0, steps.size(), step);
        return found >= 0 ? found : -found - 1;
    }

    private Spot spot(int i) {
        return new Spot(steps.getLong(i), sizes.getInt(i), anchors.getInt(i), xs.getFloat(i), ys.getFloat(i));
    }
}
