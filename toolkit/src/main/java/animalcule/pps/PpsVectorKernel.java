package animalcule.pps;

import static animalcule.core.PortableMath.ROUNDER;
import static java.lang.Float.floatToRawIntBits;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LSHR;

import animalcule.core.Angles;
import animalcule.core.Axis;
import animalcule.core.Blocks;
import animalcule.core.Candidates;
import animalcule.core.CellGrid;
import animalcule.core.Lanes;
import animalcule.core.SineVectorKernel;
import animalcule.core.Torus;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The rule on the Vector API, bit for bit as in {@link PpsScalarKernel}.
 *
 * <p>No method here takes or returns a vector. The JIT may decline to inline one, and then every vector is boxed on the
 * heap and the loop is six times slower. Masks are never cast, which is slow on NEON.
 */
final class PpsVectorKernel implements PpsKernel {
    private static final VectorShape SHAPE =
            VectorShape.forBitSize(Lanes.bits(FloatVector.SPECIES_PREFERRED.vectorBitSize()));

    private static final VectorSpecies<Float> FLOATS = SHAPE.withLanes(float.class);
    private static final VectorSpecies<Integer> INTS = SHAPE.withLanes(int.class);
    private static final int LANES = FLOATS.length();
    private static final int[] LANE_NUMBERS = IntStream.range(0, LANES).toArray();

    /** One int tallies N in its low half and R in its high half. */
    private static final int MOST_IN_TALLY = 0xffff;

    /**
     * A stride that the JIT cannot see through. It would unroll these short loops, and each of the extra loops that it
     * then needs for the remainder ends in a mispredicted branch: about a tenth of a step's time.
     */
    private static final int[] HIDDEN_ONE = {1};

    @Override
    public int lanes() {
        return LANES;
    }

    /** Each lane holds a particle of one row, and the candidates are broadcast to all lanes in turn. */
    @Override
    public void sense(Particles particles, Torus torus, CellGrid grid, Chunk chunk) {
        if (!grid.isRoomy()) {
            PpsKernel.super.sense(particles, torus, grid, chunk);
            return;
        }
        face(particles.heading, chunk);

        chunk.blocks.beginChunk(grid, particles.x, particles.y, chunk.from, chunk.to);
        int slot = chunk.from;
        while (slot < chunk.to) {
            slot = chunk.blocks.planRow(grid, slot);
            if (chunk.blocks.hasMoreCandidatesThan(MOST_IN_TALLY)) {
                PpsKernel.super.sense(particles, torus, grid, chunk);
                return;
            }
            senseRow(particles, chunk);
        }
    }

    /** Lanes beyond the end of the row count nonsense, which the next row overwrites. */
    private static void senseRow(Particles particles, Chunk chunk) {
        float[] xs = particles.x;
        float[] ys = particles.y;
        Blocks blocks = chunk.blocks;
        int stride = HIDDEN_ONE[0];
        FloatVector radiusSquared = FloatVector.broadcast(FLOATS, chunk.radius * chunk.radius);
        // What a candidate adds to the tally: ints, blended as floats so that no mask is cast.
        FloatVector nothing = FloatVector.zero(FLOATS);
        FloatVector leftNeighbor = IntVector.broadcast(INTS, 1).reinterpretAsFloats();
        FloatVector rightNeighbor = IntVector.broadcast(INTS, 1 << 16 | 1).reinterpretAsFloats();
        for (int block = 0; block < blocks.end(); block = Blocks.next(block)) {
            int slot = blocks.slot(block);
            int i = slot - chunk.from;
            FloatVector x = FloatVector.fromArray(FLOATS, xs, slot).add(blocks.shiftX(block));
            FloatVector y = FloatVector.fromArray(FLOATS, ys, slot).add(blocks.shiftY(block));
            FloatVector cos = FloatVector.fromArray(FLOATS, chunk.cos, i);
            FloatVector sin = FloatVector.fromArray(FLOATS, chunk.sin, i);
            IntVector tally = IntVector.zero(INTS);
            int nextFrom = blocks.from(block, 0);
            int nextTo = blocks.to(block, 0);
            for (int run = 0; run < Blocks.RUNS; run += stride) {
                int other = nextFrom;
                int end = nextTo;
                // Read ahead, so that the next run can start at once when this one ends in a mispredicted branch.
                nextFrom = blocks.from(block, run + 1);
                nextTo = blocks.to(block, run + 1);
                for (; other < end; other += stride) {
                    // Broadcast as ints, which the JIT does straight from memory.
                    FloatVector dx = IntVector.broadcast(INTS, floatToRawIntBits(xs[other]))
                            .reinterpretAsFloats()
                            .sub(x);
                    FloatVector dy = IntVector.broadcast(INTS, floatToRawIntBits(ys[other]))
                            .reinterpretAsFloats()
                            .sub(y);
                    VectorMask<Float> near = dx.mul(dx).add(dy.mul(dy)).lt(radiusSquared);
                    VectorMask<Float> onRight = sin.mul(dx).lt(cos.mul(dy));
                    tally = tally.add(nothing.blend(leftNeighbor.blend(rightNeighbor, onRight), near)
                            .reinterpretAsInts());
                }
            }
            IntVector neighbors = tally.and(MOST_IN_TALLY);
            IntVector right = tally.lanewise(LSHR, 16);
            if (blocks.isUnshifted(block)) {
                neighbors.sub(1).intoArray(chunk.neighbors, i); // Each particle has found itself.
                right.intoArray(chunk.right, i);
            } else {
                neighbors.add(IntVector.fromArray(INTS, chunk.neighbors, i)).intoArray(chunk.neighbors, i);
                right.add(IntVector.fromArray(INTS, chunk.right, i)).intoArray(chunk.right, i);
            }
        }
    }

