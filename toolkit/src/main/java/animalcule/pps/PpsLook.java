package animalcule.pps;

import animalcule.core.Angles;
import animalcule.core.Look;
import animalcule.core.Parameter;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import animalcule.core.Torus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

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

    private static final int MOST_NEIGHBORS = 40;
    private static final int HEADINGS = 24;

    /** Right, down, left and up. From Okabe and Ito's palette, which suits every color vision. */
    private static final int[] COMPASS = {0xe69f00, 0xf2f2f2, 0x56b4e9, 0xb0569a};

    /** A coloring: its colors, which of them each particle takes, and what some of them mean. */
    private record Palette(List<Integer> colors, IntUnaryOperator indexOfRank, List<Scene.Key> legend) {}

    private PpsLook() {}

    static Scene scene(Torus torus, Census census, Look look) {
        Palette palette = switch (look.get(COLORS)) {
            case ARTICLE -> byShade(census);
            case NEIGHBORS -> byNeighbors(census);
            case HEADING -> byHeading(census);
            case SINGLE -> new Palette(List.of(Rgb.parse(look.get(Look.COLOR))), rank -> 0, List.of());
        };
        int[] rgb = new int[census.population.count()];
        Arrays.setAll(rgb, rank -> palette.colors.get(palette.indexOfRank.applyAsInt(rank)));
        List<Integer> inks = new ArrayList<>(palette.colors);
        List<Scene.Key> legend = new ArrayList<>(palette.legend);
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
    private static Palette byShade(Census census) {
        List<String> meanings = List.of("under 13 neighbors", "13–15", "16–35", "over 35", "dense core");
        return new Palette(
                Shade.ALL.stream().map(shade -> shade.rgb).toList(),
                rank -> census.shade(rank).ordinal(),
                Shade.ALL.stream()
                        .map(shade -> new Scene.Key(meanings.get(shade.ordinal()), shade.rgb))
                        .toList());
    }

    private static Palette byNeighbors(Census census) {
        // The darkest quarter of the scale would vanish against the background.
        List<Integer> colors = IntStream.rangeClosed(0, MOST_NEIGHBORS)
                .mapToObj(count -> Rgb.viridis(0.25 + 0.75 * count / MOST_NEIGHBORS))
                .toList();
        return new Palette(
                colors,
                rank -> Math.min(census.neighbors[rank], MOST_NEIGHBORS),
                keys(colors, 10, "0 neighbors", "10", "20", "30", "40 or more"));
    }

    private static Palette byHeading(Census census) {
        int perQuarter = HEADINGS / COMPASS.length;
        List<Integer> colors = IntStream.range(0, HEADINGS)
                .mapToObj(i -> Rgb.mix(
                        COMPASS[i / perQuarter],
                        COMPASS[(i / perQuarter + 1) % COMPASS.length],
                        (double) (i % perQuarter) / perQuarter))
                .toList();
        return new Palette(
                colors,
                rank -> (int) Math.round(Angles.toDegrees(census.population.heading()[rank]) / 360 * HEADINGS)
                        % HEADINGS,
                keys(colors, perQuarter, "heading right", "down", "left", "up"));
    }

    private static List<Scene.Key> keys(List<Integer> colors, int spacing, String... meanings) {
        return IntStream.range(0, meanings.length)
                .mapToObj(i -> new Scene.Key(meanings[i], colors.get(i * spacing)))
                .toList();
    }
}
