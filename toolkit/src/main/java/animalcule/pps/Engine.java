package animalcule.pps;

import animalcule.core.Candidates;
import animalcule.core.CellSort;
import animalcule.core.CounterRandom;
import animalcule.core.Kernel;
import animalcule.core.Pcg32;
import animalcule.core.StoppedException;
import animalcule.core.Workers;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** Steps a swarm: sense, turn and move, sort. A step allocates nothing, and a stopped step changes nothing. */
final class Engine {
    /** With fewer particles to a thread, waiting for each other costs more than sharing saves. */
    private static final int LEAST_PER_THREAD = 2 * CellSort.CHUNK;

    private static final long ORDER_STREAM = 1;

    private final Swarm swarm;
    private final MotionLaw law;
    private final PpsKernel kernel;
    private final Chunk[] chunks;
    private final IntConsumer stepPart = this::stepPart;
    private final Pcg32 shuffler = new Pcg32(0, ORDER_STREAM);

    /** In random order, the slots in the order of their turns. */
    private final int[] turns;

    private Thread caller = Thread.currentThread();
    private long stepSeed;

    Engine(Swarm swarm, MotionLaw law, Kernel kernel, int threads) {
        this.swarm = swarm;
        this.law = law;
        this.kernel = PpsKernel.of(kernel);
        chunks = new Chunk[Math.max(1, Math.min(threads, swarm.count / LEAST_PER_THREAD))];
        Arrays.setAll(chunks, part -> new Chunk(swarm.count, this.kernel.lanes()));
        turns = new int[law.order() == Order.RANDOM ? swarm.count : 0];
    }

    void step(long seed, long step) {
        stepSeed = CounterRandom.derive(seed, step);
        caller = Thread.currentThread();
        swarm.reach(law.reach());
        if (law.order() == Order.RANDOM) {
            moveOneAtATime();
            swarm.commit(1);
        } else {
            Workers.run(chunks.length, stepPart);
            swarm.commit(chunks.length);
        }
    }

    /** How many others are within {@code radius} of each particle, in id order. */
    int[] countNeighbors(float radius) {
        return count(radius, chunk -> chunk.neighbors);
    }

    /** How many of each particle's neighbors are on its right, in id order. */
    int[] countRight() {
        return count(law.radius(), chunk -> chunk.right);
    }

    private int[] count(float radius, Function<Chunk, int[]> tally) {
        caller = Thread.currentThread();
        swarm.reach(Math.max(radius, law.reach()));
        int[] counts = new int[swarm.count];
        Workers.run(chunks.length, part -> {
            Chunk chunk = chunks[part];
            int[] sensed = tally.apply(chunk);
            for (int index = firstChunk(part); index < firstChunk(part + 1); index++) {
                sense(chunk, index, radius);
                for (int slot = chunk.from; slot < chunk.to; slot++) {
                    counts[swarm.rank(slot)] = sensed[slot - chunk.from];
                }
            }
        });
        return counts;
    }

    private void stepPart(int part) {
        Chunk chunk = chunks[part];
        for (int index = firstChunk(part); index < firstChunk(part + 1); index++) {
            sense(chunk, index, law.radius());
            if (law.noiseDegrees() > 0) {
                drawNoise(chunk);
            }
            kernel.move(swarm.now, swarm.torus, law, chunk, swarm.next);
            swarm.locate(index);
        }
    }

    private void sense(Chunk chunk, int index, float radius) {
        if (caller.isInterrupted()) {
            throw new StoppedException();
        }
        chunk.select(index, swarm.count, radius);
        kernel.sense(swarm.now, swarm.torus, swarm.grid(), chunk);
    }

    private void drawNoise(Chunk chunk) {
        for (int slot = chunk.from; slot < chunk.to; slot++) {
            chunk.noise[slot - chunk.from] = law.noise(stepSeed, swarm.id(slot));
        }
    }

    private int firstChunk(int part) {
        return Workers.boundary(part, chunks.length, CellSort.chunks(swarm.count));
    }

    private void moveOneAtATime() {
        shuffleTurns();
        swarm.copyToNext();
        for (int from = 0; from < turns.length; from += CellSort.CHUNK) {
            StoppedException.throwIfInterrupted();
            takeTurns(from, Math.min(turns.length, from + CellSort.CHUNK));
        }
        swarm.locateAll();
    }

    private void takeTurns(int from, int to) {
        Particles particles = swarm.next;
        Candidates candidates = chunks[0].candidates;
        for (int i = from; i < to; i++) {
            int slot = turns[i];
            candidates.find(swarm.grid(), particles.x[slot], particles.y[slot]);
            long sensed = kernel.senseOne(particles, swarm.torus, candidates, law.radius(), slot);
            int turn = law.turn(PpsKernel.neighbors(sensed), PpsKernel.right(sensed));
            int noise = law.noiseDegrees() > 0 ? law.noise(stepSeed, swarm.id(slot)) : 0;
            PpsScalarKernel.moveOne(particles, swarm.torus, law, slot, turn + noise, particles);
        }
    }

    /** Fisher and Yates's shuffle, starting from id order. */
    private void shuffleTurns() {
        for (int slot = 0; slot < turns.length; slot++) {
            turns[swarm.rank(slot)] = slot;
        }
        shuffler.reset(stepSeed, ORDER_STREAM);
        for (int i = turns.length - 1; i > 0; i--) {
            int j = shuffler.nextInt(i + 1);
            int swapped = turns[i];
            turns[i] = turns[j];
            turns[j] = swapped;
        }
    }
}
