package animalcule.own;

import animalcule.core.Parameter;
import animalcule.core.Settings;
import animalcule.core.Torus;
import java.util.List;

/** What every model of a user's has. */
final class OwnParameters {
    private static final Parameter.Interval SIDE = new Parameter.Interval(0.01, 100_000, 20, 1000);

    static final Parameter<Double> WIDTH =
            Parameter.number("width", "units", SIDE, 200, "Width of the world").atStartOnly();
    static final Parameter<Double> HEIGHT = Parameter.number("height", "units", SIDE, 150, "Height of the world")
            .atStartOnly();
    static final Parameter<Integer> COUNT = Parameter.whole(
                    "count",
                    "particles",
                    new Parameter.Interval(0, 100_000_000, 0, 5000),
                    500,
                    "Particles at the start")
            .atStartOnly();
    static final Parameter<Double> RADIUS = Parameter.number(
            "radius",
            "units",
            new Parameter.Interval(0.001, 100_000, 1, 30),
            5,
            "How far a particle's neighbors may be");

    static final List<Parameter<?>> ALL = List.of(WIDTH, HEIGHT, COUNT, RADIUS);

    /** The columns, measurements and colorings that are there already. */
    static final List<String> RESERVED = List.of(
            "x",
            "y",
            "heading",
            "neighbors",
            "single",
            "mean_neighbors",
            "alignment",
            "clusters",
            "run",
            "seed",
            "step",
            "outcome",
            "error");

    private OwnParameters() {}

    static Torus torus(Settings settings) {
        return Torus.of(settings.get(WIDTH), settings.get(HEIGHT));
    }
}
