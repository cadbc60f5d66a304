package animalcule.media;

import animalcule.core.Memory;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Compresses frames on other threads while the caller simulates and paints, and writes them in order. It holds only a few. */
final class Pipeline implements AutoCloseable {
    private static final int MOST_THREADS = 8;

    /** A frame's pixels, and what its encoder needs. */
    private static final int BYTES_PER_PIXEL = 24;

    /** A frame under way, with the buffer and the encoder that it has to itself. */
    @SuppressWarnings("ArrayRecordComponent") // Pixels cannot be boxed.
    private record Slot(int[] pixels, Movie.Encoder encoder, Future<ByteBuffer> result) {}

    private final Movie movie;
    private final int depth;
    private final ExecutorService pool;
    private final Deque<Slot> slots = new ArrayDeque<>();

    Pipeline(Movie movie, Movie.Plan plan) {
        double bytesEach = (double) BYTES_PER_PIXEL * plan.width() * plan.height();
        Memory.require(bytesEach, () -> "An animation of size " + plan.width() + "x" + plan.height());
        int threads = Math.min(MOST_THREADS, Simulation.allCores());
        this.movie = movie;
        depth = (int) Math.max(1, Math.min(threads + 1, Runtime.getRuntime().maxMemory() / (4 * bytesEach)));
        pool = Executors.newFixedThreadPool(
                threads,
                new ThreadFactoryBuilder()
                        .setDaemon(true)
                        .setNameFormat("animalcule-encoder-%d")
                        .build());
    }

    void add(int[] frame) throws IOException {
        Slot free = slots.size() < depth ? null : writeOldest();
        int[] pixels = free == null ? new int[frame.length] : free.pixels;
        Movie.Encoder encoder = free == null ? movie.newEncoder() : free.encoder;
        System.arraycopy(frame, 0, pixels, 0, frame.length);
        slots.add(new Slot(pixels, encoder, pool.submit(() -> encoder.encode(pixels))));
    }

    void finish() throws IOException {
        while (!slots.isEmpty()) {
            writeOldest();
        }
        movie.finish();
    }

    @CanIgnoreReturnValue
    private Slot writeOldest() throws IOException {
        Slot slot = slots.remove();
        try {
            movie.add(slot.result.get());
            return slot;
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            throw new StoppedException();
        } catch (ExecutionException failure) {
            Throwable cause = Objects.requireNonNull(failure.getCause());
            Throwables.throwIfUnchecked(cause);
            throw new IOException(cause.getMessage(), failure);
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
