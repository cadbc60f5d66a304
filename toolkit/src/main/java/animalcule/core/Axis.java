package animalcule.core;

/** One direction of a torus: a line whose ends meet, unless they are walls. */
public final class Axis {
    private final float length;
    private final float inverse;

    public Axis(double length) {
        this(length, true);
    }

    Axis(double length, boolean joined) {
        this.length = (float) length;
        this.inverse = joined ? 1 / this.length : 0;
    }

    public boolean isJoined() {
        return inverse != 0;
    }

    public float length() {
        return length;
    }

    /** Laps per unit: 0 between walls, where no way leads around. */
    public float inverse() {
        return inverse;
    }

    /** Whether nothing within that distance of a coordinate lies across an edge, with a margin for rounding. */
    public boolean isInland(float coordinate, float distance) {
        float margin = 1.01f * distance + length * 0x1p-20f;
        return coordinate > margin && coordinate < length - margin;
    }

    /** The way from one coordinate to the nearest image of another. */
    public float offset(float from, float to) {
        return to - (from + wholeLaps(to - from));
    }

    /** Where a move of any size ends on a joined axis, in [0, length). */
    public float move(float from, float by) {
        return enter(from + (by - wholeLaps(by)));
    }

    /** Any finite coordinate, brought into [0, length): around, or up to the wall. */
    public float wrap(double coordinate) {
        if (!isJoined()) {
            return Math.max(0, Math.min(Math.nextDown(length), (float) coordinate));
        }
        double inside = coordinate >= 0 && coordinate < length ? coordinate : coordinate % length;
        return enter((float) inside + 0f); // Adding zero turns −0 into 0.
    }

    private float wholeLaps(float distance) {
        return ((distance * inverse + PortableMath.ROUNDER) - PortableMath.ROUNDER) * length;
    }

    private float enter(float coordinate) {
        // Two tests in a row, since a tiny negative number plus the length rounds to the length.
        float raised = coordinate < 0 ? coordinate + length : coordinate;
        return raised >= length ? raised - length : raised;
    }
}
