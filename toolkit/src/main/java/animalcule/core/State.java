package animalcule.core;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/** A model's changing values, by name. Arrays are in id order, so nothing here depends on the layout in memory. */
public record State(
        Map<String, Long> counters,
        Map<String, int[]> integers,
        Map<String, float[]> floats,
        Map<String, double[]> doubles,
        Map<String, List<String>> texts) {
    private static final int HASH_BLOCK = 4096;

    public State {
        counters = Collections.unmodifiableMap(new TreeMap<>(counters));
        integers = Collections.unmodifiableMap(new TreeMap<>(integers));
        floats = Collections.unmodifiableMap(new TreeMap<>(floats));
        doubles = Collections.unmodifiableMap(new TreeMap<>(doubles));
        texts = Collections.unmodifiableMap(new TreeMap<>(texts));
    }

    public State with(String name, float[] values) {
        Map<String, float[]> changed = new HashMap<>(floats);
        changed.put(name, values);
        return new State(counters, integers, changed, doubles, texts);
    }

    /** Collects a state's entries. It keeps the arrays that it is given. */
    public static final class Builder {
        private final Map<String, Long> counters = new HashMap<>();
        private final Map<String, int[]> integers = new HashMap<>();
        private final Map<String, float[]> floats = new HashMap<>();
        private final Map<String, double[]> doubles = new HashMap<>();
        private final Map<String, List<String>> texts = new HashMap<>();

        @CanIgnoreReturnValue
        public Builder put(String name, long counter) {
            counters.put(name, counter);
            return this;
        }

        @CanIgnoreReturnValue
        public Builder put(String name, int[] values) {
            integers.put(name, values);
            return this;
        }

        @CanIgnoreReturnValue
        public Builder put(String name, float[] values) {
            floats.put(name, values);
            return this;
        }

        @CanIgnoreReturnValue
        public Builder put(String name, double[] values) {
            doubles.put(name, values);
            return this;
        }

        @CanIgnoreReturnValue
        public Builder put(String name, List<String> values) {
            texts.put(name, List.copyOf(values));
            return this;
        }

        public State build() {
            return new State(counters, integers, floats, doubles, texts);
        }
    }

    /** SHA-256 of the step, then of each kind of entry, in the order of their names. */
    public String hash(long step) {
        Hasher hasher = Hashing.sha256().newHasher().putLong(step);
        counters.values().forEach(hasher::putLong);
        integers.values().forEach(values -> put(hasher, values.length, i -> values[i]));
        floats.values().forEach(values -> put(hasher, values.length, i -> Float.floatToRawIntBits(values[i])));
        for (double[] values : doubles.values()) {
            Arrays.stream(values).forEach(hasher.putInt(values.length)::putDouble);
        }
        for (List<String> values : texts.values()) {
            hasher.putInt(values.size());
            values.forEach(text -> hasher.putInt(text.length()).putUnencodedChars(text));
        }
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
}
