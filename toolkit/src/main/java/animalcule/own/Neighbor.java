package animalcule.own;

import animalcule.core.Angles;

/** A particle, as seen from another that is near it. */
public final class Neighbor extends Particle {
    private final int seer;
    private final float dx;
    private final float dy;

    Neighbor(Moment moment, int id, int seer, float dx, float dy) {
        super(moment, id);
        this.seer = seer;
        this.dx = dx;
        this.dy = dy;
    }

    /** The way to it, rightward. Unlike a difference of two x, this takes the short way across an edge. */
    public double dx() {
        return dx;
    }

    /** The way to it, downward. */
    public double dy() {
        return dy;
    }

    public double distance() {
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** Whether it is on the right of the one who sees it, and not on the left or straight in line. */
    public boolean isOnRight() {
        int heading = moment.herd.heading()[seer];
        return Angles.sin(heading) * dx < Angles.cos(heading) * dy;
    }
}
