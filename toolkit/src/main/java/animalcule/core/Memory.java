package animalcule.core;

import com.google.common.base.Throwables;
import java.util.function.Supplier;

/** Refuses a job that cannot fit, before any of it is allocated. */
public final class Memory {
    /** Below this, asking costs more than it saves. */
    private static final double TRIFLE = 8e6;

    private Memory() {}

    /** Throws unless {@code bytes} are free. {@code job} names what needs them, as the subject of a sentence. */
    public static void require(double bytes, Supplier<String> job) {
        if (bytes < TRIFLE || bytes <= free()) {
            return;
        }
        if (bytes < Runtime.getRuntime().maxMemory()) {
            System.gc();
        }
        if (bytes > free()) {
            throw new BadInputException(
                    job.get() + " would need " + Numbers.bytes(bytes) + " of memory, and "
                            + Numbers.bytes((double) free()) + " is free.",
                    new OutOfMemoryError());
        }
    }

    /** For a file that takes far more than its size suggests. What was read of it is garbage by now, so work can go on. */
    public static BadInputException ranOutReading(OutOfMemoryError failure) {
        return new BadInputException(
                "Reading it would need more than the "
                        + Numbers.bytes((double) Runtime.getRuntime().maxMemory()) + " of memory that there is.",
                failure);
    }

    /** Whether a job failed, or was refused, for lack of memory. */
    public static boolean isShortage(Throwable failure) {
        return Throwables.getRootCause(failure) instanceof OutOfMemoryError;
    }

    private static long free() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.maxMemory() - (runtime.totalMemory() - runtime.freeMemory());
    }
}
