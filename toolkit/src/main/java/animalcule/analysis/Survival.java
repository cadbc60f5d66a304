package animalcule.analysis;

import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/**
 * Kaplan and Meier's estimate of the share still alive over time. A life that ended in any other way than the one asked
 * about, such as at the step limit, counts for as long as it was seen.
 */
public final class Survival {

    /** The curve from {@code time} on. Its interval is Greenwood's, on the log-log scale. */
    private record Stair(double time, Estimate alive) {}

    private final String time;
    private final String ending;
    private final String[] by;
    private final Groups groups;
    private final List<List<Stair>> curves = new ArrayList<>();

    private Survival(String time, String ending, String[] by, Groups groups) {
        this.ending = ending;
        this.time = time;
        this.by = by;
        this.groups = groups;
    }

    /**
     * Reads one life from each run of a sweep, or from each row of another table.
     *
     * @param time the column that says how long each lived
     * @param ending the value, in the column named outcome, that stands for death
     */
    public static Survival of(Table table, String time, String ending, String... by) {
        double[] times = Columns.numbers(table, time);
        Column<?> outcomes = Columns.named(table, "outcome");
        List<String> known = IntStream.range(0, times.length)
                .mapToObj(outcomes::getString)
                .distinct()
                .sorted()
                .toList();
        String death = known.stream()
                .filter(name -> Names.same(name, ending))
                .findFirst()
                .orElseThrow(() -> new BadInputException("No life has the outcome " + Names.quote(ending)
                        + ", so there is no curve: either none ended so, or the name is misspelled. The table has: "
                        + String.join(", ", known) + "."));
        if (!Arrays.stream(times).allMatch(value -> value >= 0 && Double.isFinite(value))) {
            throw new BadInputException("Every " + time + " must be a number from 0 up.");
        }
        Survival survival = new Survival(Columns.named(table, time).name(), death, by.clone(), new Groups(table, by));
        for (int group = 0; group < survival.groups.count(); group++) {
            survival.curves.add(curve(
                    survival.groups.lastRows(group),
                    times,
                    row -> outcomes.getString(row).equals(death)));
        }
        return survival;
    }

    /** The outcome that counts as death. */
    public String ending() {
        return ending;
    }

    public String time() {
        return time;
    }

    public List<String> by() {
        return List.of(by);
    }

    /** A row for time 0 and each time at which a life ended: the share alive after it, with n at risk just before. */
    public Table curves() {
        List<Stair> stairs = curves.stream().flatMap(List::stream).toList();
        List<Column<?>> columns = new ArrayList<>(
                List.of(DoubleColumn.create(time, stairs.stream().mapToDouble(Stair::time))));
        columns.addAll(
                Estimate.columns("alive", stairs.stream().map(Stair::alive).toList()));
        return groups.table(
                "Survival, with its 95% interval",
                IntStream.range(0, curves.size())
                        .flatMap(group -> curves.get(group).stream().mapToInt(stair -> group)),
                columns);
    }

    /** For each group, when half were dead, and when the ends of the interval were. Missing if that was never reached. */
    public Table medians() {
        List<Estimate> medians = curves.stream()
                .map(curve -> new Estimate(
                        half(curve, Estimate::value),
                        half(curve, Estimate::low),
                        half(curve, Estimate::high),
                        curve.get(0).alive.n()))
                .toList();
        return groups.table(
                "Median " + time + ", with its 95% interval; blank if not reached",
                IntStream.range(0, curves.size()),
                Estimate.columns("median", medians));
    }

    private static double half(List<Stair> curve, ToDoubleFunction<Estimate> share) {
        // The margin is for a product of fractions that should be exactly a half.
        return curve.stream()
                .filter(stair -> share.applyAsDouble(stair.alive) <= 0.5 + 1e-12)
                .mapToDouble(Stair::time)
                .findFirst()
                .orElse(Double.NaN);
    }

    private static List<Stair> curve(int[] rows, double[] times, IntPredicate died) {
        Map<Double, List<Integer>> endings = Arrays.stream(rows)
                .boxed()
                .collect(Collectors.groupingBy(row -> times[row], TreeMap::new, Collectors.toList()));
        int atRisk = rows.length;
        double alive = 1;
        double greenwood = 0;
        List<Stair> curve = new ArrayList<>(List.of(new Stair(0, new Estimate(1, 1, 1, atRisk))));
        for (Map.Entry<Double, List<Integer>> moment : endings.entrySet()) {
            double deaths =
                    (double) moment.getValue().stream().filter(died::test).count();
            alive *= 1 - deaths / atRisk;
            greenwood += deaths / (atRisk * (atRisk - deaths));
            double spread = alive > 0 && alive < 1
                    ? StrictMath.exp(Estimate.Z * Math.sqrt(greenwood) / -StrictMath.log(alive))
                    : 1;
            curve.add(new Stair(
                    moment.getKey(),
                    new Estimate(alive, StrictMath.pow(alive, spread), StrictMath.pow(alive, 1 / spread), atRisk)));
            atRisk -= moment.getValue().size();
        }
        return curve;
    }
}
