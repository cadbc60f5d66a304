package animalcule.pps;

import static animalcule.core.Parameter.choice;
import static animalcule.core.Parameter.flag;
import static animalcule.core.Parameter.number;

import animalcule.core.Parameter;
import animalcule.core.Parameter.Interval;
import animalcule.core.Settings;
import animalcule.core.Torus;
import java.util.List;

/** The defaults are the article's motion law. */
final class PpsParameters {
    /** Positions are floats. Even this far out, a move is rounded by less than 0.004 units. */
    static final double LONGEST_SIDE = 100_000;

    private static final Interval SIDE = new Interval(1, LONGEST_SIDE, 20, 500);

    static final Parameter<Double> WIDTH =
            number("width", "units", SIDE, 200, "Width of the world").atStartOnly();
    static final Parameter<Double> HEIGHT =
            number("height", "units", SIDE, 150, "Height of the world").atStartOnly();
    static final Parameter<Double> DENSITY = number(
                    "density",
                    "per square unit",
                    new Interval(0, 1000, 0, 0.2),
                    0.08,
                    "Particles at the start, over the world's area")
            .atStartOnly();
    static final Parameter<Layout> LAYOUT =
            choice("layout", Layout.UNIFORM, "Where the particles start").atStartOnly();
    static final Parameter<Double> DISK_DIAMETER = number(
                    "disk_diameter", "units", new Interval(0, LONGEST_SIDE, 0, 200), 60, "Size of the disk layout")
            .atStartOnly();
    static final Parameter<Stock> CENTER = choice("center", Stock.NONE, "A ready-made structure to put in the center")
            .atStartOnly();
    static final Parameter<Boolean> OVERLAY =
            flag("overlay", "Keep the particles that lie under that structure").atStartOnly();
    static final Parameter<Double> ALPHA = number(
            "alpha", "degrees", new Interval(-360, 360, -180, 180), 180, "The fixed turn; positive is to the right");
    static final Parameter<Double> BETA = number(
            "beta",
            "degrees",
            new Interval(-360, 360, -60, 60),
            17,
            "The turn per neighbor, toward the more crowded side");
    static final Parameter<Double> SPEED =
            number("speed", "units per step", new Interval(0, 1000, 0, 3), 0.67, "The length of each move");
    static final Parameter<Double> RADIUS = number(
            "radius", "units", new Interval(0.001, LONGEST_SIDE, 1, 15), 5, "How far a particle senses its neighbors");
    static final Parameter<Double> NOISE = number(
            "noise", "degrees", new Interval(0, 360, 0, 90), 0, "Standard deviation of a random error in each turn");
    static final Parameter<Order> ORDER =
            choice("order", Order.SYNCHRONOUS, "All move at once, or one at a time as in the article");

    static final List<Parameter<?>> ALL = List.of(
            WIDTH, HEIGHT, DENSITY, LAYOUT, DISK_DIAMETER, CENTER, OVERLAY, ALPHA, BETA, SPEED, RADIUS, NOISE, ORDER);

    private PpsParameters() {}

    static Torus torus(Settings settings) {
        return Torus.of(settings.get(WIDTH), settings.get(HEIGHT));
    }
}
