package animalcule.pps;

import animalcule.core.Look;
import animalcule.core.Parameter;
import animalcule.core.Ramp;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import animalcule.core.Torus;
import java.util.ArrayList;
import java.util.List;

/** Describes a census as a scene. */
final class PpsLook {

    enum Coloring {
        ARTICLE,
        NEIGHBORS,
        HEADING,
        SINGLE
    }

    static final Parameter<Coloring> COLORS =
            Parameter.choice("colors", Coloring.ARTICLE, "What a particle's color tells");
    static final Parameter<Double> PARTICLE_SIZE = Parameter.number(
            "particle_size",
            "units",
            new Parameter.Interval(0.01, 100, 0.2, 4),
            1,
            "The diameter that particles are drawn with");
    static final Parameter<Boolean> OUTLINES = Parameter.flag("outlines", "Draw a line around each cell and spore");
    static final List<Parameter<?>> PARAMETERS = List.of(COLORS, Look.COLOR, PARTICLE_SIZE, OUTLINES);

    private PpsLook() {}

    static Scene scene(Torus torus, Census census, Look look) {
        Ramp ramp = switch (look.get(COLORS)) {
            case ARTICLE -> byShade(census);
            case NEIGHBORS -> Ramp.ofNeighbors(rank -> census.neighbors[rank]);
            case HEADING -> Ramp.ofHeadings(census.population.heading());
            case SINGLE -> Ramp.single(look);
        };
        int[] rgb = ramp.paint(census.population.count());
        List<Integer> inks = new ArrayList<>(ramp.colors());
        List<Scene.Key> legend = new ArrayList<>(ramp.legend());
        List<Scene.Shape> outlines = new ArrayList<>();
        if (look.get(OUTLINES)) {
            // Gray shows on whatever lies behind a transparent picture.
            int cell = look.get(Look.TRANSPARENT) ? 0x8b949e : Rgb.isLight(look.background()) ? 0x4a5260 : 0xffffff;
            int spore = 0xff8a5c;
            double margin = look.get(PARTICLE_SIZE) / 2 + 0.8;
            for (Structure structure : census.structures()) {
                int ink = structure.kind() == Structure.Kind.CELL ? cell : spore;
                outlines.add(new Scene.Line(structure.cluster().outline(margin), Rgb.OPAQUE | ink, 1.3));
            }
            inks.addAll(List.of(cell, spore));
            legend.addAll(List.of(new Scene.Key("cell outline", cell), new Scene.Key("spore outline", spore)));
        }
        Scene.Discs discs = new Scene.Discs(census.population.x(), census.population.y(), rgb, look.get(PARTICLE_SIZE));
        return new Scene(torus, List.of(), discs, outlines, inks, legend);
    }

    @SuppressWarnings("EnumOrdinal") // The colors are listed in the enum's own order.
    private static Ramp byShade(Census census) {
        List<String> meanings = List.of("under 13 neighbors", "13–15", "16–35", "over 35", "dense core");
        return Ramp.ofKeys(
                Shade.ALL.stream()
                        .map(shade -> new Scene.Key(meanings.get(shade.ordinal()), shade.rgb))
                        .toList(),
                rank -> census.shade(rank).ordinal());
    }
}
