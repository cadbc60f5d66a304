package animalcule.particlelife;

import animalcule.core.CellSort;
import animalcule.core.Kernel;
import animalcule.core.Origin;
import animalcule.core.StoppedException;
import animalcule.core.Torus;
import animalcule.core.Workers;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Steps a crowd: sort, sum the pulls, move. A step allocates nothing, and a stopped or refused one changes nothing. */
final class LifeEngine {
    /** With fewer particles to a thread, waiting for each other costs more than sharing saves. */
    private static final int LEAST_PER_THREAD = 2 * Batch.SIZE;

    private final PairLaw law;
    private final Motion motion;
    private final Magnet magnet;
    private final LifeKernel kernel;
    private final Sorted sorted;
    private final Batch[] batches;
    private final int[] runaways;
    private final AtomicInteger nextBatch = new AtomicInteger();
    private final IntConsumer fillPart = this::fillPart;
    private final IntConsumer sumPart = this::sumPart;
    private final IntConsumer movePart = this::movePart;

    private Crowd now;
    private Crowd next;
    private boolean located;
    private Thread caller = Thread.currentThread();

    /** Takes the crowd's arrays over. */
    LifeEngine(Crowd crowd, Origin origin, SampledCurve curve, Magnet magnet, Kernel kernel, int threads) {
        int count = crowd.count();
        Torus torus = LifeParameters.torus(origin.settings());
        law = new PairLaw(origin.matrix(), origin.settings().get(LifeParameters.RADIUS), curve);
        motion = new Motion(torus, origin.settings());
        this.magnet = magnet;
        this.kernel = LifeKernel.of(kernel);
        sorted = new Sorted(torus, count, law.radius);
        batches = new Batch[Math.max(1, Math.min(threads, count / LEAST_PER_THREAD))];
        Arrays.setAll(batches, part -> new Batch(law.species, this.kernel.lanes()));
        runaways = new int[batches.length];
        now = crowd;
        next = new Crowd(new float[count], new float[count], new float[count], new float[count], crowd.species());
    }

    /** The crowd after the step. The one before it is reused. */
    Crowd step(long step) {
        caller = Thread.currentThread();
        if (!located) {
            sorted.sort.locateAll(now.x(), now.y());
        }
        sorted.sort.sort(1);
        Workers.run(batches.length, fillPart);
        nextBatch.set(0);
        Workers.run(batches.length, sumPart);
        located = false;
        Workers.run(batches.length, movePart);
        for (int id : runaways) {
            if (id >= 0) {
                throw motion.refusal(next, id, step);
            }
        }
        located = true;
        Crowd spare = now;
        now = next;
        next = spare;
        return now;
    }

    private void fillPart(int part) {
        sorted.fill(
                now,
                Workers.boundary(part, batches.length, sorted.count),
                Workers.boundary(part + 1, batches.length, sorted.count));
    }

    private void sumPart(int part) {
        Batch batch = batches[part];
        while ((batch.from = nextBatch.getAndAdd(Batch.SIZE)) < sorted.count) {
            if (caller.isInterrupted()) {
                throw new StoppedException();
            }
            batch.to = Math.min(sorted.count, batch.from + Batch.SIZE);
            sum(batch);
            System.arraycopy(batch.sumX, 0, sorted.pullX, batch.from, batch.to - batch.from);
            System.arraycopy(batch.sumY, 0, sorted.pullY, batch.from, batch.to - batch.from);
            magnet.addTo(sorted, law.radius, batch.from, batch.to);
        }
    }

    private void sum(Batch batch) {
        if (!sorted.grid.isRoomy()) {
            LifeScalarKernel.sumNearestImages(sorted, law, batch);
            return;
        }
        batch.blocks.beginChunk(sorted.grid, sorted.x, sorted.y, batch.from, batch.to);
        int slot = batch.from;
        while (slot < batch.to) {
            slot = batch.blocks.planRow(sorted.grid, slot);
            kernel.sumRow(sorted, law, batch);
        }
    }

    private void movePart(int part) {
        int chunks = CellSort.chunks(sorted.count);
        runaways[part] = -1;
        for (int chunk = Workers.boundary(part, batches.length, chunks);
                chunk < Workers.boundary(part + 1, batches.length, chunks) && runaways[part] < 0;
                chunk++) {
            int from = chunk * CellSort.CHUNK;
            runaways[part] = motion.move(now, sorted, from, Math.min(sorted.count, from + CellSort.CHUNK), next);
            sorted.sort.locate(next.x(), next.y(), chunk);
        }
    }
}
