package animalcule.files;

import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Names;
import animalcule.core.Numbers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** The named columns of a user's table, from a file or from Tablesaw. Numbers are finite. */
public record Rows(Map<String, double[]> numberColumns, Map<String, List<String>> textColumns) {
    /** The columns that a table needs, and those of them that it may do without. */
    public record Layout(List<String> numbers, List<String> texts, Set<String> optional) {
        public static Layout of(String... numbers) {
            return new Layout(List.of(numbers), List.of(), Set.of());
        }

        public Layout andText(String name) {
            return new Layout(
                    numbers, Stream.concat(texts.stream(), Stream.of(name)).toList(), optional);
        }

        public Layout withOptional(String... names) {
            return new Layout(numbers, texts, Set.of(names));
        }

        List<String> all() {
            return Stream.concat(numbers.stream(), texts.stream()).toList();
        }

        List<String> required() {
            return fittedTo(List.of()).all();
        }

        /** Without the optional columns that a header lacks. */
        Layout fittedTo(List<String> header) {
            Predicate<String> kept = name -> !optional.contains(name) || isAmong(name, header);
            return new Layout(
                    numbers.stream().filter(kept).toList(),
                    texts.stream().filter(kept).toList(),
                    Set.of());
        }
    }

    private static boolean isAmong(String name, List<String> header) {
        return header.stream().anyMatch(has -> Names.same(NumberFile.plain(has), name));
    }

    /** By the first of the layouts that the table has. */
    public static Rows of(Table table, Layout... layouts) {
        List<Layout> fitted = Arrays.stream(layouts)
                .map(each -> each.fittedTo(table.columnNames()))
                .toList();
        Layout layout = fitted.stream()
                .filter(each -> each.all().stream().allMatch(name -> isAmong(name, table.columnNames())))
                .findFirst()
                .orElseThrow(() -> new BadInputException("The table needs the columns "
                        + String.join(", ", Iterables.getLast(fitted).all()) + ", and has "
                        + Names.brief(String.join(", ", table.columnNames())) + "."));
        return new Rows(Maps.toMap(layout.numbers, name -> finite(table, name)), Maps.toMap(layout.texts, name -> {
            Column<?> column = Columns.named(table, name);
            return IntStream.range(0, column.size()).mapToObj(column::getString).toList();
        }));
    }

    private static double[] finite(Table table, String name) {
        double[] values = Columns.numbers(table, name);
        for (int row = 0; row < values.length; row++) {
            if (!Double.isFinite(values[row])) {
                throw new BadInputException(name + " is missing or not finite in row " + row + " of the table.");
            }
        }
        return values;
    }

    public int count() {
        return numberColumns.values().iterator().next().length;
    }

    /** Throws unless the parameter count agrees with a table of particles. */
    public void requireCount(int count) {
        if (count != count()) {
            throw new BadInputException("count is " + Numbers.grouped(count) + ", but the table has "
                    + Numbers.counted(count(), "particle") + ".");
        }
    }

    public boolean has(String name) {
        return numberColumns.containsKey(name) || textColumns.containsKey(name);
    }

    public double[] numbers(String name) {
        return Objects.requireNonNull(numberColumns.get(name), name);
    }

    public List<String> texts(String name) {
        return Objects.requireNonNull(textColumns.get(name), name);
    }

    /** For each row, the place of its species among the names. A row gives a name, or else an index from 0. */
    public int[] species(String column, List<String> names) {
        Map<String, Integer> known = new HashMap<>();
        return texts(column).stream()
                .mapToInt(text -> known.computeIfAbsent(text, given -> species(given, names, column)))
                .toArray();
    }

    private static int species(String given, List<String> names, String column) {
        int named = Iterables.indexOf(names, name -> Names.same(name, given));
        double index = named >= 0 ? named : Numbers.parse(given.replace(',', '.'));
        if (Double.isNaN(index)) {
            throw new BadInputException(Names.unknown("species", given, names).getMessage()
                    + " The parameter names, or a matrix, gives them other names.");
        }
        if (index != Math.rint(index) || index < 0 || index >= names.size()) {
            throw new BadInputException(
                    "The table's " + column + " must be a name, or an index from 0 to " + (names.size() - 1) + ", not "
                            + Names.quote(given) + ". The parameter species says how many there are.");
        }
        return (int) index;
    }
}
