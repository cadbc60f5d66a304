package animalcule.edges;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Damages files, in the same ways for the same seed. */
final class Mangler {
    /** A number, a text, a constant, or a list or an object with none inside it. */
    private static final Pattern VALUE =
            Pattern.compile("-?\\d[\\d.E-]*+|\"[^\"]*+\"(?!:)|true|false|null|\\[[^\\[\\]]*+]|\\{[^{}]*+}");

    private static final List<String> ODD = List.of(
            "0",
            "-1",
            "1",
            "2",
            "0.5",
            "-0.0",
            "1e-320",
            "1e-40",
            "1e9",
            "1e30",
            "1e308",
            "1e999",
            "65536",
            "2147483647",
            "-2147483648",
            "9223372036854775807",
            "-9223372036854775808",
            "9".repeat(400),
            "null",
            "true",
            "NaN",
            "\"NaN\"",
            "\"\"",
            "\"a\\nb\"",
            "[]",
            "[null]",
            "[[1]]",
            "{}",
            "{\"a\\nb\":null}");

    private final Random random;

    Mangler(long seed) {
        random = new Random(seed);
    }

    byte[] mangle(byte[] file) {
        // One character for each byte, so that any file survives.
        String text = new String(file, StandardCharsets.ISO_8859_1);
        int at = random.nextInt(text.length());
        String mangled = switch (random.nextInt(10)) {
            case 0 -> text.substring(0, at);
            case 1, 2 ->
                text.substring(0, at) + (char) (text.charAt(at) ^ (1 << random.nextInt(8))) + text.substring(at + 1);
            case 3 -> text.substring(0, at) + text.substring(Math.min(text.length(), at + 1 + random.nextInt(8)));
            case 4 -> repeatLine(text, 2 * random.nextInt(2));
            default -> swapValue(text);
        };
        return mangled.getBytes(StandardCharsets.ISO_8859_1);
    }

    private String repeatLine(String text, int times) {
        List<String> lines = new ArrayList<>(List.of(text.split("(?<=\n)", -1)));
        int line = random.nextInt(lines.size());
        lines.set(line, lines.get(line).repeat(times));
        return String.join("", lines);
    }

    /** The search starts at a key, if there is any, or else long arrays would take nearly all the damage. */
    private String swapValue(String text) {
        int[] keys = Pattern.compile("\":\\[?")
                .matcher(text)
                .results()
                .mapToInt(MatchResult::end)
                .toArray();
        int from = keys.length == 0
                ? random.nextInt(text.length())
                : keys[random.nextInt(keys.length)] - random.nextInt(4) / 3;
        Matcher value = VALUE.matcher(text);
        return value.find(from)
                ? text.substring(0, value.start()) + ODD.get(random.nextInt(ODD.size())) + text.substring(value.end())
                : text;
    }
}
