package animalcule.core;

import com.google.common.base.Suppliers;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;
import tech.tablesaw.columns.numbers.IntColumnType;

/** Reads a user's table by column name, and makes columns for one. */
public final class Columns {
    private static final Supplier<CompletableFuture<Table>> LOADED =
            Suppliers.memoize(() -> CompletableFuture.supplyAsync(Table::create));

    private Columns() {}

    /** Call before making a table after a stop: the first use of Tablesaw clears the interrupt flag of its thread. */
    public static void loadTablesaw() {
        var unused = LOADED.get().join();
    }

    public static Column<?> named(Table table, String name) {
        return Names.find("column", name, table.columns(), Column::name);
    }

    /** Throws for two names that a table would take for one. */
    public static void requireDistinct(List<String> names) {
        Set<String> taken = new HashSet<>();
        for (String name : names) {
            if (!taken.add(Names.plain(name))) {
                throw new BadInputException("There is already a column named " + Names.quote(name) + ".");
            }
        }
    }

    /** A column of counts or of real numbers, with NaN for a missing value. */
    public static Column<?> of(String name, boolean whole, DoubleStream values) {
        return whole
                ? IntColumn.create(
                        name,
                        values.mapToInt(
                                value -> Double.isNaN(value) ? IntColumnType.missingValueIndicator() : (int) value))
                : DoubleColumn.create(name, values);
    }

    /** A copy of a column of numbers, with NaN where one is missing. */
    public static double[] numbers(Table table, String name) {
        Column<?> column = named(table, name);
        if (column instanceof NumericColumn<?> numbers) {
            return IntStream.range(0, numbers.size())
                    .mapToDouble(numbers::getDouble)
                    .toArray();
        }
        throw new BadInputException("Column " + Names.quote(column.name()) + " does not hold numbers.");
    }
}
