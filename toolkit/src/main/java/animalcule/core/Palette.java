package animalcule.core;

import com.google.common.collect.Streams;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

    /** The given names, cut short or continued with the usual ones. */
    public static List<String> names(List<String> given, int count) {
        Stream<String> numbered =
                IntStream.rangeClosed(COLORS.size() + 1, count).mapToObj(i -> "species " + i);
        return Streams.concat(given.stream(), unused(given).map(Scene.Key::meaning), numbered)
                .limit(count)
                .toList();
    }

    public static Optional<Integer> named(String name) {
        return COLORS.stream()
                .filter(key -> Names.same(key.meaning(), name))
                .map(Scene.Key::rgb)
                .findFirst();
    }

    /** A color for each of up to sixteen names. One that is named after a color gets that one. */
    public static List<Scene.Key> keys(List<String> names) {
        Iterator<Scene.Key> spare = unused(names).iterator();
        return names.stream()
                .map(name -> new Scene.Key(
                        name, named(name).orElseGet(() -> spare.next().rgb())))
                .toList();
    }

    /** The colors in turn, starting over after the last. */
    public static int color(int index) {
        return COLORS.get(Math.floorMod(index, COLORS.size())).rgb();
    }

    private static Stream<Scene.Key> unused(List<String> names) {
        return COLORS.stream().filter(key -> names.stream().noneMatch(name -> Names.same(name, key.meaning())));
    }
}