    /** Here the lanes hold the candidates. Integer sums are the same in any order. */
    @Override
    public long senseOne(Particles particles, Torus torus, Candidates candidates, float radius, int slot) {
        FloatVector x = FloatVector.broadcast(FLOATS, particles.x[slot]);
        FloatVector y = FloatVector.broadcast(FLOATS, particles.y[slot]);
        FloatVector cos = FloatVector.broadcast(FLOATS, Angles.cos(particles.heading[slot]));
        FloatVector sin = FloatVector.broadcast(FLOATS, Angles.sin(particles.heading[slot]));
        IntVector neighbors = IntVector.zero(INTS);
        IntVector right = IntVector.zero(INTS);
        int run = 0;
        int other = candidates.from(0);
        while (run < candidates.runs()) {
            int end = candidates.to(run);
            FloatVector otherX = FloatVector.fromArray(FLOATS, particles.x, other);
            FloatVector otherY = FloatVector.fromArray(FLOATS, particles.y, other);
            FloatVector lapsX =
                    otherX.sub(x).mul(torus.x().inverse()).add(ROUNDER).sub(ROUNDER);
            FloatVector lapsY =
                    otherY.sub(y).mul(torus.y().inverse()).add(ROUNDER).sub(ROUNDER);
            FloatVector dx = otherX.sub(x.add(lapsX.mul(torus.width())));
            FloatVector dy = otherY.sub(y.add(lapsY.mul(torus.height())));
            IntVector negativeIfNear =
                    dx.mul(dx).add(dy.mul(dy)).sub(radius * radius).reinterpretAsInts();
            IntVector negativeIfRight = sin.mul(dx).sub(cos.mul(dy)).add(0f).reinterpretAsInts();
            IntVector negativeIfInRun =
                    IntVector.fromArray(INTS, LANE_NUMBERS, 0).add(other - end);
            IntVector negativeIfCounted = negativeIfNear.and(negativeIfInRun);
            neighbors = neighbors.add(negativeIfCounted.lanewise(LSHR, 31));
            right = right.add(negativeIfCounted.and(negativeIfRight).lanewise(LSHR, 31));
            // On to the next vector, or the next run, without a branch for the CPU to guess.
            int goesOn = (other + LANES - end) >> 31;
            run += 1 + goesOn;
            other = ((other + LANES) & goesOn) | (candidates.from(run) & ~goesOn);
        }
        return PpsKernel.pack(neighbors.reduceLanes(VectorOperators.ADD) - 1, right.reduceLanes(VectorOperators.ADD));
    }

    /** Chunks begin at multiples of the lane count, so only the last runs over, into the padding. */
    @Override
    public void move(Particles particles, Torus torus, MotionLaw law, Chunk chunk, Particles next) {
        turn(particles.heading, law, chunk, next.heading);
        face(next.heading, chunk);
        advance(particles.x, torus.x(), law.speed(), chunk, chunk.cos, next.x);
        advance(particles.y, torus.y(), law.speed(), chunk, chunk.sin, next.y);
    }

    private static void turn(int[] heading, MotionLaw law, Chunk chunk, int[] next) {
        for (int i = 0, from = chunk.from, size = chunk.to - from; i < size; i += LANES) {
            IntVector neighbors = IntVector.fromArray(INTS, chunk.neighbors, i);
            IntVector right = IntVector.fromArray(INTS, chunk.right, i);
            IntVector sign = right.add(right).sub(neighbors).max(-1).min(1);
            IntVector turn = neighbors.mul(sign).mul(law.beta()).add(law.alpha());
            IntVector.fromArray(INTS, heading, from + i)
                    .add(turn)
                    .add(IntVector.fromArray(INTS, chunk.noise, i))
                    .intoArray(next, from + i);
        }
    }

    private static void face(int[] heading, Chunk chunk) {
        SineVectorKernel.sines(heading, chunk.from, chunk.to - chunk.from, 0, chunk.sin);
        SineVectorKernel.sines(heading, chunk.from, chunk.to - chunk.from, Angles.QUARTER_TURN, chunk.cos);
    }

    /** {@link Axis#move} along one axis. */
    private static void advance(
            float[] position, Axis axis, float speed, Chunk chunk, float[] direction, float[] next) {
        float length = axis.length();
        for (int i = 0, from = chunk.from, size = chunk.to - from; i < size; i += LANES) {
            FloatVector by = FloatVector.fromArray(FLOATS, direction, i).mul(speed);
            FloatVector laps = by.mul(axis.inverse()).add(ROUNDER).sub(ROUNDER);
            FloatVector moved =
                    FloatVector.fromArray(FLOATS, position, from + i).add(by.sub(laps.mul(length)));
            FloatVector raised = moved.blend(moved.add(length), moved.lt(0f));
            raised.blend(raised.sub(length), raised.compare(GE, length)).intoArray(next, from + i);
        }
    }
}
