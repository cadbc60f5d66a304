package animalcule.core;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the parts of a step on all cores, allocating nothing. A step lasts microseconds, less than it takes to wake a
 * thread, so helpers spin briefly before they sleep. The JDK's pools do neither.
 */
public final class Workers {
    private static final long SPIN_NANOS = 100_000;
    private static final int SPINS_BEFORE_YIELD = 2_000;
    private static final Thread[] HELPERS = new Thread[Runtime.getRuntime().availableProcessors() - 1];
    private static final AtomicBoolean TAKEN = new AtomicBoolean();
    private static final AtomicInteger UNCLAIMED = new AtomicInteger();
    private static final AtomicInteger UNFINISHED = new AtomicInteger();
    private static final AtomicReference<@Nullable Throwable> FAILURE = new AtomicReference<>();
    private static volatile @Nullable IntConsumer task;

    private Workers() {}

    /** Calls {@code job} once for each part from 0. While another caller has the helpers, this one works alone. */
    public static void run(int parts, IntConsumer job) {
        if (parts < 2 || !TAKEN.compareAndSet(false, true)) {
            for (int part = 0; part < parts; part++) {
                job.accept(part);
            }
            return;
        }
        Throwable failure;
        try {
            share(parts, job);
        } finally {
            failure = FAILURE.getAndSet(null);
            task = null;
            TAKEN.set(false);
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw (RuntimeException) failure;
        }
    }

    /** Where part {@code part} of {@code parts} begins among {@code size} items. */
    public static int boundary(int part, int parts, int size) {
        return (int) ((long) size * part / parts);
    }

    private static void share(int parts, IntConsumer job) {
        task = job;
        UNFINISHED.set(parts);
        // The caller always takes the last part, so each core keeps the same particles in its cache.
        UNCLAIMED.set(parts - 1);
        for (int i = 0; i < Math.min(parts - 1, HELPERS.length); i++) {
            LockSupport.unpark(helper(i));
        }
        finish(parts - 1);
        claimParts();
        for (int spins = 0; UNFINISHED.get() > 0; spins = Math.min(spins + 1, SPINS_BEFORE_YIELD)) {
            if (spins < SPINS_BEFORE_YIELD) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(1);
            }
        }
    }

    private static boolean claimParts() {
        boolean worked = false;
        for (int left = UNCLAIMED.get(); left > 0; left = UNCLAIMED.get()) {
            if (UNCLAIMED.compareAndSet(left, left - 1)) {
                finish(left - 1);
                worked = true;
            }
        }
        return worked;
    }

    private static void finish(int part) {
        try {
            Objects.requireNonNull(task).accept(part);
        } catch (RuntimeException | Error failure) {
            FAILURE.compareAndSet(null, failure);
        } finally {
            UNFINISHED.decrementAndGet();
        }
    }

    private static Thread helper(int index) {
        if (HELPERS[index] == null) {
            HELPERS[index] = new Thread(Workers::help, "animalcule-worker-" + index);
            HELPERS[index].setDaemon(true);
            HELPERS[index].start();
        }
        return HELPERS[index];
    }

    private static void help() {
        long lastWork = System.nanoTime();
        while (true) {
            if (claimParts()) {
                lastWork = System.nanoTime();
            } else if (System.nanoTime() - lastWork < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                LockSupport.park();
                lastWork = System.nanoTime();
            }
        }
    }
}
