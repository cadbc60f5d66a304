package animalcule.particlelife;

import animalcule.core.Look;
import animalcule.core.Parameter;
import animalcule.core.Ramp;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import java.util.ArrayList;
import java.util.List;

/** Describes a crowd as a scene. */
final class LifeLook {
    enum Coloring {
        SPECIES,
        SPEED,
        SINGLE
    }

    static final Parameter<Coloring> COLORS =
            Parameter.choice("colors", Coloring.SPECIES, "What a particle's color tells");
    static final Parameter<Double> PARTICLE_SIZE = Parameter.number(
            "particle_size",
            "units",
            new Parameter.Interval(0, 1000, 0, 12),
            0,
            "The diameter that particles are drawn with; 0 suits it to the radius");
    static final Parameter<Boolean> OUTLINES = Parameter.flag("outlines", "Draw a line around each cluster");
    static final List<Parameter<?>> PARAMETERS = List.of(COLORS, Look.COLOR, PARTICLE_SIZE, OUTLINES);

    private static final double DIAMETER_PER_RADIUS = 0.09;
    private static final int SPEEDS = 24;
    private static final int LINE = 0x9aa4b2;

    private LifeLook() {}

    static Scene scene(LifeCensus census, List<Scene.Key> species, Magnet magnet, Look look) {
        Crowd crowd = census.crowd;
        Ramp ramp = switch (look.get(COLORS)) {
            case SPECIES -> Ramp.ofKeys(species, id -> crowd.species()[id]);
            case SPEED -> {
                double fast = 2 * census.meanSpeed();
                yield Ramp.ofLevels(
                        SPEEDS,
                        id -> (int) (SPEEDS * Math.sqrt(crowd.speedSquared(id)) / fast),
                        "at rest",
                        "the mean speed",
                        "twice that");
            }
            case SINGLE -> Ramp.single(look);
        };
        List<Integer> inks = new ArrayList<>(ramp.colors());
        double diameter = look.get(PARTICLE_SIZE) > 0 ? look.get(PARTICLE_SIZE) : DIAMETER_PER_RADIUS * census.radius;
        List<Scene.Shape> lines = new ArrayList<>();
        if (look.get(OUTLINES)) {
            census.clusters()
                    .forEach(cluster -> lines.add(new Scene.Line(cluster.outline(diameter), Rgb.OPAQUE | LINE, 1.3)));
        }
        if (magnet.strength() != 0) {
            lines.add(new Scene.Line(
                    new Scene.Point(magnet.disk().x(), magnet.disk().y())
                            .circle(magnet.disk().radius(), 48),
                    Rgb.OPAQUE | LINE,
                    2));
        }
        if (look.get(OUTLINES) || !lines.isEmpty()) {
            inks.add(LINE);
        }
        return new Scene(
                census.torus,
                List.of(),
                new Scene.Discs(crowd.x(), crowd.y(), ramp.paint(crowd.count()), diameter),
                lines,
                inks,
                ramp.legend());
    }
}
