package animalcule.physarum;

import animalcule.core.Angles;
import animalcule.core.PortableMath;
import animalcule.core.Settings;

/**
 * The parameters, in the units of the hot loops.
 *
 * @param stride the length of a move, in the units of {@link Agents}
 * @param reach SO, in those of a sensor
 * @param ahead how far ahead a side sensor is
 * @param aside how far to its side
 * @param fold twice the strength at which a trail attracts most
 * @param keep what is left of the sum of nine cells
 * @param lapX the world's width, or 0 if its edges do not meet
 */
record Rule(
        Frame frame,
        float stride,
        float reach,
        float ahead,
        float aside,
        int rotation,
        float fold,
        float deposit,
        float keep,
        int lapX,
        int lapY) {
    /** A sensor's offset has 12 bits of fraction, and must stay below the 2²² that {@link PortableMath#ROUNDER} rounds. */
    static final int LONGEST_REACH = 1000;

    static final int SENSOR_BITS = 12;

    /** A weaker trail is none. Left to fade, it would reach the numbers that take a CPU a hundred times as long. */
    static final float FAINTEST = 1e-30f;

    static final int ROUNDER_BITS = Float.floatToRawIntBits(PortableMath.ROUNDER);
    static final int FIRST_MIXER = 0x7feb352d;
    static final int SECOND_MIXER = 0x846ca68b;

    static Rule of(Frame frame, Settings settings) {
        float reach = (float) (settings.get(PhysarumParameters.SENSOR_OFFSET) * (1 << SENSOR_BITS));
        int angle = Angles.fromDegrees(settings.get(PhysarumParameters.SENSOR_ANGLE));
        double limit = settings.get(PhysarumParameters.REPEL_ABOVE);
        Lattice lattice = frame.lattice();
        return new Rule(
                frame,
                (float) (settings.get(PhysarumParameters.SPEED) * Agents.CELL),
                reach,
                reach * Angles.cos(angle),
                reach * Angles.sin(angle),
                Angles.fromDegrees(settings.get(PhysarumParameters.ROTATION)),
                limit > 0 ? (float) (2 * limit) : Float.MAX_VALUE,
                settings.get(PhysarumParameters.DEPOSIT).floatValue(),
                (float) ((1 - settings.get(PhysarumParameters.DECAY)) / 9),
                lattice.closed() ? 0 : lattice.width() * Agents.CELL,
                lattice.closed() ? 0 : lattice.height() * Agents.CELL);
    }

    /** 32 random bits for an agent, from 64 that change each step. A vector of ints can work them out. */
    static int draw(int id, long key) {
        int mixed = (id + (int) key) * FIRST_MIXER;
        mixed = (mixed ^ mixed >>> 15 ^ (int) (key >>> 32)) * SECOND_MIXER;
        return (mixed ^ mixed >>> 16) * FIRST_MIXER;
    }
}
