package animalcule.experiment;

import animalcule.core.Numbers;
import animalcule.core.Progress;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;

/** Makes a sweep's runs, one to a thread, and hands each result to the calling thread as it ends. */
final class Crew<S extends Simulation> {
    private static final Duration TICK = Duration.ofMillis(100);

    /** A user's lambda may ignore the stop. Its thread is then left behind, and its result unused. */
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(1);

    private final Design<S> design;
    private final Protocol<S> protocol;
    private final List<String> columns;
    private final int threads;

    Crew(Design<S> design, Protocol<S> protocol, List<String> columns, int threads) {
        this.design = design;
        this.protocol = protocol;
        this.columns = columns;
        this.threads = threads;
    }

    /** Returns when all are done, or soon after a stop, with the thread still interrupted. */
    void run(List<Integer> runs, Consumer<RunResult> ended) {
        // Whether a run fails must not depend on its neighbors, so those that ran short of memory are made again alone.
        share(share(runs, Math.min(threads, runs.size()), ended), 1, ended);
    }

    /** Returns the runs that were short of memory while others ran. */
    @CanIgnoreReturnValue
    private List<Integer> share(List<Integer> runs, int hands, Consumer<RunResult> ended) {
        if (runs.isEmpty() || Thread.currentThread().isInterrupted()) {
            return List.of();
        }
        Queue<Integer> waiting = new ConcurrentLinkedQueue<>(runs);
        Queue<Integer> crowdedOut = new ConcurrentLinkedQueue<>();
        BlockingQueue<Optional<RunResult>> results = new LinkedBlockingQueue<>();
        LongAdder steps = new LongAdder();
        ExecutorService pool = Executors.newFixedThreadPool(
                hands,
                new ThreadFactoryBuilder()
                        .setDaemon(true)
                        .setNameFormat("animalcule-sweep-%d")
                        .build());
        List<Future<?>> jobs = new ArrayList<>();
        for (int hand = 0; hand < hands; hand++) {
            jobs.add(pool.submit(() -> {
                try {
                    Progress.hideOnThisThread();
                    for (Integer run = waiting.poll(); run != null; run = waiting.poll()) {
                        Protocol.Course course = make(run, Math.max(1, threads / hands), steps);
                        if (course.outOfMemory() && hands > 1) {
                            crowdedOut.add(run);
                        } else {
                            results.add(Optional.of(result(run, course)));
                        }
                    }
                } finally {
                    results.add(Optional.empty());
                }
            }));
        }
        try {
            collect(results, hands, runs.size(), steps, ended);
            jobs.forEach(Futures::getUnchecked);
        } catch (InterruptedException stop) {
            pool.shutdownNow();
            var unused = Uninterruptibles.awaitTerminationUninterruptibly(pool, TIME_TO_STOP);
            List.copyOf(results).forEach(result -> result.ifPresent(ended));
            Thread.currentThread().interrupt();
        } finally {
            pool.shutdownNow();
        }
        return List.copyOf(crowdedOut);
    }

    /** Each hand sends an empty result when it has no more. */
    private void collect(
            BlockingQueue<Optional<RunResult>> results, int hands, int runs, LongAdder steps, Consumer<RunResult> ended)
            throws InterruptedException {
        long total = (long) Math.max(1, (double) runs * protocol.limit());
        try (Progress progress = Progress.begin("Steps of " + Numbers.counted(runs, "run"), total)) {
            int working = hands;
            while (working > 0) {
                Optional<RunResult> result = results.poll(TICK.toMillis(), TimeUnit.MILLISECONDS);
                if (result != null) {
                    result.ifPresent(ended);
                    working -= result.isEmpty() ? 1 : 0;
                }
                progress.advance(steps.sumThenReset());
            }
        }
    }

    private Protocol.Course make(int run, int threadsEach, LongAdder steps) {
        StoppedException.throwIfInterrupted();
        return protocol.run(
                () -> {
                    S simulation = design.start(run);
                    simulation.threads(threadsEach);
                    return simulation;
                },
                columns,
                steps::add);
    }

    private RunResult result(int run, Protocol.Course course) {
        return new RunResult(
                run,
                design.values(run),
                design.seed(run),
                course.outcome(),
                course.error(),
                course.steps(),
                course.values());
    }
}
