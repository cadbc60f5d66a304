package animalcule.core;

import com.google.common.base.CharMatcher;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Looks things up by the names that users type. */
public final class Names {
    private static final int LONGEST_QUOTE = 60;

    private Names() {}

    /** The item of that name, in any letter case and with "-" for "_", or an error that lists the names. */
    public static <T> T find(String kind, String name, Collection<T> items, Function<? super T, String> nameOf) {
        for (T item : items) {
            if (same(name, nameOf.apply(item))) {
                return item;
            }
        }
        throw unknown(kind, name, items.stream().map(nameOf).toList());
    }

    public static boolean same(String one, String other) {
        return plain(one).equals(plain(other));
    }

    public static BadInputException unknown(String kind, String name, List<String> known) {
        String choices = known.isEmpty() ? " There are none." : " Choose from: " + String.join(", ", known) + ".";
        return new BadInputException("Unknown " + kind + " " + quote(name) + "." + hint(name, known) + choices);
    }

    /** " Did you mean ...?", for a slip of the keys or a part of just one name; or else nothing. */
    public static String hint(String name, List<String> known) {
        LevenshteinDistance distance = new LevenshteinDistance(name.length() < 5 ? 1 : 2);
        List<String> longer = known.stream()
                .filter(candidate -> plain(candidate).contains(plain(name)))
                .toList();
        return known.stream()
                .filter(candidate -> distance.apply(plain(name), plain(candidate)) >= 0 || isAnagram(name, candidate))
                .min(Comparator.comparing(
                        candidate -> LevenshteinDistance.getDefaultInstance().apply(plain(name), plain(candidate))))
                .or(() -> longer.size() == 1 ? Optional.of(longer.get(0)) : Optional.empty())
                .map(candidate -> " Did you mean " + candidate + "?")
                .orElse("");
    }

    private static boolean isAnagram(String one, String other) {
        return Arrays.equals(
                plain(one).chars().sorted().toArray(),
                plain(other).chars().sorted().toArray());
    }

    /** A user's text, short and on one line, in quotes. */
    public static String quote(Object value) {
        return '"' + brief(String.valueOf(value)) + '"';
    }

    /** The name itself if it is free, or else with the first number that makes it so: "Ann (2)". */
    public static String unique(String name, Predicate<String> taken) {
        return IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> i == 1 ? name : name + " (" + i + ")")
                .filter(taken.negate())
                .findFirst()
                .orElseThrow();
    }

    public static String brief(String text) {
        String cut = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return CharMatcher.javaIsoControl().replaceFrom(cut, ' ');
    }

    static String plain(String name) {
        return name.strip().toLowerCase(Locale.ROOT).replace('-', '_').replace(' ', '_');
    }
}
