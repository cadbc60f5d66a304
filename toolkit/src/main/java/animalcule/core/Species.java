package animalcule.core;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** The parameters of a model whose species attract and repel each other: how many, their names, and the matrix. */
public final class Species {
    private static final long MATRIX_STREAM = 3;
    private static final Splitter ROWS = Splitter.on(';').trimResults().omitEmptyStrings();
    private static final Splitter VALUES = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

    /** A way to fill a matrix of any size. */
    public record Pattern(String name, BiFunction<Integer, Pcg32, Matrix> make) {}

    /**
     * Rows of numbers, or the name of a pattern. A pattern may be followed by entries that differ from it, as in
     * "random, 1:2=0.5", so that the others still follow the seed and the number of species.
     */
    public record MatrixRange(List<Pattern> patterns) implements Parameter.Range<String> {
        @Override
        public Optional<String> read(Object given) {
            String text = given.toString();
            return PatternEdits.parse(text)
                    .flatMap(edits -> pattern(edits.pattern())
                            .map(found -> new PatternEdits(found.name, edits.entries()).toString()))
                    .or(() -> parse(text).map(Matrix::toString));
        }

        Optional<Pattern> pattern(String name) {
            return patterns.stream()
                    .filter(pattern -> Names.same(pattern.name, name))
                    .findFirst();
        }

        @Override
        public String describe() {
            return "one of " + patterns.stream().map(Pattern::name).collect(Collectors.joining(", "))
                    + ", or a square of numbers from -1 to 1 such as \"0.3 0.6; -0.6 0.3\"";
        }
    }

    private record NamesRange() implements Parameter.Range<String> {
        @Override
        public Optional<String> read(Object given) {
            List<String> names = split(given.toString());
            Matrix.requireNames(names);
            return Optional.of(join(names));
        }

        @Override
        public String describe() {
            return "names, with commas between them";
        }
    }

    public final Parameter<Integer> count;
    public final Parameter<String> names;
    public final Parameter<String> matrix;

    private final MatrixRange range;

    /** The first pattern is the default. */
    public Species(int most, int usual, List<Pattern> patterns, String meaning) {
        range = new MatrixRange(patterns);
        count = Parameter.whole(
                        "species", "", new Parameter.Interval(1, most, 1, most), usual, "How many species there are")
                .atStartOnly();
        names = new Parameter<>(
                "names", "", new NamesRange(), "", true, "Names for the species, in place of their colors'");
        matrix = new Parameter<>("matrix", "", range, patterns.get(0).name, true, meaning);
    }

    public List<String> names(Settings settings) {
        return Palette.names(split(settings.get(names)), settings.get(count));
    }

    Matrix matrix(Settings settings, long seed) {
        int size = settings.get(count);
        String text = settings.get(matrix);
        Matrix made = parse(text).orElseGet(() -> {
            PatternEdits edits = PatternEdits.parse(text).orElseThrow();
            return edits.applyTo(
                    range.pattern(edits.pattern()).orElseThrow().make.apply(size, new Pcg32(seed, MATRIX_STREAM)));
        });
        if (made.size() != size) {
            throw new BadInputException(
                    "species is " + size + ", but the matrix has " + Numbers.counted(made.size(), "row") + ".");
        }
        return made.named(names(settings));
    }

    Settings with(Settings settings, Matrix given) {
        Settings changed = settings.with(count.name(), given.size()).with(matrix.name(), given);
        return given.isNamed() ? changed.with(names.name(), join(given.names())) : changed;
    }

    /** Cuts the matrix to the number of species. One of numbers is filled up with zeros. */
    public Settings fitted(Settings settings) {
        int size = settings.get(count);
        String text = settings.get(matrix);
        Object fitted = parse(text)
                .<Object>map(old ->
                        Matrix.of(size, (row, column) -> Math.max(row, column) < old.size() ? old.get(row, column) : 0))
                .orElseGet(() -> PatternEdits.parse(text).orElseThrow().within(size));
        return settings.with(matrix.name(), fitted);
    }

    /** The entries that were set on a pattern, by their parameters' names. */
    public Map<String, Object> editedEntries(Settings settings) {
        List<String> species = names(settings);
        return PatternEdits.parse(settings.get(matrix)).stream()
                .flatMap(edits -> edits.within(species.size()).entries().stream())
                .collect(Collectors.toMap(
                        entry -> entryName(species.get(entry.row()), species.get(entry.column())),
                        PatternEdits.Entry::value));
    }

    private static String entryName(String row, String column) {
        return row + "_to_" + column;
    }

    /** A parameter for each entry, row by row, named like "teal_to_amber". */
    List<Parameter<?>> entries(Settings settings) {
        List<String> species = names(settings);
        return species.stream()
                .flatMap(row -> species.stream()
                        .<Parameter<?>>map(column ->
                                Parameter.number(entryName(row, column), "", -1, 1, 0, "An entry of the matrix")))
                .toList();
    }

    Settings withEntry(Origin origin, Parameter<?> entry, Object value) {
        Settings settings = origin.settings();
        Matrix old = origin.matrix();
        int place = entries(settings).indexOf(entry);
        PatternEdits.Entry changed =
                new PatternEdits.Entry(place / old.size(), place % old.size(), (Double) entry.read(value));
        String text = settings.get(matrix);
        return settings.with(
                matrix.name(),
                parse(text).isPresent()
                        ? changed.applyTo(old)
                        : PatternEdits.parse(text).orElseThrow().with(changed));
    }

    private static Optional<Matrix> parse(String text) {
        double[][] rows = ROWS.splitToStream(text)
                .map(row ->
                        VALUES.splitToStream(row).mapToDouble(Numbers::parse).toArray())
                .toArray(double[][]::new);
        boolean valid = rows.length > 0
                && Arrays.stream(rows)
                        .allMatch(row -> row.length == rows.length
                                && Arrays.stream(row).allMatch(value -> Math.abs(value) <= 1));
        return valid ? Optional.of(Matrix.of(rows)) : Optional.empty();
    }

    /** Names that hold commas are each followed by a tab instead. */
    private static String join(List<String> names) {
        return names.stream().anyMatch(name -> name.contains(","))
                ? String.join("\t", names) + "\t"
                : String.join(", ", names);
    }

    private static List<String> split(String text) {
        return Splitter.on(text.contains("\t") ? '\t' : ',')
                .trimResults()
                .omitEmptyStrings()
                .splitToList(text);
    }
}
