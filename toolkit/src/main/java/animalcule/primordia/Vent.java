package animalcule.primordia;

import animalcule.core.Angles;

/** A source of sugar or mineral. */
final class Vent {
    /** In radians. It spreads the vents' headings and seasons evenly. */
    private static final double GOLDEN_ANGLE = 2.399963;

    private static final float SHARPEST_TURN = (float) Math.toDegrees(0.05);

    private final int phase;
    float x;
    float y;
    int heading;

    Vent(int index, float x, float y) {
        this.x = x;
        this.y = y;
        heading = Angles.fromDegrees(Math.toDegrees(GOLDEN_ANGLE * index));
        phase = Angles.fromDegrees(Math.toDegrees(1.7 * GOLDEN_ANGLE * index));
    }

    /** Feeds its cell, and then perhaps moves. */
    void run(Pool pool, Field field, float rate, Rules rules, long tick) {
        int period = rules.pulsePeriod();
        float season =
                period == 0 ? 1 : 1 + rules.pulseDepth() * Angles.sin((int) (((tick % period) << 32) / period) + phase);
        field.add(x, y, rate * Math.max(season, 0));
        if (rules.drift() > 0) {
            heading += Angles.fromDegrees(pool.dice.between(-SHARPEST_TURN, SHARPEST_TURN));
            x = pool.wrap(x + rules.drift() * Angles.cos(heading));
            y = pool.wrap(y + rules.drift() * Angles.sin(heading));
        }
        if (rules.relocateChance() > 0 && pool.dice.share() < rules.relocateChance()) {
            x = pool.anywhere();
            y = pool.anywhere();
        }
    }
}
