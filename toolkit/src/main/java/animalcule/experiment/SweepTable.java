package animalcule.experiment;

import animalcule.analysis.Outcomes;
import animalcule.core.Columns;
import animalcule.core.Memory;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Lays a sweep's results out as one tidy table, in the order of the runs. */
final class SweepTable {
    /** The results, and the table made from them. */
    private static final int BYTES_PER_VALUE = 24;

    private static final int BYTES_PER_RUN = 300;

    private SweepTable() {}

    static List<String> columnNames(SweepLabel label) {
        return Stream.of(
                        List.of("run"),
                        label.parameters(),
                        List.of("seed", "step", "outcome"),
                        label.measurements(),
                        List.of("error"))
                .flatMap(List::stream)
                .toList();
    }

    static void requireRoom(SweepLabel label, int runs, long rowsEach) {
        double rows = (double) runs * rowsEach;
        Memory.require(
                rows * columnNames(label).size() * BYTES_PER_VALUE + (double) runs * BYTES_PER_RUN,
                () -> "A table of up to " + Numbers.rounded(rows, 3) + " rows");
    }

    static Table of(SweepLabel label, Collection<RunResult> results) {
        List<RunResult> runs =
                results.stream().sorted(Comparator.comparingInt(RunResult::run)).toList();
        Table table = Table.create(
                label.name() + ", " + (runs.size() < label.runs() ? Numbers.grouped(runs.size()) + " of " : "")
                        + Numbers.counted(label.runs(), "run") + failures(runs),
                IntColumn.create("run", onEachRow(runs, RunResult::run).mapToInt(Integer::intValue)));
        for (int i = 0; i < label.parameters().size(); i++) {
            table.addColumns(parameter(label.parameters().get(i), i, runs));
        }
        // Seeds are text, since Tablesaw takes the least long for a missing value and spreadsheets round large ones.
        table.addColumns(
                StringColumn.create("seed", onEachRow(runs, run -> Long.toString(run.seed()))),
                LongColumn.create(
                        "step",
                        runs.stream()
                                .map(RunResult::steps)
                                .flatMapToLong(Arrays::stream)
                                .toArray()),
                StringColumn.create("outcome", onLastRow(runs, RunResult::outcome, Outcomes.RUNNING)));
        int width = label.measurements().size();
        for (int i = 0; i < width; i++) {
            int column = i;
            String name = label.measurements().get(i);
            DoubleStream values = runs.stream()
                    .flatMapToDouble(run -> IntStream.range(0, run.steps().length)
                            .mapToDouble(row -> run.values()[row * width + column]));
            table.addColumns(Columns.of(name, label.counts().contains(name), values));
        }
        return table.addColumns(StringColumn.create("error", onLastRow(runs, RunResult::error, "")));
    }

    private static String failures(List<RunResult> runs) {
        long failed = runs.stream().filter(RunResult::failed).count();
        return failed == 0 ? "" : ", " + Numbers.grouped(failed) + " failed";
    }

    private static Column<?> parameter(String name, int index, List<RunResult> runs) {
        Stream<Object> values = onEachRow(runs, run -> run.parameters().get(index));
        return runs.stream().allMatch(run -> run.parameters().get(index) instanceof Number)
                ? DoubleColumn.create(name, values.mapToDouble(value -> ((Number) value).doubleValue()))
                : StringColumn.create(name, values.map(Parameter::text));
    }

    /** So that a table cut short at some step tells nothing of what came later. */
    private static Stream<String> onLastRow(List<RunResult> runs, Function<RunResult, String> value, String before) {
        return runs.stream()
                .flatMap(run -> Stream.concat(
                        Collections.nCopies(run.steps().length - 1, before).stream(), Stream.of(value.apply(run))));
    }

    private static <T> Stream<T> onEachRow(List<RunResult> runs, Function<RunResult, T> value) {
        return runs.stream().flatMap(run -> Collections.nCopies(run.steps().length, value.apply(run)).stream());
    }
}
