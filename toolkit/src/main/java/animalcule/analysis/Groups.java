package animalcule.analysis;

import animalcule.core.Columns;
import animalcule.core.Numbers;
import com.google.common.collect.Iterables;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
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

    public Groups(Table table, String... by) {

        keys = Arrays.stream(by)
                .<Column<?>>map(name -> Columns.named(table, name))
                .distinct()
                .toList();
        List<Column<?>> run = table.containsColumn("run") && table.containsColumn("seed")
                ? List.of(table.column("run"), table.column("seed"))
                : List.of();
        Map<List<Object>, List<IntArrayList>> byKey = new LinkedHashMap<>();
        for (int row = 0; row < table.rowCount(); row++) {
            List<IntArrayList> replicates = byKey.computeIfAbsent(values(keys, row), key -> new ArrayList<>());
            if (run.isEmpty()
                    || replicates.isEmpty()
                    || !values(run, row)
                            .equals(values(run, Iterables.getLast(replicates).getInt(0)))) {
                replicates.add(new IntArrayList(1));
            }
            Iterables.getLast(replicates).add(row);
        }
        groups = List.copyOf(byKey.values());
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

    /** The last row of each replicate: how it ended. */
    int[] lastRows(int group) {
        return groups.get(group).stream()
                .mapToInt(rows -> rows.getInt(rows.size() - 1))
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
