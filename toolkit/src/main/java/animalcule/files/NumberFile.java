package animalcule.files;

import animalcule.core.BadInputException;
import animalcule.core.Memory;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.StoppedException;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Reads named columns from a table as people save it: with commas, semicolons or tabs, a title above the
 * header, blank rows, other columns, and names in any letter case. What could mean two things is refused.
 */
public final class NumberFile {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int HEADER_WITHIN_CHARACTERS = 65_536;
    private static final int MOST_COLUMNS = 1024;
    private static final int LONGEST_FIELD = 4096;
    private static final int ROWS_BETWEEN_MEMORY_CHECKS = 1 << 18;

    /** Where the header is, and what it says. */
    private record Header(int line, char separator, int width, Rows.Layout layout, List<Integer> positions) {}

    private NumberFile() {}

    /** By the first of the layouts that the file has. */
    public static Rows read(Path file, Rows.Layout... layouts) {
        return InputFile.read(file, in -> read(in, layouts));
    }

    public static Rows read(InputStream in, Rows.Layout... layouts) throws IOException {
        BufferedReader text = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        text.mark(HEADER_WITHIN_CHARACTERS + 1);
        StringBuilder opening = new StringBuilder();
        for (int c; opening.length() < HEADER_WITHIN_CHARACTERS && (c = text.read()) >= 0; ) {
            opening.append((char) c);
        }
        text.reset();
        Header header =
                findHeader(opening.toString().replace("\uFEFF", "").lines().toList(), List.of(layouts));
        for (int line = 0; line < header.line; line++) {
            text.readLine();
        }
        // A carriage return before a line feed is trimmed as white space, so mixed endings read alike.
        return readRows(text, opening.indexOf("\n") < 0 ? "\r" : "\n", header);
    }

    private static Header findHeader(List<String> lines, List<Rows.Layout> layouts) {
        Map<Character, CsvParser> parsers = Maps.toMap(SEPARATORS, separator -> parser(separator, "\n"));
        List<String> needed = Iterables.getLast(layouts).required();
        List<String> leastMissing = needed;
        for (int line = 0; line < lines.size(); line++) {
            for (char separator : SEPARATORS) {
                List<String> fields = split(Objects.requireNonNull(parsers.get(separator)), lines.get(line));
                for (Rows.Layout offered : layouts) {
                    Rows.Layout layout = offered.fittedTo(fields);
                    List<String> missing = layout.all().stream()
                            .filter(name -> position(name, fields) < 0)
                            .toList();
                    if (missing.isEmpty()) {
                        return new Header(
                                line + 1,
                                separator,
                                fields.size(),
                                layout,
                                layout.all().stream()
                                        .map(name -> position(name, fields))
                                        .toList());
                    }
                    if (missing.size() < offered.required().size() && missing.size() <= leastMissing.size()) {
                        leastMissing = missing;
                        needed = offered.required();
                    }
                }
            }
        }
        throw new BadInputException(
                leastMissing.size() < needed.size()
                        ? "The header has no column " + String.join(" or ", leastMissing) + ". It needs "
                                + String.join(", ", needed) + "."
                        : "There is no header with the columns " + String.join(", ", needed)
                                + (layouts.size() > 1
                                        ? " (or "
                                                + String.join(
                                                        ", ", layouts.get(0).required()) + ")"
                                        : "")
                                + ". The file must be CSV in UTF-8.");
    }

    static List<String> split(CsvParser parser, String line) {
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

    private static Rows readRows(Reader text, String lineEnd, Header header) {
        List<String> names = header.layout.numbers();
        List<List<String>> texts = header.layout.texts().stream()
                .<List<String>>map(name -> new ArrayList<>())
                .toList();
        // A million rows name the same few species.
        Map<String, String> shared = new HashMap<>();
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
                for (int i = 0; i < header.positions.size() && used > 0; i++) {
                    int position = header.positions.get(i);
                    String field = position < used ? plain(fields[position]) : "";
                    if (i < names.size()) {
                        columns.get(i).add(mark.read(field, names.get(i), line));
                    } else {
                        texts.get(i - names.size()).add(shared.computeIfAbsent(field, TableFile::unguarded));
                    }
                }
                line += continued;
                if (line % ROWS_BETWEEN_MEMORY_CHECKS == 0) {
                    long rows = line;
                    Memory.require(
                            3.0 * Double.BYTES * header.positions.size() * rows,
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
        return new Rows(
                Maps.toMap(names, name -> columns.get(names.indexOf(name)).toDoubleArray()),
                Maps.toMap(
                        header.layout.texts(),
                        name -> texts.get(header.layout.texts().indexOf(name))));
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
    static String plain(String field) {
        return field.replace('\u00a0', ' ').strip();
    }

    static CsvParser parser(char separator, String lineEnd) {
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
