package animalcule.core;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colors as 0xRRGGBB. */
public final class Rgb {
    public static final int OPAQUE = 0xff000000;

    private static final Pattern HEX = Pattern.compile("#?([0-9a-f]{6}|[0-9a-f]{3})");

    /** Samples of the viridis scale (CC0), which reads the same with any color vision. */
    private static final int[] VIRIDIS = {
        0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725
    };

    private record HexRange() implements Parameter.Range<String> {
        @Override
        public Optional<String> read(Object given) {
            Matcher match = HEX.matcher(given.toString().strip().toLowerCase(Locale.ROOT));
            if (!match.matches()) {
                return Optional.empty();
            }
            String digits = match.group(1);
            return Optional.of("#" + (digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits));
        }

        @Override
        public String describe() {
            return "a color such as #ff8800";
        }
    }

    private Rgb() {}

    public static Parameter<String> parameter(String name, String fallback, String help) {
        return new Parameter<>(name, "", new HexRange(), fallback, true, help);
    }

    public static boolean isColor(Parameter<?> parameter) {
        return parameter.range() instanceof HexRange;
    }

    /** The color that a value of a color {@link #parameter} names. */
    public static int parse(String hex) {
        return Integer.parseInt(hex.substring(1), 16);
    }

    /** The color {@code share} of the way from one to the other. */
    public static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int start = from >> shift & 255;
            mixed |= (int) Math.rint(start + share * ((to >> shift & 255) - start)) << shift;
        }
        return mixed;
    }

    /** Dark violet at 0, through green, to yellow at 1. */
    public static int viridis(double share) {
        double position = share * (VIRIDIS.length - 1);
        int below = Math.min((int) position, VIRIDIS.length - 2);
        return mix(VIRIDIS[below], VIRIDIS[below + 1], position - below);
    }

    /** Whether dark text reads better on this color than light text. */
    public static boolean isLight(int rgb) {
        return 2 * (rgb >> 16 & 255) + 7 * (rgb >> 8 & 255) + (rgb & 255) > 10 * 128;
    }
}
