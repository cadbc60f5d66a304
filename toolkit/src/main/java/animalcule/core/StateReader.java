package animalcule.core;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;

/** Takes entries from a state, which may have come from a file: one that is missing, unknown or unfit is refused. */
public final class StateReader {
    /** For a list that may have any length. */
    public static final int ANY = -1;

    private final State state;
    private final Set<String> unread = new TreeSet<>();

    private StateReader(State state) {
        this.state = state;
        Map.<String, Map<String, ?>>of(
                        "counters",
                        state.counters(),
                        "integers",
                        state.integers(),
                        "floats",
                        state.floats(),
                        "doubles",
                        state.doubles(),
                        "texts",
                        state.texts())
                .forEach((group, entries) -> entries.keySet().forEach(name -> unread.add(group + "." + name)));
    }

    public static <T> T read(State state, Function<StateReader, T> reading) {
        StateReader reader = new StateReader(state);
        T result = reading.apply(reader);
        if (!reader.unread.isEmpty()) {
            throw new BadInputException("The state has an unknown entry, "
                    + Names.quote(reader.unread.iterator().next()) + ".");
        }
        return result;
    }

    /** Throws "The state's ..." unless the condition holds. */
    public static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new BadInputException("The state's " + complaint + ".");
        }
    }

    public long counter(String name) {
        return take("counters", state.counters(), name);
    }

    public long counter(String name, long least, long most) {
        long value = counter(name);
        require(value >= least && value <= most, name + " must be from " + least + " to " + most + ", not " + value);
        return value;
    }

    public int[] integers(String name, int length) {
        int[] values = take("integers", state.integers(), name);
        requireLength(name, values.length, length);
        return values;
    }

    public int[] integers(String name, int length, int least, int most) {
        int[] values = integers(name, length);
        requireRange(name, values.length, i -> values[i], least, most);
        return values;
    }

    /** Finite ones. */
    public float[] floats(String name, int length) {
        return floats(name, length, -Float.MAX_VALUE, Float.MAX_VALUE);
    }

    public float[] floats(String name, int length, double least, double most) {
        float[] values = take("floats", state.floats(), name);
        requireLength(name, values.length, length);
        requireRange(name, values.length, i -> values[i], least, most);
        return values;
    }

    /** Coordinates inside the world. */
    public float[] coordinates(String name, int length, Axis axis) {
        return floats(name, length, 0, Math.nextDown(axis.length()));
    }

    public double[] doubles(String name, int length, double least, double most) {
        double[] values = take("doubles", state.doubles(), name);
        requireLength(name, values.length, length);
        requireRange(name, values.length, i -> values[i], least, most);
        return values;
    }

    public List<String> texts(String name, int length) {
        List<String> values = take("texts", state.texts(), name);
        requireLength(name, values.size(), length);
        return values;
    }

    private <T> T take(String group, Map<String, T> entries, String name) {
        T found = entries.get(name);
        if (found == null) {
            throw new BadInputException("state." + group + "." + name + " is missing.");
        }
        unread.remove(group + "." + name);
        return found;
    }

    private static void requireLength(String name, int found, int wanted) {
        require(
                wanted == ANY || found == wanted,
                name + " must have " + Numbers.counted(wanted, "value") + ", not " + Numbers.grouped(found));
    }

    private static void requireRange(String name, int length, IntToDoubleFunction values, double least, double most) {
        for (int i = 0; i < length; i++) {
            double value = values.applyAsDouble(i);
            if (!(value >= least && value <= most)) {
                require(
                        false,
                        name + "[" + i + "] is " + Numbers.rounded(value, 7) + ", outside " + Numbers.rounded(least, 7)
                                + " to " + Numbers.rounded(most, 7));
            }
        }
    }
}
