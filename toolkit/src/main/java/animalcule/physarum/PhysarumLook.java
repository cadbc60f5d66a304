package animalcule.physarum;

import animalcule.core.Look;
import animalcule.core.Parameter;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Describes the trails as a scene. */
final class PhysarumLook {
    /** Each color map but "species" rises steadily in lightness from the background, so it reads with any color vision. */
    enum Coloring {
        AUTO,
        SPECIES,
        GOLD(0x3a1d0b, 0x8a480c, 0xdb9416, 0xf9d65c, 0xfffbe6),
        EMBER(0x2a0e4f, 0x80206b, 0xd9483f, 0xf9a13a, 0xfdf6c3),
        ICE(0x12265a, 0x1c5fa8, 0x2fa8d8, 0x9be3ef, 0xffffff),
        MOSS(0x0c2f33, 0x12674f, 0x4aa84f, 0xc1de6b, 0xfbffe3),
        GRAY(0xffffff),
        SINGLE;

        @SuppressWarnings("ImmutableEnumChecker") // Never written.
        private final int[] stops;

        Coloring(int... stops) {
            this.stops = stops;
        }
    }

    static final Parameter<Coloring> COLORS = Parameter.choice(
            "colors", Coloring.AUTO, "The trail's color map; auto is gold for one species, and a color each for more");
    static final Parameter<Double> EXPOSURE = Parameter.number(
            "exposure",
            "",
            new Parameter.Interval(0.001, 1000, 0.1, 4),
            1,
            "Brightness, relative to the automatic one");
    static final Parameter<Boolean> AGENTS = Parameter.flag("agents", "Draw each agent as a dot");
    static final List<Parameter<?>> PARAMETERS = List.of(COLORS, Look.COLOR, EXPOSURE, AGENTS, DishLook.NETWORK);

    private static final int ATTRACTS = 0x1f6f8f;
    private static final int REPELS = 0x7a2238;
    private static final double MAP_OPACITY = 0.6;
    private static final double AGENT_DIAMETER = 0.8;

    /** A GIF has 256 colors for all species together. */
    private static final int MOST_INKS = 128;

    private static final int MOST_MIXTURES = 108;

    private PhysarumLook() {}

    static Scene scene(PhysarumCensus census, List<Scene.Key> species, Look look) {
        Dish dish = census.dish;
        Frame frame = census.trails.frame;
        Coloring coloring = look.get(COLORS) != Coloring.AUTO
                ? look.get(COLORS)
                : species.size() > 1 ? Coloring.SPECIES : Coloring.GOLD;
        boolean apart = coloring == Coloring.SPECIES;
        int[][] ramps = apart
                ? species.stream().map(key -> ramp(look, glow(key.rgb()))).toArray(int[][]::new)
                : new int[][] {
                    ramp(
                            look,
                            coloring == Coloring.SINGLE ? new int[] {Rgb.parse(look.get(Look.COLOR))} : coloring.stops)
                };
        Exposure[] exposures = IntStream.range(0, ramps.length)
                .mapToObj(
                        i -> new Exposure(apart ? census.trails.layers[i] : census.total(), frame, look.get(EXPOSURE)))
                .toArray(Exposure[]::new);
        IntBinaryOperator trail = (column, row) -> shade(exposures, ramps, frame.slot(column, row));

        List<Scene.Key> legend = new ArrayList<>(apart && species.size() > 1 ? species : List.of());
        legend.addAll(DishLook.legend(dish));
        if (dish.map().length > 0) {
            legend.addAll(List.of(new Scene.Key("attracts", ATTRACTS), new Scene.Key("repels", REPELS)));
        }
        List<Scene.Shape> shapes = new ArrayList<>(
                look.get(DishLook.NETWORK) ? DishLook.network(dish, census.network(), look) : List.of());
        shapes.addAll(DishLook.foods(dish, look));
        return new Scene(
                dish.lattice().torus(),
                Optional.of(new Scene.Raster(
                        dish.lattice().width(), dish.lattice().height(), inDish(trail, dish, look.background()))),
                List.of(),
                look.get(AGENTS) ? dots(census.flocks) : Scene.Discs.NONE,
                shapes,
                inks(ramps, look),
                legend);
    }

