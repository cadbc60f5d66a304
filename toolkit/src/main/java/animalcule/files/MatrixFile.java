package animalcule.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Matrix;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.SavedFile;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A matrix as a spreadsheet saves or copies it. Names are optional. With names, the rows set the order of the species,
 * and the columns are matched to them.
 */
public final class MatrixFile {
    private static final int LARGEST_BYTES = 1_000_000;
    private static final CharMatcher QUOTE = CharMatcher.is('"');
    private static final Pattern ANY_SEPARATOR = Pattern.compile("[,;|\\t]");
    private static final Pattern ANY_GAP = Pattern.compile("[,;|\"\\h]");
    private static final Pattern SPACED_NUMBERS = Pattern.compile("\\d +[-−+]?[\\d.]");

    /** The cells of one line. */
    private record Line(int number, List<String> cells) {
        boolean hasNumber() {
            return cells.stream().anyMatch(MatrixFile::isNumber);
        }

        boolean isNote() {
            return !hasNumber() && filled().size() == 1;
        }

        /** The top line of a table that has a label for each row. */
        boolean isHeaderOf(int rows, int margin) {
            return filled().size() == rows
                    && cells.size() > margin + rows
                    && cells.get(margin).isEmpty();
        }

        List<String> filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).toList();
        }
    }

    private MatrixFile() {}

    public static Matrix read(Path file) {
        return InputFile.read(file, MatrixFile::read);
    }

    public static Matrix read(InputStream in) throws IOException {
        return parse(InputFile.text(in, LARGEST_BYTES, "A matrix"));
    }

    public static Matrix parse(String text) {
        List<String> texts = text.replace("\uFEFF", "").lines().toList();
        if (texts.size() == 1 && SPACED_NUMBERS.matcher(text).find()) {
            texts = Splitter.on(';').splitToList(texts.get(0));
        }
        requireNoWrappedRow(texts);
        char separator = separator(texts);
        List<Line> lines = Lists.reverse(Lists.reverse(split(texts, separator)).stream()
                .dropWhile(Line::isNote)
                .toList());
        int first = Iterables.indexOf(lines, Line::hasNumber);
        if (first < 0) {
            throw new BadInputException(
                    "There is no matrix here: no cell is a plain number, such as -0.3, without brackets or a unit. A file must be CSV or TSV in UTF-8.");
        }
        lines.subList(0, first).forEach(MatrixFile::requireNoRow);
        int margin = lines.subList(first, lines.size()).stream()
                .mapToInt(line -> Iterables.indexOf(line.cells, cell -> !cell.isEmpty()))
                .min()
                .orElseThrow();
        // Species may be numbered: then only the empty corner tells the header from a row.
        boolean numbered = lines.get(first).isHeaderOf(lines.size() - first - 1, margin);
        int top = numbered ? first + 1 : first;
        List<Line> rows = lines.subList(top, lines.size());
        boolean labeled = numbered
                || 2
                                * rows.stream()
                                        .filter(row -> !isNumber(row.cells.get(margin)))
                                        .count()
                        > rows.size();
        // R numbers the rows, and names only the columns.
        boolean indexed = !labeled
                && top > 0
                && lines.get(top - 1).isHeaderOf(rows.size(), margin)
                && rows.get(0).filled().size() > rows.size();
        Matrix matrix = values(rows, margin + (labeled || indexed ? 1 : 0), separator);
        boolean headless = top == 0 || (!labeled && separator == ' ');
        List<String> header = headless ? List.of() : header(lines.get(top - 1), matrix.size(), labeled);
        if (!labeled) {
            return header.isEmpty() ? matrix : matrix.named(header);
        }
        Matrix named = matrix.named(rows.stream()
                .map(row -> TableFile.unguarded(row.cells.get(margin)))
                .toList());
        return header.isEmpty() ? named : inRowOrder(named, header);
    }

    /** Tab-separated, with names, to paste into a spreadsheet. */
    public static String text(Matrix matrix) {
        return text(matrix, '\t');
    }

    @CanIgnoreReturnValue
    public static SavedFile save(Matrix matrix, Path file) {
        String text = text(matrix, AtomicFile.format(file, "csv", "tsv").equals("csv") ? ',' : '\t');
        return AtomicFile.write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    private static String text(Matrix matrix, char separator) {
        StringWriter text = new StringWriter();
        CsvWriter csv = TableFile.writer(text, separator);
        List<String> names = matrix.names().stream().map(TableFile::asText).toList();
        csv.writeRow(Stream.concat(Stream.of((String) null), names.stream()).toArray(String[]::new));
        double[][] rows = matrix.rows();
        for (int row = 0; row < rows.length; row++) {
            csv.writeRow(Stream.concat(
                            Stream.of(names.get(row)), Arrays.stream(rows[row]).mapToObj(Numbers::exact))
                    .toArray(String[]::new));
        }
        csv.flush();
        return text.toString();
    }

    /** Told by the last row of numbers, since a title may hold anything. */
    private static char separator(List<String> lines) {
        String last = Streams.findLast(lines.stream()
                        .filter(line -> ANY_GAP.splitAsStream(line).anyMatch(MatrixFile::isNumber)))
                .orElse("")
                .replaceAll("\"[^\"]*\"", "\"\"");
        for (char separator : new char[] {'\t', ';', '|'}) {
            if (last.indexOf(separator) >= 0) {
                return separator;
            }
        }
        return last.contains(",") && !SPACED_NUMBERS.matcher(last).find() ? ',' : ' ';
    }

    private static List<Line> split(List<String> texts, char separator) {
        CsvParser parser = NumberFile.parser(separator, "\n");
        return IntStream.range(0, texts.size())
                .mapToObj(i -> new Line(
                        i + 1,
                        NumberFile.split(
                                        parser,
                                        separator == ' '
                                                ? CharMatcher.whitespace().trimAndCollapseFrom(texts.get(i), ' ')
                                                : texts.get(i))
                                .stream()
                                .map(NumberFile::plain)
                                .toList()))
                .filter(line -> !line.filled().isEmpty())
                .toList();
    }

    /** The first half of a row's name would be taken for a title, and would hide the header. */
    private static void requireNoWrappedRow(List<String> texts) {
        boolean open = false;
        for (int i = 0; i < texts.size(); i++) {
            String text = texts.get(i);
            if (QUOTE.countIn(text) % 2 == 1) {
                if (open
                        && ANY_GAP.splitAsStream(text.substring(text.indexOf('"')))
                                .anyMatch(MatrixFile::isNumber)) {
                    throw new BadInputException(
                            "Line " + (i + 1) + " ends a name that has a line break in it. Put each name on one line.");
                }
                open = !open;
            }
        }
    }

    /** A row that was taken for a title would leave a smaller matrix. */
    private static void requireNoRow(Line title) {
        if (title.cells.stream()
                        .flatMap(ANY_SEPARATOR::splitAsStream)
                        .filter(MatrixFile::isNumber)
                        .count()
                > 1) {
            throw new BadInputException(
                    "Line " + title.number + " is separated differently from the last line, or that one is cut short.");
        }
    }

    private static Matrix values(List<Line> rows, int from, char separator) {
        DecimalMark mark = new DecimalMark(separator == ';' ? ',' : '.');
        List<double[]> values = new ArrayList<>();
        for (Line row : rows) {
            int end = Lists.reverse(row.cells).stream()
                    .dropWhile(String::isEmpty)
                    .toList()
                    .size();
            if (end - from != rows.size()) {
                throw new BadInputException(
                        "A matrix must be square. This has " + Numbers.counted(rows.size(), "row") + ", and line "
                                + row.number + " has " + Numbers.counted(Math.max(0, end - from), "value") + ".");
            }
            values.add(IntStream.range(from, end)
                    .mapToDouble(i -> entry(mark, row, i))
                    .toArray());
        }
        return Matrix.of(values.toArray(double[][]::new));
    }

    private static double entry(DecimalMark mark, Line row, int column) {
        double value = mark.read(row.cells.get(column), "column " + (column + 1), row.number);
        if (Math.abs(value) > 1) {
            throw new BadInputException("Line " + row.number + ": a matrix's entries must be from -1 to 1, not "
                    + Names.quote(row.cells.get(column)) + ".");
        }
        return value;
    }

    /** The columns' names, or none if the line is only a title. */
    private static List<String> header(Line line, int size, boolean labeled) {
        List<String> names = line.filled().stream().map(TableFile::unguarded).toList();
        boolean title = names.size() == 1 && (size > 1 || !line.cells.get(0).isEmpty());
        if (title || (!labeled && names.size() < size)) {
            return List.of();
        }
        if (names.size() != size && !(labeled && names.size() == size + 1)) {
            throw new BadInputException("Line " + line.number + " names " + Numbers.counted(names.size(), "column")
                    + ", and the matrix has " + Numbers.counted(size, "row") + ".");
        }
        return names.subList(names.size() - size, names.size());
    }

    private static Matrix inRowOrder(Matrix matrix, List<String> header) {
        Matrix byColumn = matrix.named(header);
        for (String name : matrix.names()) {
            if (header.stream().noneMatch(column -> Names.same(column, name))) {
                throw new BadInputException("The row " + Names.quote(name)
                        + " has no column of its name. The columns are " + String.join(", ", header) + ".");
            }
        }
        return matrix.map(
                (row, column) -> matrix.get(row, byColumn.indexOf(matrix.names().get(column))));
    }

    private static boolean isNumber(String cell) {
        return !Double.isNaN(Numbers.parse(cell.replace(',', '.')));
    }
}
