package animalcule.notebook.live;

import animalcule.core.Simulation;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/** The numbers and tables under a view. While it plays they are taken no more often than they can be read or afforded. */
final class Readings {
    private static final long LEAST_GAP_NANOS = 120_000_000;
    private static final int GAP_PER_COST = 8;
    private static final int MOST_ROWS = 40;

    private final Pace pace = new Pace(LEAST_GAP_NANOS, GAP_PER_COST);

    boolean areDue() {
        return pace.isDue();
    }

    Map<String, Object> take(Simulation simulation) {
        long started = System.nanoTime();
        Map<String, Object> readings = Map.of(
                "step", simulation.steps(),
                "summary", simulation.summary(),
                "stats", simulation.stats(),
                "tables", simulation.reports().stream().map(Readings::table).toList());
        pace.ended(started);
        return readings;
    }

    private static Map<String, Object> table(Table table) {
        List<List<Object>> rows = IntStream.range(0, Math.min(MOST_ROWS, table.rowCount()))
                .mapToObj(row -> table.columns().stream()
                        .<Object>map(column -> column.isMissing(row) ? "" : column.get(row))
                        .toList())
                .toList();
        return Map.of("title", table.name(), "columns", table.columnNames(), "rows", rows);
    }
}