    /** Where trails cross, their colors mix by brightness. */
    private static int shade(Exposure[] exposures, int[][] ramps, int slot) {
        int brightest = exposures[0].level(slot);
        int rgb = ramps[0][brightest];
        for (int i = 1; i < ramps.length; i++) {
            int level = exposures[i].level(slot);
            rgb = blend(rgb, ramps[i][level], 256 * level * level / (level * level + brightest * brightest + 1));
            brightest = Math.max(brightest, level);
        }
        return rgb;
    }

    private static IntBinaryOperator inDish(IntBinaryOperator trail, Dish dish, int background) {
        if (dish.walls().isEmpty() && dish.map().length == 0) {
            return trail;
        }
        return (column, row) -> {
            int cell = row * dish.lattice().width() + column;
            int rgb = dish.walls().get(cell) ? DishLook.WALL : trail.applyAsInt(column, row);
            float value = dish.map().length == 0 || dish.walls().get(cell) ? 0 : dish.map()[cell];
            return value == 0
                    ? rgb
                    : lighter(rgb, blend(background, value > 0 ? ATTRACTS : REPELS, (int)
                            (256 * MAP_OPACITY * Math.abs(value))));
        };
    }

    /** {@link Rgb#mix} in 256ths, quick enough for every pixel. */
    private static int blend(int from, int to, int share) {
        int redBlue = ((from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share) >>> 8;
        int green = ((from & 0xff00) * (256 - share) + (to & 0xff00) * share) >>> 8;
        return (redBlue & 0xff00ff) | (green & 0xff00);
    }

    private static int lighter(int one, int other) {
        return Math.max(one & 0xff0000, other & 0xff0000)
                | Math.max(one & 0xff00, other & 0xff00)
                | Math.max(one & 0xff, other & 0xff);
    }

    private static int[] glow(int rgb) {
        return new int[] {Rgb.mix(0, rgb, 0.3), Rgb.mix(0, rgb, 0.65), rgb, Rgb.mix(rgb, 0xffffff, 0.6)};
    }

    private static int[] ramp(Look look, int[] stops) {
        int[] all = Ints.concat(new int[] {look.background()}, stops);
        return IntStream.range(0, Exposure.LEVELS)
                .map(level -> {
                    double position = (double) level / (Exposure.LEVELS - 1) * stops.length;
                    int below = Math.min((int) position, stops.length - 1);
                    return Rgb.mix(all[below], all[below + 1], position - below);
                })
                .toArray();
    }

    private static List<Integer> inks(int[][] ramps, Look look) {
        List<Integer> inks = new ArrayList<>(List.of(DishLook.FOOD, DishLook.WALL, DishLook.LINK));
        for (int step = 1; step <= 8; step++) {
            inks.add(Rgb.mix(look.background(), ATTRACTS, MAP_OPACITY * step / 8));
            inks.add(Rgb.mix(look.background(), REPELS, MAP_OPACITY * step / 8));
        }
        for (int[] ramp : ramps) {
            IntStream.iterate(
                            ramp.length - 1,
                            level -> level > 0,
                            level -> level - ramps.length * Exposure.LEVELS / MOST_INKS)
                    .forEach(level -> inks.add(ramp[level]));
        }
        int pairs = ramps.length * (ramps.length - 1) / 2;
        for (int one = 0; one < ramps.length; one++) {
            for (int other = 0; other < one; other++) {
                for (int i = 0; i < MOST_MIXTURES / pairs; i++) {
                    int level = (Exposure.LEVELS - 1) * (i - i % 3 + 3) / (MOST_MIXTURES / pairs);
                    inks.add(blend(ramps[one][level], ramps[other][level], 64 * (1 + i % 3)));
                }
            }
        }
        return inks;
    }

    private static Scene.Discs dots(List<Flock> flocks) {
        int count = flocks.stream().mapToInt(flock -> flock.count).sum();
        Scene.Discs dots = new Scene.Discs(new float[count], new float[count], new int[count], AGENT_DIAMETER);
        Arrays.fill(dots.rgb(), DishLook.FOOD);
        for (Flock flock : flocks) {
            for (int i = 0; i < flock.count; i++) {
                dots.x()[flock.id[i]] = (float) flock.x[i] / Agents.CELL;
                dots.y()[flock.id[i]] = (float) flock.y[i] / Agents.CELL;
            }
        }
        return dots;
    }
}
