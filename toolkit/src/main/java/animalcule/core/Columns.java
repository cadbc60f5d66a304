package animalcule.core;

import java.util.stream.IntStream;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Reads a user's table by column name. */
public final class Columns {
    private Columns() {}

    public static Column<?> named(Table table, String name) {
        return Names.find("column", name, table.columns(), Column::name);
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
