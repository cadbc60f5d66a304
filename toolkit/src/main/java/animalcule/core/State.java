package animalcule.core;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;

/** A model's changing values, by name. Arrays are in id order, so nothing here depends on the layout in memory. */
public record State(Map<String, Long> counters, Map<String, int[]> integers, Map<String, float[]> floats) {
    private static final int HASH_BLOCK = 4096;

    public State {
        counters = Collections.unmodifiableMap(new TreeMap<>(counters));
        integers = Collections.unmodifiableMap(new TreeMap<>(integers));
        floats = Collections.unmodifiableMap(new TreeMap<>(floats));
    }

    /** Throws unless the state has exactly these entries. */
    public void requireNames(Set<String> counterNames, Set<String> integerNames, Set<String> floatNames) {
        requireNames("counters", counters.keySet(), counterNames);
        requireNames("integers", integers.keySet(), integerNames);
        requireNames("floats", floats.keySet(), floatNames);
    }

    public long counter(String name) {
        return Objects.requireNonNull(counters.get(name), name);
    }

    public int[] integers(String name) {
        return Objects.requireNonNull(integers.get(name), name);
    }

    public float[] floats(String name) {
        return Objects.requireNonNull(floats.get(name), name);
    }

    /** SHA-256 of the step, then of the counters, integers and floats, each in the order of their names. */
    public String hash(long step) {
        Hasher hasher = Hashing.sha256().newHasher().putLong(step);
        counters.values().forEach(hasher::putLong);
        integers.values().forEach(values -> put(hasher, values.length, i -> values[i]));
        floats.values().forEach(values -> put(hasher, values.length, i -> Float.floatToRawIntBits(values[i])));
        return hasher.hash().toString();
    }

    private static void put(Hasher hasher, int length, IntUnaryOperator word) {
        hasher.putInt(length);
        ByteBuffer block = ByteBuffer.allocate(HASH_BLOCK * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int from = 0; from < length; from += HASH_BLOCK) {
            block.clear();
            for (int i = from; i < Math.min(length, from + HASH_BLOCK); i++) {
                block.putInt(word.applyAsInt(i));
            }
            hasher.putBytes(block.flip());
        }
    }

    private static void requireNames(String group, Set<String> found, Set<String> wanted) {
        if (!found.equals(wanted)) {
            throw new BadInputException(
                    "state." + group + " must hold " + new TreeSet<>(wanted) + ", not " + Names.quote(found) + ".");
        }
    }
}
