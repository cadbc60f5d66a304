package animalcule.analysis;

import java.util.Arrays;

/** A set of slots that starts full. Unlike a BitSet, it gives a run of its bits without allocating. */
final class SlotSet {
    static final int LONGEST_RUN = Long.SIZE - 1;

    private final long[] words;

    SlotSet(int slots) {
        words = new long[slots / Long.SIZE + 2];
        Arrays.fill(words, -1);
    }

    boolean contains(int slot) {
        return (words[slot >> 6] >>> slot & 1) != 0;
    }

    void remove(int slot) {
        words[slot >> 6] &= ~(1L << slot);
    }

    /** Bit i says whether it contains {@code from + i}. */
    long run(int from, int length) {
        return (words[from >> 6] >>> from | words[(from >> 6) + 1] << 1 << ~from) & ~(-1L << length);
    }
}
