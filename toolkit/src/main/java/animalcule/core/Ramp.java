package animalcule.core;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A way to color particles: its colors, which of them each particle takes, and what some of them mean. */
public record Ramp(List<Integer> colors, IntUnaryOperator placeOfParticle, List<Scene.Key> legend) {
    private static final int MOST_NEIGHBORS = 40;
    private static final int HEADINGS = 24;

    /** Right, down, left and up. From Okabe and Ito's palette, which suits every color vision. */
    private static final int[] COMPASS = {0xe69f00, 0xf2f2f2, 0x56b4e9, 0xb0569a};

    public static Ramp single(Look look) {
        return new Ramp(List.of(Rgb.parse(look.get(Look.COLOR))), particle -> 0, List.of());
    }

    /** A color for each key. */
    public static Ramp ofKeys(List<Scene.Key> keys, IntUnaryOperator placeOfParticle) {
        return new Ramp(keys.stream().map(Scene.Key::rgb).toList(), placeOfParticle, keys);
    }

    /** From level 0 up to {@code top}, which higher ones count as. The meanings are evenly spaced, from end to end. */
    public static Ramp ofLevels(int top, IntUnaryOperator level, String... meanings) {
        // The darkest quarter of the scale would vanish against the background.
        List<Integer> colors = IntStream.rangeClosed(0, top)
                .mapToObj(i -> Rgb.viridis(0.25 + 0.75 * i / top))
                .toList();
        return new Ramp(
                colors,
                particle -> Math.min(top, level.applyAsInt(particle)),
                keys(colors, top / (meanings.length - 1), meanings));
    }

    public static Ramp ofNeighbors(IntUnaryOperator count) {
        return ofLevels(MOST_NEIGHBORS, count, "0 neighbors", "10", "20", "30", "40 or more");
    }

    /** The headings are {@link Angles}. */
    public static Ramp ofHeadings(int[] headings) {
        int perQuarter = HEADINGS / COMPASS.length;
        List<Integer> colors = IntStream.range(0, HEADINGS)
                .mapToObj(i -> Rgb.mix(
                        COMPASS[i / perQuarter],
                        COMPASS[(i / perQuarter + 1) % COMPASS.length],
                        (double) (i % perQuarter) / perQuarter))
                .toList();
        return new Ramp(
                colors,
                particle -> (int) Math.round(Angles.toDegrees(headings[particle]) / 360 * HEADINGS) % HEADINGS,
                keys(colors, perQuarter, "heading right", "down", "left", "up"));
    }

    /** The color of each of so many particles. */
    public int[] paint(int count) {
        int[] rgb = new int[count];
        Arrays.setAll(rgb, particle -> colors.get(placeOfParticle.applyAsInt(particle)));
        return rgb;
    }

    private static List<Scene.Key> keys(List<Integer> colors, int spacing, String... meanings) {
        return IntStream.range(0, meanings.length)
                .mapToObj(i -> new Scene.Key(meanings[i], colors.get(i * spacing)))
                .toList();
    }
}
