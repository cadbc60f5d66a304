package animalcule.physarum;

import static animalcule.core.PortableMath.ROUNDER;
import static animalcule.physarum.Rule.SENSOR_BITS;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import animalcule.core.Angles;
import animalcule.core.Lanes;
import animalcule.core.SineVectorKernel;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The rule on the Vector API, bit for bit as in {@link PhysarumScalarKernel}. No method takes or returns a vector, which
 * the JIT might box. Nothing is gathered and no mask is cast, which is slow on many CPUs.
 */
final class PhysarumVectorKernel implements PhysarumKernel {
    private static final VectorShape SHAPE =
            VectorShape.forBitSize(Lanes.bits(FloatVector.SPECIES_PREFERRED.vectorBitSize()));
    private static final VectorSpecies<Float> FLOATS = SHAPE.withLanes(float.class);
    private static final VectorSpecies<Integer> INTS = SHAPE.withLanes(int.class);
    private static final int LANES = FLOATS.length();
    private static final int TO_SENSOR_UNITS = Agents.FRACTION_BITS - Rule.SENSOR_BITS;

    @Override
    public void face(Flock flock, int from, int count, Block block) {
        SineVectorKernel.sines(flock.heading, from, count, Angles.QUARTER_TURN, block.cos);
        SineVectorKernel.sines(flock.heading, from, count, 0, block.sin);
    }

    @Override
    public void move(Flock flock, int from, int count, Rule rule, Block block) {
        move(flock.x, from, count, block.cos, rule.stride(), rule.lapX());
        move(flock.y, from, count, block.sin, rule.stride(), rule.lapY());
    }

    private static void move(int[] position, int from, int count, float[] direction, float stride, int lap) {
        for (int i = 0; i < count; i += LANES) {
            IntVector by = FloatVector.fromArray(FLOATS, direction, i)
                    .mul(stride)
                    .add(ROUNDER)
                    .reinterpretAsInts()
                    .sub(Rule.ROUNDER_BITS);
            IntVector moved = IntVector.fromArray(INTS, position, from + i).add(by);
            IntVector lowered = moved.add(moved.lanewise(ASHR, 31).and(lap)).sub(lap);
            lowered.add(lowered.lanewise(ASHR, 31).and(lap)).intoArray(position, from + i);
        }
    }

    @Override
    public void locate(Flock flock, int from, int count, Frame frame, int[] slots, int at) {
        int[] x = flock.x;
        int[] y = flock.y;
        int stride = frame.stride();
        int origin = frame.slot(0, 0);
        for (int i = 0; i < count; i += LANES) {
            IntVector column = IntVector.fromArray(INTS, x, from + i).lanewise(ASHR, Agents.FRACTION_BITS);
            IntVector row = IntVector.fromArray(INTS, y, from + i).lanewise(ASHR, Agents.FRACTION_BITS);
            row.mul(stride).add(column).add(origin).intoArray(slots, at + i);
        }
    }

    @Override
    public void probe(Flock flock, int from, int count, Rule rule, Block block) {
        int[] xs = flock.x;
        int[] ys = flock.y;
        int stride = rule.frame().stride();
        // The rounder's own bits are whole cells, so they can be taken off at the end, all at once.
        int origin = rule.frame().slot(0, 0) - (Rule.ROUNDER_BITS >> SENSOR_BITS) * (stride + 1);
        for (int i = 0; i < count; i += LANES) {
            FloatVector cos = FloatVector.fromArray(FLOATS, block.cos, i);
            FloatVector sin = FloatVector.fromArray(FLOATS, block.sin, i);
            IntVector x = IntVector.fromArray(INTS, xs, from + i).lanewise(ASHR, TO_SENSOR_UNITS);
            IntVector y = IntVector.fromArray(INTS, ys, from + i).lanewise(ASHR, TO_SENSOR_UNITS);
            IntVector column = cos.mul(rule.reach())
                    .add(ROUNDER)
                    .reinterpretAsInts()
                    .add(x)
                    .lanewise(ASHR, SENSOR_BITS);
            IntVector row = sin.mul(rule.reach())
                    .add(ROUNDER)
                    .reinterpretAsInts()
                    .add(y)
                    .lanewise(ASHR, SENSOR_BITS);
            row.mul(stride).add(column).add(origin).intoArray(block.slots, Block.FRONT + i);

            FloatVector aheadX = cos.mul(rule.ahead());
            FloatVector aheadY = sin.mul(rule.ahead());
            FloatVector asideX = sin.mul(rule.aside());
            FloatVector asideY = cos.mul(rule.aside());
            column = aheadX.add(asideX).add(ROUNDER).reinterpretAsInts().add(x).lanewise(ASHR, SENSOR_BITS);
            row = aheadY.sub(asideY).add(ROUNDER).reinterpretAsInts().add(y).lanewise(ASHR, SENSOR_BITS);
            row.mul(stride).add(column).add(origin).intoArray(block.slots, Block.LEFT + i);
            column = aheadX.sub(asideX).add(ROUNDER).reinterpretAsInts().add(x).lanewise(ASHR, SENSOR_BITS);
            row = aheadY.add(asideY).add(ROUNDER).reinterpretAsInts().add(y).lanewise(ASHR, SENSOR_BITS);
            row.mul(stride).add(column).add(origin).intoArray(block.slots, Block.RIGHT + i);
        }
    }

