package animalcule.pps;

import animalcule.core.BadInputException;
import animalcule.core.Memory;
import animalcule.core.Numbers;
import animalcule.core.Picks;
import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Particles in id order: the form in which they are made, edited, measured and saved. Never changed once filled. */
@SuppressWarnings("ArrayRecordComponent") // Millions of particles cannot be boxed.
record Population(int[] id, float[] x, float[] y, int[] heading) {
    static final int MOST_PARTICLES = 500_000_000;

    /** What the engine and a census hold together, with room for one copy in passing. */
    private static final int BYTES_PER_PARTICLE = 90;

    /** Room for {@code count} particles, with ids counting up from {@code firstId}. */
    static Population blank(int firstId, int count) {
        return new Population(
                IntStream.range(firstId, firstId + count).toArray(),
                new float[count],
                new float[count],
                new int[count]);
    }

    /** Throws unless that many particles fit. {@code cause} says what asked for them. */
    static void requireRoom(double count, String cause) {
        Supplier<String> job = () -> Numbers.rounded(count, 3) + " particles (" + cause + ")";
        Memory.require(count * BYTES_PER_PARTICLE, job);
        if (count > MOST_PARTICLES) {
            throw new BadInputException(
                    job.get() + " are more than the limit of " + Numbers.grouped(MOST_PARTICLES) + ".");
        }
    }

    int count() {
        return id.length;
    }

    /** The particles whose rank passes the test. */
    Population keep(IntPredicate test) {
        int[] kept = IntStream.range(0, count()).filter(test).toArray();
        return new Population(Picks.of(id, kept), Picks.of(x, kept), Picks.of(y, kept), Picks.of(heading, kept));
    }

    /** These particles and newer ones. */
    Population plus(Population newer) {
        return new Population(
                Ints.concat(id, newer.id),
                Floats.concat(x, newer.x),
                Floats.concat(y, newer.y),
                Ints.concat(heading, newer.heading));
    }

    /** The place in id order of the particle with that id. */
    int rankOf(int wanted) {
        int rank = Arrays.binarySearch(id, wanted);
        if (rank < 0) {
            throw new BadInputException("There is no particle with id " + wanted + ".");
        }
        return rank;
    }
}
