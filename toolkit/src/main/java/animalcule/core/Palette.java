package animalcule.core;

import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The usual names and colors of species. The first eight differ in lightness too, for readers who confuse hues. */
public final class Palette {
    public static final List<Scene.Key> COLORS = List.of(
            new Scene.Key("teal", 0x14b8a6),
            new Scene.Key("amber", 0xfbbf24),
            new Scene.Key("violet", 0x8b5cf6),
            new Scene.Key("coral", 0xf0603a),
            new Scene.Key("sky", 0x8fd3ff),
            new Scene.Key("pink", 0xf490c8),
            new Scene.Key("ivory", 0xf5f1e0),
            new Scene.Key("cobalt", 0x2f6bff),
            new Scene.Key("lime", 0xa3e635),
            new Scene.Key("crimson", 0xd61f4c),
            new Scene.Key("mint", 0xa7f3d0),
            new Scene.Key("ochre", 0xb7791f),
            new Scene.Key("orchid", 0xd946ef),
            new Scene.Key("moss", 0x4d8b31),
            new Scene.Key("slate", 0x8393a8),
            new Scene.Key("peach", 0xffc9a0));

    private Palette() {}

    /** The given names, cut short or continued with those of the other species' colors. */
    public static List<String> names(List<String> given, int count) {
        List<Scene.Key> colors = colors(given, Math.min(count, COLORS.size()));
        return IntStream.range(0, count)
                .mapToObj(i -> i < given.size()
                        ? given.get(i)
                        : i < colors.size() ? colors.get(i).meaning() : "species " + (i + 1))
                .toList();
    }

    public static Optional<Integer> named(String name) {
        return find(name).map(Scene.Key::rgb);
    }

    /** A color for each of up to sixteen names. */
    public static List<Scene.Key> keys(List<String> names) {
        List<Scene.Key> colors = colors(names, names.size());
        return IntStream.range(0, names.size())
                .mapToObj(i -> new Scene.Key(names.get(i), colors.get(i).rgb()))
                .toList();
    }

    /** The colors in turn, starting over after the last. */
    public static int color(int index) {
        return COLORS.get(Math.floorMod(index, COLORS.size())).rgb();
    }

    /** A species that is named after a color gets that one. Any other keeps the color of its place, if that is free. */
    private static List<Scene.Key> colors(List<String> given, int count) {
        Set<Scene.Key> free = new LinkedHashSet<>(COLORS);
        Map<Integer, Scene.Key> taken = new TreeMap<>();
        for (int i = 0; i < Math.min(count, given.size()); i++) {
            int place = i;
            find(given.get(i)).filter(free::remove).ifPresent(key -> taken.put(place, key));
        }
        for (int i = 0; i < count; i++) {
            taken.computeIfAbsent(i, place -> free.remove(COLORS.get(place)) ? COLORS.get(place) : null);
        }
        Iterator<Scene.Key> spare = free.iterator();
        return IntStream.range(0, count)
                .mapToObj(i -> Objects.requireNonNullElseGet(taken.get(i), spare::next))
                .toList();
    }

    private static Optional<Scene.Key> find(String name) {
        return COLORS.stream().filter(key -> Names.same(key.meaning(), name)).findFirst();
    }
}
