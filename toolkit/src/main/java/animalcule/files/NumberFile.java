package animalcule.files;

import animalcule.core.BadInputException;
import animalcule.core.Memory;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.StoppedException;
import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Reads named columns of numbers from a table as people save it: with commas, semicolons or tabs, a title above the
 * header, blank rows, other columns, and names in any letter case. What could mean two things is refused.
 */
public final class NumberFile {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int HEADER_WITHIN_CHARACTERS = 65_536;
    private static final int MOST_COLUMNS = 1024;
    private static final int LONGEST_FIELD = 4096;
    private static final int ROWS_BETWEEN_MEMORY_CHECKS = 1 << 18;

    /** Where the header is, and what it says. */
    private record Header(int line, char separator, int width, List<Integer> positions) {}

    private NumberFile() {}

    public static List<double[]> read(Path file, List<String> names) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, names);
        } catch (BadInputException refusal) {
            throw refusal.in(file);
        } catch (IOException failure) {
            StoppedException.throwIfInterrupted();
            throw BadInputException.cannot("read", file, failure);
        }
    }

    /** One array for each name, in the order of the names. */
    public static List<double[]> read(InputStream in, List<String> names) throws IOException {
        BufferedReader text = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        text.mark(HEADER_WITHIN_CHARACTERS + 1);
        StringBuilder opening = new StringBuilder();
        for (int c; opening.length() < HEADER_WITHIN_CHARACTERS && (c = text.read()) >= 0; ) {
            opening.append((char) c);
        }
        text.reset();
        Header header =
                findHeader(opening.toString().replace("\uFEFF", "").lines().toList(), names);
        for (int line = 0; line < header.line; line++) {
            text.readLine();
        }
        // A carriage return before a line feed is trimmed as white space, so mixed endings read alike.
        return readRows(text, opening.indexOf("\n") < 0 ? "\r" : "\n", header, names);
    }

    private static Header findHeader(List<String> lines, List<String> names) {
        Map<Character, CsvParser> parsers = SEPARATORS.stream()
                .collect(Collectors.toMap(separator -> separator, separator -> parser(separator, "\n")));
        List<String> leastMissing = names;
        for (int line = 0; line < lines.size(); line++) {
            for (char separator : SEPARATORS) {
                List<String> fields = split(Objects.requireNonNull(parsers.get(separator)), lines.get(line));
                List<Integer> positions =
                        names.stream().map(name -> position(name, fields)).toList();
                List<String> missing = IntStream.range(0, names.size())
                        .filter(i -> positions.get(i) < 0)
                        .mapToObj(names::get)
                        .toList();
                if (missing.isEmpty()) {
                    return new Header(line + 1, separator, fields.size(), positions);
                }
                leastMissing = missing.size() < leastMissing.size() ? missing : leastMissing;
            }
        }
        throw new BadInputException(
                leastMissing.size() < names.size()
                        ? "The header has no column " + String.join(" or ", leastMissing) + ". It needs "
                                + String.join(", ", names) + "."
                        : "There is no header with the columns " + String.join(", ", names)
                                + ". The file must be CSV in UTF-8.");
    }

    private static List<String> split(CsvParser parser, String line) {
        try {
            String[] fields = parser.parseLine(line);
            return fields == null ? List.of() : List.of(fields);
        } catch (TextParsingException tooLong) {
            return List.of();
        }
    }

    private static int position(String name, List<String> fields) {
        int[] matches = IntStream.range(0, fields.size())
                .filter(i -> Names.same(plain(fields.get(i)), name))
                .toArray();
        if (matches.length > 1) {
            throw new BadInputException("The header has more than one column " + name + ".");
        }
        return matches.length == 0 ? -1 : matches[0];
    }

    private static List<double[]> readRows(Reader text, String lineEnd, Header header, List<String> names) {
        List<DoubleArrayList> columns =
                names.stream().map(name -> new DoubleArrayList()).toList();
        DecimalMark mark = new DecimalMark(header.separator == ';' ? ',' : '.');
        CsvParser parser = parser(header.separator, lineEnd);
        long line = header.line;
        try {
            parser.beginParsing(text);
            for (String[] fields = parser.parseNext(); fields != null; fields = parser.parseNext()) {
                line++;
                int continued = continuationLines(fields, header, line);
                int used = fields.length;
                while (used > 0 && plain(fields[used - 1]).isEmpty()) {
                    used--;
                }
                if (used > header.width) {
                    throw new BadInputException(
                            "Line " + line + " has " + used + " values, and the header names " + header.width + ".");
                }
                for (int i = 0; i < names.size() && used > 0; i++) {
                    int position = header.positions.get(i);
                    columns.get(i).add(mark.read(position < used ? plain(fields[position]) : "", names.get(i), line));
                }
                line += continued;
                if (line % ROWS_BETWEEN_MEMORY_CHECKS == 0) {
                    long rows = line;
                    Memory.require(
                            3.0 * Double.BYTES * names.size() * rows,
                            () -> "Reading past line " + Numbers.grouped(rows));
                }
            }
        } catch (TextParsingException failure) {
            StoppedException.throwIfInterrupted();
            throw new BadInputException(
                    "Line " + (line + 1) + " cannot be read: it has an open quote, a value of over " + LONGEST_FIELD
                            + " characters, or over " + MOST_COLUMNS + " values.",
                    failure);
        }
        StoppedException.throwIfInterrupted();
        mark.requireClear();
        return columns.stream().map(DoubleArrayList::toDoubleArray).toList();
    }

    /** A quoted note may go on over several lines, but not over lines that look like rows: that is a stray quote. */
    private static int continuationLines(String[] fields, Header header, long line) {
        int count = 0;
        for (String field : fields) {
            if (field.indexOf('\n') >= 0) {
                for (String next : field.lines().skip(1).toList()) {
                    count++;
                    if (next.chars().filter(c -> c == header.separator).count() >= Collections.max(header.positions)) {
                        throw new BadInputException(
                                "Line " + line + " has an open quote, which swallows the rows after it.");
                    }
                }
            }
        }
        return count;
    }

    /** Without the spaces around it, the no-break kind included. */
    private static String plain(String field) {
        return field.replace('\u00a0', ' ').strip();
    }

    private static CsvParser parser(char separator, String lineEnd) {
        CsvParserSettings settings = new CsvParserSettings();
        settings.getFormat().setDelimiter(separator);
        settings.getFormat().setLineSeparator(lineEnd);
        settings.setCommentProcessingEnabled(false);
        settings.setSkipEmptyLines(false);
        settings.setNullValue("");
        settings.setEmptyValue("");
        settings.setMaxColumns(MOST_COLUMNS);
        settings.setMaxCharsPerColumn(LONGEST_FIELD);
        settings.setInputBufferSize(1 << 16);
        settings.setReadInputOnSeparateThread(false);
        return new CsvParser(settings);
    }
}
