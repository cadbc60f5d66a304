package animalcule.files;

import animalcule.core.BadInputException;
import animalcule.core.Names;
import animalcule.core.Numbers;
import java.util.regex.Pattern;

/** Reads one file's numbers, and makes sure that its commas and points can only be decimal marks. */
final class DecimalMark {
    private static final Pattern COULD_BE_THOUSANDS = Pattern.compile("\\D?[1-9]\\d{0,2}[.,]\\d{3}");

    private final char usual;
    private char seen;
    private String firstUse = "";
    private boolean proven;

    /** {@code usual} is the mark that goes with the file's separator. */
    DecimalMark(char usual) {
        this.usual = usual;
    }

    double read(String text, String column, long line) {
        double value = Numbers.parse(text.replace(',', '.'));
        if (!Double.isFinite(value)) {
            throw new BadInputException("Line " + line + ": " + column
                    + (text.isEmpty()
                            ? " is empty."
                            : " must be a plain, finite number, not " + Names.quote(text) + "."));
        }
        char mark = text.indexOf(',') >= 0 ? ',' : text.indexOf('.') >= 0 ? '.' : 0;
        if (mark != 0) {
            if (seen == 0) {
                seen = mark;
                firstUse = Names.quote(text) + " on line " + line;
            } else if (mark != seen) {
                throw new BadInputException("Line " + line + " has " + Names.quote(text) + ", after " + firstUse
                        + ". Use one decimal mark, and no thousands separator.");
            }
            proven =
                    proven || mark == usual || !COULD_BE_THOUSANDS.matcher(text).matches();
        }
        return value;
    }

    void requireClear() {
        if (seen != 0 && !proven) {
            throw new BadInputException(firstUse + " could be a fraction or thousands. Save the file with \"" + usual
                    + "\" as its decimal mark, and no thousands separator.");
        }
    }
}
