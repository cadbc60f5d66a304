package animalcule.core;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers as text, the same in every locale and on every JDK. */
public final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private Numbers() {}

    /** The shortest text that reads back as the same number. Before JDK 19, {@code Double.toString} was not that. */
    public static String exact(Number value) {
        String text = value.toString();
        if (value instanceof Double real) {
            text = NumberOutput.toString(real.doubleValue(), true);
        } else if (value instanceof Float real) {
            text = NumberOutput.toString(real.floatValue(), true);
        }
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    /** For reading: thousands grouped, and fractions cut to about {@code digits} significant digits. */
    public static String rounded(double value, int digits) {
        double size = Math.abs(value);
        if (!Double.isFinite(value)) {
            return exact(value);
        }
        BigDecimal decimal = new BigDecimal(value);
        int wholeDigits = decimal.precision() - decimal.scale();
        if (size >= 1e15 || (size > 0 && size < 1e-6)) {
            return exact(decimal.round(new MathContext(digits)).doubleValue());
        }
        BigDecimal cut =
                decimal.round(new MathContext(Math.max(digits, wholeDigits))).stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, cut.scale()) + "f", cut);
    }

    public static String grouped(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** "1 cell", "1,200 cells". */
    public static String counted(long count, String noun) {
        return grouped(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String bytes(double bytes) {
        List<String> units = List.of("bytes", "kB", "MB", "GB", "TB");
        int unit = 0;
        double size = bytes;
        for (; size >= 1000 && unit < units.size() - 1; unit++) {
            size /= 1000;
        }
        return rounded(size, 2) + " " + units.get(unit);
    }

    /** A whole number of up to 64 bits. {@code what} names it, as the subject of a sentence. */
    public static long whole(String what, String text) {
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException failure) {
            throw new BadInputException(what + " must be a whole number, not " + Names.quote(text) + ".", failure);
        }
    }

    /** A plain decimal, with a typographic minus if need be; NaN for anything else, such as Java's "5d" or "0x1p3". */
    public static double parse(String text) {
        String plain = text.strip().replace('−', '-').replace('–', '-');
        return DECIMAL.matcher(plain).matches() ? Double.parseDouble(plain) : Double.NaN;
    }
}
