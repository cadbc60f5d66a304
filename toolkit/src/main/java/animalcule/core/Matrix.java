package animalcule.core;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A number for each pair of species. A row is the species that acts, and a column the one it reacts to. Immutable. */
public final class Matrix {
    public static final int LONGEST_NAME = 60;

    private final List<String> names;
    private final boolean named;
    private final double[] values;

    public interface Entries {
        double at(int row, int column);
    }

    private Matrix(List<String> names, boolean named, Entries entries) {
        int size = names.size();
        this.names = List.copyOf(names);
        this.named = named;
        values = new double[size * size];
        Arrays.setAll(values, i -> entries.at(i / size, i % size) + 0.0);
    }

    public static Matrix of(int size, Entries entries) {
        return new Matrix(Palette.names(List.of(), size), false, entries);
    }

    public static Matrix of(double[]... rows) {
        for (double[] row : rows) {
            if (row.length != rows.length) {
                throw new BadInputException(
                        "A matrix must be square, and this has " + Numbers.counted(rows.length, "row")
                                + ", one of them with " + Numbers.counted(row.length, "value") + ".");
            }
        }
        return of(rows.length, (row, column) -> rows[row][column]);
    }

    public Matrix named(String... species) {
        return named(List.of(species));
    }

    public Matrix named(List<String> species) {
        if (species.size() != size()) {
            throw new BadInputException(
                    "This matrix needs " + Numbers.counted(size(), "name") + ", not " + species.size() + ".");
        }
        requireNames(species);
        return new Matrix(species, true, this::get);
    }

    static void requireNames(List<String> species) {
        Set<String> taken = new HashSet<>();
        for (String name : species) {
            if (name.isBlank() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
                throw new BadInputException("A species' name must be one line of 1 to " + LONGEST_NAME
                        + " characters, not " + Names.quote(name) + ".");
            }
            if (name.contains("\uFFFD")) {
                throw new BadInputException(
                        "The name " + Names.quote(name) + " has lost a letter. Save its file as UTF-8.");
            }
            if (!taken.add(Names.plain(name))) {
                throw new BadInputException("There are two species named " + Names.quote(name) + ".");
            }
        }
    }

    public int size() {
        return names.size();
    }

    public List<String> names() {
        return names;
    }

    /** Whether it was given names, and does not just show the usual ones. */
    public boolean isNamed() {
        return named;
    }

    public int indexOf(String species) {
        return names.indexOf(Names.find("species", species, names, name -> name));
    }

    public double get(int row, int column) {
        return values[Objects.checkIndex(row, size()) * size() + Objects.checkIndex(column, size())];
    }

    public double get(String row, String column) {
        return get(indexOf(row), indexOf(column));
    }

    public Matrix with(String row, String column, double value) {
        int changed = indexOf(row) * size() + indexOf(column);
        return map((i, j) -> i * size() + j == changed ? value : get(i, j));
    }

    /** The same species, with other entries. */
    public Matrix map(Entries entries) {
        return new Matrix(names, named, entries);
    }

    /** With its species in that order, if they are the same ones. */
    Matrix orderedLike(List<String> order) {
        if (!named
                || order.size() != size()
                || !order.stream().allMatch(name -> names.stream().anyMatch(own -> Names.same(own, name)))) {
            return this;
        }
        return new Matrix(order, true, (row, column) -> get(order.get(row), order.get(column)));
    }

    /** Each entry averaged with its mirror image, so that the pulls in a pair are equal and opposite. */
    public Matrix symmetric() {
        return map((row, column) -> (get(row, column) + get(column, row)) / 2);
    }

    public double[][] rows() {
        return IntStream.range(0, size())
                .mapToObj(row -> Arrays.copyOfRange(values, row * size(), (row + 1) * size()))
                .toArray(double[][]::new);
    }

    /** The entries as the parameter {@code matrix} takes them: "0.3 0.6; -0.6 0.3". */
    @Override
    public String toString() {
        return Arrays.stream(rows())
                .map(row -> Arrays.stream(row).mapToObj(Numbers::exact).collect(Collectors.joining(" ")))
                .collect(Collectors.joining("; "));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Matrix matrix && names.equals(matrix.names) && Arrays.equals(values, matrix.values);
    }

    @Override
    public int hashCode() {
        return Objects.hash(names, Arrays.hashCode(values));
    }
}
