package animalcule.core;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The name of a pattern, and the entries that differ from it. As text, "random, 1:2=0.5" counts rows and columns from 1. */
record PatternEdits(String pattern, List<Entry> entries) {
    private static final Pattern ENTRY = Pattern.compile("([1-9]\\d?):([1-9]\\d?)=(.+)");

    record Entry(int row, int column, double value) {
        Matrix applyTo(Matrix matrix) {
            if (!fits(matrix.size())) {
                throw new BadInputException(
                        "species is " + matrix.size() + ", but the matrix sets the entry " + this + ".");
            }
            return matrix.with(matrix.names().get(row), matrix.names().get(column), value);
        }

        boolean fits(int size) {
            return Math.max(row, column) < size;
        }

        @Override
        public String toString() {
            return (row + 1) + ":" + (column + 1) + "=" + Numbers.exact(value);
        }
    }

    static Optional<PatternEdits> parse(String text) {
        List<String> parts = Splitter.on(',').trimResults().splitToList(text);
        PatternEdits edits = new PatternEdits(parts.get(0), List.of());
        for (String part : parts.subList(1, parts.size())) {
            Matcher match = ENTRY.matcher(part);
            if (!match.matches() || !(Math.abs(Numbers.parse(match.group(3))) <= 1)) {
                return Optional.empty();
            }
            edits = edits.with(new Entry(
                    Integer.parseInt(match.group(1)) - 1,
                    Integer.parseInt(match.group(2)) - 1,
                    Numbers.parse(match.group(3))));
        }
        return Optional.of(edits);
    }

    PatternEdits with(Entry changed) {
        Stream<Entry> others =
                entries.stream().filter(entry -> entry.row != changed.row || entry.column != changed.column);
        return new PatternEdits(
                pattern, Stream.concat(others, Stream.of(changed)).toList());
    }

    PatternEdits within(int size) {
        return new PatternEdits(
                pattern, entries.stream().filter(entry -> entry.fits(size)).toList());
    }

    Matrix applyTo(Matrix matrix) {
        Matrix edited = matrix;
        for (Entry entry : entries) {
            edited = entry.applyTo(edited);
        }
        return edited;
    }

    @Override
    public String toString() {
        return Stream.concat(Stream.of(pattern), entries.stream().map(Entry::toString))
                .collect(Collectors.joining(", "));
    }
}
