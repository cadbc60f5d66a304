package animalcule.analysis;

import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Names;
import animalcule.core.Numbers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Means and shares over replicates, with 95% confidence intervals. A run of a sweep counts once, however many rows it has. */
public final class Summary {
    private static final int MOST_CATEGORIES = 1000;

    private Summary() {}

    /** For each group: n, mean, low, high and sd. Missing values are left out. */
    public static Table means(Table whole, String column, String... by) {
        Table table = Arrays.stream(by).anyMatch(name -> Names.same(name, "step")) ? atSharedSteps(whole) : whole;
        double[] values = Columns.numbers(table, column);
        Groups groups = new Groups(table, by);
        List<double[]> samples = IntStream.range(0, groups.count())
                .mapToObj(group -> groups.replicates(group).stream()
                        .mapToDouble(rows -> rows.intStream()
                                .mapToDouble(row -> values[row])
                                .filter(value -> !Double.isNaN(value))
                                .average()
                                .orElse(Double.NaN))
                        .filter(value -> !Double.isNaN(value))
                        .toArray())
                .toList();
        List<Column<?>> columns = new ArrayList<>(Estimate.columns(
                "mean",
                samples.stream()
                        .map(sample -> Estimate.mean(Arrays.stream(sample)))
                        .toList()));
        columns.add(DoubleColumn.create(
                "sd",
                samples.stream()
                        .mapToDouble(sample -> sample.length < 2
                                ? Double.NaN
                                : Estimate.statistics(Arrays.stream(sample)).getStandardDeviation())));
        return groups.table("Mean " + column + ", with its 95% interval", IntStream.range(0, groups.count()), columns);
    }

    /** Leaves out the rows at which a run was cut off between two samples, since no other run was measured then. */
    private static Table atSharedSteps(Table table) {
        if (!table.containsColumn("outcome")) {
            return table;
        }
        double[] steps = Columns.numbers(table, "step");
        IntFunction<String> outcome = table.column("outcome")::getString;
        Set<Double> shared = IntStream.range(0, steps.length)
                .filter(row -> Outcomes.RUNNING.equals(outcome.apply(row)))
                .mapToObj(row -> steps[row])
                .collect(Collectors.toSet());
        return shared.isEmpty()
                ? table
                : table.rows(IntStream.range(0, steps.length)
                        .filter(row -> shared.contains(steps[row]) || Outcomes.FINISHED.equals(outcome.apply(row)))
                        .toArray());
    }

    /** For each group, and each value of a column such as outcome: count, n, share, low and high. */
    public static Table shares(Table table, String column, String... by) {
        Column<?> values = Columns.named(table, column);
        Groups groups = new Groups(table, by);
        List<String> categories = IntStream.range(0, groups.count())
                .flatMap(group -> Arrays.stream(groups.lastRows(group)))
                .mapToObj(values::getString)
                .distinct()
                .sorted()
                .toList();
        if (categories.size() > MOST_CATEGORIES) {
            throw new BadInputException("Shares take up to " + Numbers.grouped(MOST_CATEGORIES)
                    + " different values of " + column + ", not " + Numbers.grouped(categories.size()) + ".");
        }
        StringColumn category = StringColumn.create(values.name());
        IntColumn count = IntColumn.create("count");
        List<Estimate> shares = new ArrayList<>();
        for (int group = 0; group < groups.count(); group++) {
            Multiset<String> found = HashMultiset.create(Arrays.stream(groups.lastRows(group))
                    .mapToObj(values::getString)
                    .toList());
            for (String name : categories) {
                category.append(name);
                count.append(found.count(name));
                shares.add(Estimate.share(found.count(name), found.size()));
            }
        }
        return groups.table(
                "Shares by " + column + ", with their 95% intervals",
                IntStream.range(0, shares.size()).map(row -> row / categories.size()),
                Stream.concat(Stream.of(category, count), Estimate.columns("share", shares).stream())
                        .toList());
    }
}
