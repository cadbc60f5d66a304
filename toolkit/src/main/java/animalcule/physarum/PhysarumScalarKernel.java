package animalcule.physarum;

import animalcule.core.Angles;
import animalcule.core.PortableMath;

/** The rule, one agent or cell at a time. {@link PhysarumVectorKernel} gives the same bits. */
final class PhysarumScalarKernel implements PhysarumKernel {
    private static final int TO_SENSOR_UNITS = Agents.FRACTION_BITS - Rule.SENSOR_BITS;

    @Override
    public void face(Flock flock, int from, int count, Block block) {
        for (int i = 0; i < count; i++) {
            block.cos[i] = Angles.cos(flock.heading[from + i]);
            block.sin[i] = Angles.sin(flock.heading[from + i]);
        }
    }

    @Override
    public void move(Flock flock, int from, int count, Rule rule, Block block) {
        for (int i = 0; i < count; i++) {
            flock.x[from + i] = wrapped(flock.x[from + i] + rounded(block.cos[i] * rule.stride()), rule.lapX());
            flock.y[from + i] = wrapped(flock.y[from + i] + rounded(block.sin[i] * rule.stride()), rule.lapY());
        }
    }

    @Override
    public void locate(Flock flock, int from, int count, Frame frame, int[] slots, int at) {
        for (int i = 0; i < count; i++) {
            slots[at + i] = frame.slotAt(flock.x[from + i], flock.y[from + i]);
        }
    }

    @Override
    public void probe(Flock flock, int from, int count, Rule rule, Block block) {
        probe(flock, from, count, rule.frame(), rule.reach(), 0, block, Block.FRONT);
        probe(flock, from, count, rule.frame(), rule.ahead(), -rule.aside(), block, Block.LEFT);
        probe(flock, from, count, rule.frame(), rule.ahead(), rule.aside(), block, Block.RIGHT);
    }

    private static void probe(
            Flock flock, int from, int count, Frame frame, float ahead, float toRight, Block block, int at) {
        for (int i = 0; i < count; i++) {
            int x = (flock.x[from + i] >> TO_SENSOR_UNITS) + rounded(block.cos[i] * ahead - block.sin[i] * toRight);
            int y = (flock.y[from + i] >> TO_SENSOR_UNITS) + rounded(block.sin[i] * ahead + block.cos[i] * toRight);
            block.slots[at + i] = frame.slot(x >> Rule.SENSOR_BITS, y >> Rule.SENSOR_BITS);
        }
    }

    @Override
    public void turn(Flock flock, int from, int count, Rule rule, long key, Block block) {
        for (int i = 0; i < count; i++) {
            int side = side(
                    appeal(block.felt[Block.LEFT + i], rule),
                    appeal(block.felt[Block.FRONT + i], rule),
                    appeal(block.felt[Block.RIGHT + i], rule),
                    Rule.draw(flock.id[from + i], key) >> 31 | 1);
            flock.heading[from + i] += side * rule.rotation();
        }
    }

    /** −1 for a turn to the left, 1 for one to the right, and 0 for none. */
    static int side(float left, float front, float right, int randomSide) {
        if (front > left && front > right) {
            return 0;
        }
        if (front < left && front < right) {
            return randomSide;
        }
        return left > right ? -1 : right > left ? 1 : 0;
    }

    /** Past the limit, more trail is worth as much less. */
    static float appeal(float felt, Rule rule) {
        float folded = rule.fold() - felt;
        return folded < felt ? folded : felt;
    }

    @Override
    public void spread(float[] trail, int row, Rule rule, float[] open, int openAt, Block block, float[] next) {
        Frame frame = rule.frame();
        int first = frame.slot(0, row);
        sumColumns(trail, first - 1, frame.stride(), 0, frame.lattice().width() + 2, block.sums);
        sumRow(block.sums, 0, frame.lattice().width(), rule.keep(), open, openAt, next, first);
    }

    static void sumColumns(float[] trail, int first, int stride, int from, int to, float[] sums) {
        for (int i = from; i < to; i++) {
            sums[i] = trail[first + i - stride] + trail[first + i] + trail[first + i + stride];
        }
    }

    static void sumRow(float[] sums, int from, int to, float keep, float[] open, int openAt, float[] next, int first) {
        for (int i = from; i < to; i++) {
            float left = (sums[i] + sums[i + 1] + sums[i + 2]) * keep * open[openAt + i];
            next[first + i] = left < Rule.FAINTEST ? 0 : left;
        }
    }

    private static int rounded(float value) {
        return Float.floatToRawIntBits(value + PortableMath.ROUNDER) - Rule.ROUNDER_BITS;
    }

    private static int wrapped(int position, int lap) {
        int raised = position < 0 ? position + lap : position;
        return raised >= lap ? raised - lap : raised;
    }
}
