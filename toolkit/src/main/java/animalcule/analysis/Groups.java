package animalcule.analysis;

import animalcule.core.Columns;
import animalcule.core.Numbers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/**
 * A table's rows, grouped by the values of some columns, in the order in which the groups first appear.
 *
 * <p>Within a group, the rows of one run of a sweep make one replicate, since they are not independent. In any other
 * table, each row is a replicate.
 */
public final class Groups {

    private final List<Column<?>> keys;
    private final List<List<IntArrayList>> groups;
    private final double[] steps;

    public Groups(Table table, String... by) {

        keys = Arrays.stream(by)
                .<Column<?>>map(name -> Columns.named(table, name))
                .distinct()
                .toList();
        List<Column<?>> run = runColumns(table);
        steps = !run.isEmpty() && table.containsColumn("step")
                ? Columns.numbers(table, "step")
                : new double[table.rowCount()];
        Map<List<Object>, Map<Object, IntArrayList>> byKey = new LinkedHashMap<>();
        for (int row = 0; row < table.rowCount(); row++) {
            byKey.computeIfAbsent(values(keys, row), key -> new LinkedHashMap<>())
                    .computeIfAbsent(run.isEmpty() ? row : values(run, row), replicate -> new IntArrayList(1))
                    .add(row);
        }
        groups = byKey.values().stream()
                .map(replicates -> List.copyOf(replicates.values()))
                .toList();
    }

    public int count() {
        return groups.size();
    }

    /** The values that a group's rows share, as a label. */
    public String label(int group) {
        return keys.stream().map(key -> label(key, firstRow(group))).collect(Collectors.joining(", "));
    }

    public int[] rows(int group) {
        return groups.get(group).stream().flatMapToInt(IntArrayList::intStream).toArray();
    }

    List<IntArrayList> replicates(int group) {
        return groups.get(group);
    }

    /** The latest row of each replicate: how it ended. */
    int[] lastRows(int group) {
        return groups.get(group).stream()
                .mapToInt(rows -> Collections.max(rows, Comparator.comparingDouble(row -> steps[row])))
                .toArray();
    }

    /** A new table: the grouping columns, with a row for each of the groups listed, and then more columns. */
    Table table(String name, IntStream groupOfRow, List<Column<?>> more) {
        int[] rows = groupOfRow.map(this::firstRow).toArray();
        Columns.requireDistinct(
                Stream.concat(keys.stream(), more.stream()).map(Column::name).toList());
        Table result = Table.create(name);
        keys.forEach(key -> result.addColumns(pick(key, rows)));
        more.forEach(result::addColumns);
        return result;
    }

    /** A word speaks for itself, and a number needs its column's name. */
    private static String label(Column<?> key, int row) {
        if (key instanceof NumericColumn<?> numbers) {
            return key.name() + " " + Numbers.rounded(numbers.getDouble(row), 9);
        }
        String text = key.getString(row);
        return text.matches("-?\\d*|true|false") ? key.name() + " " + text : text;
    }

    /** The number, the seed and the varied parameters between them: two sweeps in one table may share the first two. */
    private static List<Column<?>> runColumns(Table table) {
        if (!table.containsColumn("run") || !table.containsColumn("seed")) {
            return List.of();
        }
        int run = table.columnIndex("run");
        int seed = table.columnIndex("seed");
        return IntStream.rangeClosed(Math.min(run, seed), Math.max(run, seed))
                .<Column<?>>mapToObj(table::column)
                .filter(column -> List.of("run", "seed").contains(column.name())
                        || (table.containsColumn("step") && table.columnIndex("step") > Math.max(run, seed)))
                .toList();
    }

    private int firstRow(int group) {
        return groups.get(group).get(0).getInt(0);
    }

    private static <T> Column<T> pick(Column<T> column, int[] rows) {
        Column<T> picked = column.emptyCopy();
        Arrays.stream(rows).forEach(row -> picked.append(column, row));
        return picked;
    }

    private static List<Object> values(List<Column<?>> columns, int row) {
        return columns.stream()
                .<Object>map(column -> column.isMissing(row) ? "" : column.get(row))
                .toList();
    }
}