    @Override
    public void turn(Flock flock, int from, int count, Rule rule, long key, Block block) {
        if (rule.fold() < Float.MAX_VALUE) {
            fold(block.felt, rule.fold());
        }
        steer(flock, from, count, rule.rotation(), key, block.felt);
    }

    private static void fold(float[] felt, float fold) {
        for (int i = 0; i < felt.length; i += LANES) {
            FloatVector plain = FloatVector.fromArray(FLOATS, felt, i);
            FloatVector folded = FloatVector.broadcast(FLOATS, fold).sub(plain);
            plain.blend(folded, folded.lt(plain)).intoArray(felt, i);
        }
    }

    /** The turns are ints, blended as floats. The random side is that of {@link Rule#draw}. */
    private static void steer(Flock flock, int from, int count, int rotation, long key, float[] felt) {
        int[] id = flock.id;
        int[] heading = flock.heading;
        int low = (int) key;
        int high = (int) (key >>> 32);
        FloatVector none = FloatVector.zero(FLOATS);
        FloatVector toLeft = IntVector.broadcast(INTS, -rotation).reinterpretAsFloats();
        FloatVector toRight = IntVector.broadcast(INTS, rotation).reinterpretAsFloats();
        for (int i = 0; i < count; i += LANES) {
            IntVector first = IntVector.fromArray(INTS, id, from + i).add(low).mul(Rule.FIRST_MIXER);
            IntVector second = first.lanewise(XOR, first.lanewise(LSHR, 15))
                    .lanewise(XOR, high)
                    .mul(Rule.SECOND_MIXER);
            IntVector sign = second.lanewise(XOR, second.lanewise(LSHR, 16))
                    .mul(Rule.FIRST_MIXER)
                    .lanewise(ASHR, 31);
            FloatVector front = FloatVector.fromArray(FLOATS, felt, Block.FRONT + i);
            FloatVector left = FloatVector.fromArray(FLOATS, felt, Block.LEFT + i);
            FloatVector right = FloatVector.fromArray(FLOATS, felt, Block.RIGHT + i);
            FloatVector turn = none.blend(toLeft, right.lt(left))
                    .blend(toRight, left.lt(right))
                    .blend(
                            sign.lanewise(XOR, rotation).sub(sign).reinterpretAsFloats(),
                            front.lt(left).and(front.lt(right)))
                    .blend(none, left.lt(front).and(right.lt(front)));
            IntVector.fromArray(INTS, heading, from + i)
                    .add(turn.reinterpretAsInts())
                    .intoArray(heading, from + i);
        }
    }

    @Override
    public void spread(float[] trail, int row, Rule rule, float[] open, int openAt, Block block, float[] next) {
        Frame frame = rule.frame();
        int first = frame.slot(0, row);
        sumColumns(trail, first - 1, frame.stride(), frame.lattice().width() + 2, block.sums);
        sumRow(block.sums, frame.lattice().width(), rule.keep(), open, openAt, next, first);
    }

    private static void sumColumns(float[] trail, int first, int stride, int count, float[] sums) {
        int whole = FLOATS.loopBound(count);
        for (int i = 0; i < whole; i += LANES) {
            FloatVector.fromArray(FLOATS, trail, first + i - stride)
                    .add(FloatVector.fromArray(FLOATS, trail, first + i))
                    .add(FloatVector.fromArray(FLOATS, trail, first + i + stride))
                    .intoArray(sums, i);
        }
        PhysarumScalarKernel.sumColumns(trail, first, stride, whole, count, sums);
    }

    private static void sumRow(float[] sums, int count, float keep, float[] open, int openAt, float[] next, int first) {
        int whole = FLOATS.loopBound(count);
        for (int i = 0; i < whole; i += LANES) {
            FloatVector left = FloatVector.fromArray(FLOATS, sums, i)
                    .add(FloatVector.fromArray(FLOATS, sums, i + 1))
                    .add(FloatVector.fromArray(FLOATS, sums, i + 2))
                    .mul(keep)
                    .mul(FloatVector.fromArray(FLOATS, open, openAt + i));
            left.blend(0f, left.lt(Rule.FAINTEST)).intoArray(next, first + i);
        }
        PhysarumScalarKernel.sumRow(sums, whole, count, keep, open, openAt, next, first);
    }
}
