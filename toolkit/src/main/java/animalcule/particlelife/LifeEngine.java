package animalcule.particlelife;

import animalcule.core.Kernel;
import animalcule.core.Origin;
import animalcule.core.StoppedException;
import animalcule.core.Torus;
import animalcule.core.Workers;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.IntConsumer;

/** Steps a crowd: sum the pulls, move, sort. A step allocates nothing, and a stopped or refused one changes nothing. */
final class LifeEngine {
    /** With fewer particles to a thread, waiting for each other costs more than sharing saves. */
    private static final int LEAST_PER_THREAD = 2 * Batch.SIZE;

    /** Ints between two threads' counters, so that they share no cache line. */
    private static final int APART = 32;

    private final PairLaw law;
    private final Motion motion;
    private final Magnet magnet;
    private final LifeKernel kernel;
    private final Sorted sorted;
    private final Batch[] batches;

    /** For each thread's share of the slots, the first that nobody has taken. */
    private final AtomicIntegerArray untaken;

    private final IntConsumer stepPart = this::stepPart;
    private Thread caller = Thread.currentThread();

    LifeEngine(Crowd crowd, Origin origin, SampledCurve curve, Magnet magnet, Kernel kernel, int threads) {
        Torus torus = LifeParameters.torus(origin.settings());
        law = new PairLaw(origin.matrix(), origin.settings().get(LifeParameters.RADIUS), curve);
        motion = new Motion(torus, origin.settings());
        this.magnet = magnet;

        batches = new Batch[Math.max(1, Math.min(threads, crowd.count() / LEAST_PER_THREAD))];

        untaken = new AtomicIntegerArray(batches.length * APART);
        sorted = new Sorted(torus, crowd, law.radius, batches.length);
        this.kernel = LifeKernel.of(law.isTabled() && !sorted.grid.isRoomy() ? Kernel.SCALAR : kernel);
        Arrays.setAll(batches, part -> new Batch(law.species, this.kernel.lanes()));
    }

    void step(long step) {
        caller = Thread.currentThread();
        for (int part = 0; part < batches.length; part++) {
            untaken.set(part * APART, Workers.boundary(part, batches.length, sorted.count));
            batches[part].ranAway = false;
        }
        Workers.run(batches.length, stepPart);
        for (Batch batch : batches) {
            if (batch.ranAway) {
                throw motion.refusal(sorted, step);
            }
        }
        sorted.commit();
    }

    void copyTo(Crowd crowd) {
        sorted.copyTo(crowd);
    }

    /** A thread works through its own share, and then helps with the others', since a clump can make one far slower. */
    private void stepPart(int part) {
        Batch batch = batches[part];
        for (int turn = 0; turn < batches.length; turn++) {
            int share = (part + turn) % batches.length;
            int end = Workers.boundary(share + 1, batches.length, sorted.count);
            while ((batch.from = untaken.getAndAdd(share * APART, Batch.SIZE)) < end) {
                if (caller.isInterrupted()) {
                    throw new StoppedException();
                }
                batch.to = Math.min(end, batch.from + Batch.SIZE);
                sum(batch);
                magnet.addTo(sorted, law.radius, batch);
                motion.move(sorted, batch);
            }
        }
    }

    private void sum(Batch batch) {
        batch.blocks.beginChunk(sorted.grid, sorted.x, sorted.y, batch.from, batch.to);
        int slot = batch.from;
        while (slot < batch.to) {
            slot = batch.blocks.planRow(sorted.grid, slot);
            kernel.sumRow(sorted, law, batch);
        }
    }
}
