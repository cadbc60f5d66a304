package animalcule.pps;

import static animalcule.core.PortableMath.ROUNDER;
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
import com.google.common.primitives.Floats;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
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
    private static final float[] ZEROS_THEN_INFINITIES = Floats.toArray(IntStream.range(0, 2 * LANES)
            .mapToObj(i -> i < LANES ? 0 : Float.POSITIVE_INFINITY)
            .toList());

    /** One int tallies N in its low half and R in its high half. */
    private static final int MOST_IN_TALLY = 0xffff;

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
        int stride = Lanes.hiddenOne();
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
            IntVector.zero(INTS).intoArray(chunk.tally, 0);
            int nextFrom = blocks.from(block, 0);
            int nextTo = blocks.to(block, 0);
            for (int run = 0; run < Blocks.RUNS; run += stride) {
                int other = nextFrom;
                int end = nextTo;
                // Read ahead, so that the next run can start at once when this one ends in a mispredicted branch.
                nextFrom = blocks.from(block, run + 1);
                nextTo = blocks.to(block, run + 1);
                // Kept in memory between runs, or JDK 17 would box it.
                IntVector tally = IntVector.fromArray(INTS, chunk.tally, 0);
                for (; other < end; other += stride) {
                    FloatVector dx = FloatVector.broadcast(FLOATS, xs[other]).sub(x);
                    FloatVector dy = FloatVector.broadcast(FLOATS, ys[other]).sub(y);
                    VectorMask<Float> near = dx.mul(dx).add(dy.mul(dy)).lt(radiusSquared);
                    VectorMask<Float> onRight = sin.mul(dx).lt(cos.mul(dy));
                    tally = tally.add(nothing.blend(leftNeighbor.blend(rightNeighbor, onRight), near)
                            .reinterpretAsInts());
                }
                tally.intoArray(chunk.tally, 0);
            }
            IntVector tally = IntVector.fromArray(INTS, chunk.tally, 0);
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

    /** Here the lanes hold the candidates. Even an empty run gets one vector, so that fewer branches are missed. */
    @Override
    public long senseOne(Particles particles, Torus torus, Candidates candidates, float radius, int slot) {
        float[] xs = particles.x;
        float[] ys = particles.y;
        boolean inland = torus.x().isInland(xs[slot], radius) && torus.y().isInland(ys[slot], radius);
        FloatVector x = FloatVector.broadcast(FLOATS, xs[slot]);
        FloatVector y = FloatVector.broadcast(FLOATS, ys[slot]);
        FloatVector cos = FloatVector.broadcast(FLOATS, Angles.cos(particles.heading[slot]));
        FloatVector sin = FloatVector.broadcast(FLOATS, Angles.sin(particles.heading[slot]));
        int neighbors = -1; // The particle finds itself.
        int right = 0;
        int stride = Lanes.hiddenOne();
        for (int run = 0; run < candidates.runs(); run += stride) {
            int other = candidates.from(run);
            int end = candidates.to(run);
            do {
                FloatVector otherX = FloatVector.fromArray(FLOATS, xs, other);
                FloatVector otherY = FloatVector.fromArray(FLOATS, ys, other);
                FloatVector dx = otherX.sub(x);
                FloatVector dy = otherY.sub(y);
                if (!inland) {
                    dx = otherX.sub(x.add(dx.mul(torus.x().inverse())
                            .add(ROUNDER)
                            .sub(ROUNDER)
                            .mul(torus.width())));
                    dy = otherY.sub(y.add(dy.mul(torus.y().inverse())
                            .add(ROUNDER)
                            .sub(ROUNDER)
                            .mul(torus.height())));
                }
                FloatVector beyondRun =
                        FloatVector.fromArray(FLOATS, ZEROS_THEN_INFINITIES, Math.max(0, other + LANES - end));
                VectorMask<Float> near =
                        dx.mul(dx).add(dy.mul(dy)).add(beyondRun).lt(radius * radius);
                neighbors += near.trueCount();
                right += near.and(sin.mul(dx).lt(cos.mul(dy))).trueCount();
                other += LANES * stride;
            } while (other < end);
        }
        return PpsKernel.pack(neighbors, right);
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
