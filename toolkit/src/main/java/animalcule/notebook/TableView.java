package animalcule.notebook;

import animalcule.core.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** A table cut to what a notebook has room for. */
final class TableView {
    /** A longer table shows only its ends. */
    static final int USUAL_ROWS = 16;

    /** For a result that is meant to be read whole. */
    static final int MOST_ROWS = 100;

    private static final int FIRST_ROWS = 6;
    private static final int LAST_ROWS = 4;
    private static final int MOST_COLUMNS = 40;
    private static final int LONGEST_TEXT = 200;
    private static final int GAP = -1;

    private TableView() {}

    static String html(Table table, int most) {
        return "<div>" + cells(table, most) + "<small>" + Html.text(footer(table)) + "</small></div>";
    }

    /** One of several, each of which needs its name above it. */
    static String titled(Table table) {
        boolean whole = table.rowCount() <= MOST_ROWS && table.columnCount() <= MOST_COLUMNS;
        return whole
                ? "<div><p><b>" + Html.text(table.name()) + "</b></p>" + cells(table, MOST_ROWS) + "</div>"
                : html(table, MOST_ROWS);
    }

    private static String cells(Table table, int most) {
        StringBuilder html = new StringBuilder("<table style=\"margin-left:0\"><thead><tr>");
        columns(table).forEach(column -> html.append(cell("th", column, column.name())));
        html.append("</tr></thead><tbody>");
        for (int row : rows(table, most)) {
            html.append("<tr>");
            columns(table).forEach(column -> html.append(cell("td", column, value(column, row))));
            html.append("</tr>");
        }
        return html + "</tbody></table>";
    }

    static String text(Table table, int most) {
        Stream<String> header =
                Stream.of(columns(table).stream().map(Column::name).collect(Collectors.joining("\t")));
        Stream<String> body = Arrays.stream(rows(table, most))
                .mapToObj(row -> columns(table).stream()
                        .map(column -> value(column, row))
                        .collect(Collectors.joining("\t")));
        return Stream.concat(header, body).collect(Collectors.joining("\n")) + "\n" + footer(table);
    }

    private static List<Column<?>> columns(Table table) {
        return table.columns().subList(0, Math.min(MOST_COLUMNS, table.columnCount()));
    }

    private static int[] rows(Table table, int most) {
        int count = table.rowCount();
        return count <= most
                ? IntStream.range(0, count).toArray()
                : IntStream.rangeClosed(0, FIRST_ROWS + LAST_ROWS)
                        .map(i -> i < FIRST_ROWS ? i : i == FIRST_ROWS ? GAP : count - 1 - FIRST_ROWS - LAST_ROWS + i)
                        .toArray();
    }

    private static String value(Column<?> column, int row) {
        if (row == GAP) {
            return "…";
        }
        if (column.isMissing(row)) {
            return "";
        }
        Object value = column.get(row);
        return value instanceof Double || value instanceof Float
                ? Numbers.rounded(((Number) value).doubleValue(), 4)
                : String.valueOf(value);
    }

    private static String cell(String tag, Column<?> column, String text) {
        String cut = text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text;
        return "<" + tag + (column instanceof NumericColumn ? "" : " style=\"text-align:left\"") + ">" + Html.text(cut)
                + "</" + tag + ">";
    }

    private static String footer(Table table) {
        String name = table.name() == null || table.name().isBlank() ? "" : table.name() + " · ";
        String cut = table.columnCount() > MOST_COLUMNS
                ? " · the first " + MOST_COLUMNS + " of " + table.columnCount() + " columns"
                : "";
        return name + Numbers.counted(table.rowCount(), "row") + cut;
    }
}
