package animalcule.core;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tracks a long call. Only a thread's outermost call is shown, and only once it has run for a moment. */
public final class Progress implements AutoCloseable {
    private static final long QUIET_NANOS = 700_000_000;
    private static final long UPDATE_NANOS = 250_000_000;
    private static final ThreadLocal<@Nullable Progress> OUTERMOST = new ThreadLocal<>();
    private static final ThreadLocal<@Nullable Bar> OWN_BAR = new ThreadLocal<>();
    private static volatile @Nullable Supplier<Bar> bars;

    /** Where one call's progress is shown. */
    public interface Bar {
        void show(double share, String text);

        void remove();
    }

    private final String task;
    private final long total;
    private final boolean outermost = OUTERMOST.get() == null;
    private final @Nullable Supplier<Bar> ownBar = Optional.ofNullable(OWN_BAR.get())
            .<Supplier<Bar>>map(own -> () -> own)
            .orElse(null);
    private final long started = System.nanoTime();
    private long nextUpdate = started + QUIET_NANOS;
    private long done;
    private @Nullable Bar bar;

    private Progress(String task, long total) {
        this.task = task;
        this.total = total;
    }

    /** Sets where progress is shown from now on; null for nowhere. */
    public static void showOn(@Nullable Supplier<Bar> source) {
        bars = source;
    }

    /** For a thread that has a place of its own to show progress. */
    public static void showOnThisThread(Bar bar) {
        OWN_BAR.set(bar);
    }

    /** For a thread that works on behalf of another, which shows the progress of both. */
    public static void hideOnThisThread() {
        OUTERMOST.set(new Progress("", 0));
    }

    public static Progress begin(String task, long total) {
        Progress progress = new Progress(task, total);
        if (progress.outermost) {
            OUTERMOST.set(progress);
        }
        return progress;
    }

    public void advance(long amount) {
        done += amount;
        Supplier<Bar> source = ownBar == null ? bars : ownBar;
        if (!outermost || source == null || done == 0) {
            return;
        }
        long now = System.nanoTime();
        if (now - nextUpdate >= 0) {
            nextUpdate = now + UPDATE_NANOS;
            if (bar == null) {
                bar = source.get();
            }
            bar.show((double) done / total, describe(task, done, total, (now - started) / 1e9));
        }
    }

    static String describe(String task, long done, long total, double secondsSoFar) {
        long left = (long) Math.ceil(secondsSoFar * (total - done) / done);
        String time = left < 90
                ? left + " s"
                : left < 5400 ? (left + 30) / 60 + " min" : Numbers.rounded(left / 3600.0, 2) + " h";
        return task + ": " + Numbers.grouped(done) + " of " + Numbers.grouped(total) + ", " + time + " left";
    }

    @Override
    public void close() {
        if (outermost) {
            OUTERMOST.remove();
        }
        if (bar != null) {
            bar.remove();
        }
    }
}
