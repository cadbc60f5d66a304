package animalcule.particlelife;

import animalcule.core.Parameter;
import animalcule.core.Settings;
import animalcule.core.Species;
import animalcule.core.Torus;
import java.util.List;

/** The rule's numbers, and where a run starts. */
final class LifeParameters {
    static final double LONGEST_SIDE = 100_000;
    private static final Parameter.Interval SIDE = new Parameter.Interval(0.01, LONGEST_SIDE, 100, 2000);

    static final Species SPECIES =
            new Species(16, 4, Matrices.PATTERNS, "How strongly each row's species is drawn to each column's");

    static final Parameter<Double> WIDTH =
            Parameter.number("width", "units", SIDE, 800, "Width of the world").atStartOnly();
    static final Parameter<Double> HEIGHT = Parameter.number("height", "units", SIDE, 600, "Height of the world")
            .atStartOnly();
    static final Parameter<Integer> COUNT = Parameter.whole(
                    "count",
                    "particles",
                    new Parameter.Interval(0, Crowd.MOST_PARTICLES, 0, 10_000),
                    1600,
                    "Particles at the start, shared evenly among the species")
            .atStartOnly();
    static final Parameter<Arrangement> LAYOUT = Parameter.choice(
                    "layout", Arrangement.UNIFORM, "Where the particles start")
            .atStartOnly();
    static final Parameter<Boolean> WALLS = Parameter.flag(
                    "walls", "Particles bounce off the edges, which otherwise meet")
            .atStartOnly();
    static final Parameter<Double> RADIUS = Parameter.number(
            "radius",
            "units",
            new Parameter.Interval(0.001, LONGEST_SIDE, 10, 150),
            50,
            "How far particles act on each other");
    static final Parameter<Double> FORCE = Parameter.number(
            "force", "", new Parameter.Interval(0, 1e9, 0, 1000), 100, "The scale of all pulls and pushes");
    static final Parameter<Double> FRICTION =
            Parameter.number("friction", "", 0, 1, 0.2, "The share of velocity removed in each step");
    static final Parameter<Double> TIMESTEP =
            Parameter.number("timestep", "", 0.001, 0.1, 0.02, "How far one step moves time on");

    static final List<Parameter<?>> ALL = List.of(
            WIDTH,
            HEIGHT,
            COUNT,
            SPECIES.count,
            LAYOUT,
            WALLS,
            SPECIES.matrix,
            RADIUS,
            FORCE,
            FRICTION,
            TIMESTEP,
            SPECIES.names);

    private LifeParameters() {}

    static Torus torus(Settings settings) {
        return Torus.of(settings.get(WIDTH), settings.get(HEIGHT), settings.get(WALLS));
    }
}
