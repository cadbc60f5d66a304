package animalcule.own;

import animalcule.core.Look;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.Ramp;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Describes a user's model as a scene. */
final class OwnLook {
    private static final int LEVELS = 24;

    /** More lines than this would take longer to draw than a step takes, and could not be told apart. */
    private static final int MOST_TAILS = 20_000;

    private static final Parameter<Double> PARTICLE_SIZE = Parameter.number(
            "particle_size",
            "units",
            new Parameter.Interval(0.01, 1000, 0.2, 6),
            1.2,
            "The diameter that particles are drawn with");
    private static final Parameter<Double> TAIL = Parameter.number(
            "tail",
            "units",
            new Parameter.Interval(0, 1000, 0, 10),
            0,
            "The length of a line behind each particle, for up to 20,000");

    private OwnLook() {}

    static List<Parameter<?>> parameters(List<Trait> traits) {
        return List.of(colors(traits), Look.COLOR, PARTICLE_SIZE, TAIL);
    }

    static Scene scene(Moment moment, Look look) {
        Herd herd = moment.herd;
        String coloring = look.get(colors(herd.traits()));
        Ramp ramp = switch (coloring) {
            case "heading" -> Ramp.ofHeadings(herd.heading());
            case "neighbors" -> Ramp.ofNeighbors(moment::countNeighbors);
            case "single" -> Ramp.single(look);
            default -> ofTrait(herd, moment.trait(coloring));
        };
        int[] rgb = ramp.paint(herd.count());
        double tail = look.get(TAIL);
        List<Scene.Shape> tails = IntStream.range(0, tail > 0 && herd.count() <= MOST_TAILS ? herd.count() : 0)
                .<Scene.Shape>mapToObj(id -> {
                    Scene.Point place = new Scene.Point(herd.x()[id], herd.y()[id]);
                    return new Scene.Line(
                            List.of(place, place.toward(herd.heading()[id], -tail)), Rgb.OPAQUE | rgb[id], 1.2);
                })
                .toList();
        return new Scene(
                moment.torus,
                tails,
                new Scene.Discs(herd.x(), herd.y(), rgb, look.get(PARTICLE_SIZE)),
                List.of(),
                ramp.colors(),
                ramp.legend());
    }

    private static Parameter<String> colors(List<Trait> traits) {
        List<String> choices = Stream.concat(
                        Stream.of("heading", "neighbors", "single"),
                        traits.stream().map(Trait::name))
                .toList();
        return new Parameter<>(
                "colors", "", new Parameter.Choices<>(choices), "heading", true, "What a particle's color tells");
    }

    private static Ramp ofTrait(Herd herd, int place) {
        Trait trait = herd.traits().get(place);
        return Ramp.ofLevels(
                LEVELS,
                id -> (int) Math.rint(LEVELS * trait.share(herd.values()[place][id])),
                trait.name() + " " + Numbers.rounded(trait.least(), 3),
                Numbers.rounded((trait.least() + trait.most()) / 2, 3),
                Numbers.rounded(trait.most(), 3));
    }
}
