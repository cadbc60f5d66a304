package animalcule.own;

import animalcule.core.Angles;
import java.util.List;

/** A particle of your own model, as it was when the step began. */
public class Particle {
    final Moment moment;
    final int id;

    Particle(Moment moment, int id) {
        this.moment = moment;
        this.id = id;
    }

    /** Its row in the table of particles. */
    public int id() {
        return id;
    }

    public double x() {
        return moment.herd.x()[id];
    }

    public double y() {
        return moment.herd.y()[id];
    }

    /** In degrees, from 0 to 360: 0 points right, and 90 down. */
    public double heading() {
        return Angles.toDegrees(angle());
    }

    /** The heading as an arrow of length 1: its part to the right. */
    public double cos() {
        return Angles.cos(angle());
    }

    /** The heading as an arrow of length 1: its part downward. */
    public double sin() {
        return Angles.sin(angle());
    }

    /** One of its traits, or one of the model's parameters. */
    public double get(String name) {
        return moment.number(name, id);
    }

    /** The others within the radius, also across the world's edges. */
    public List<Neighbor> neighbors() {
        return moment.neighborsOf(id);
    }

    int angle() {
        return moment.herd.heading()[id];
    }

    @Override
    public String toString() {
        return "particle " + id;
    }
}
