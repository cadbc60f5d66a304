package animalcule.experiment;

import animalcule.analysis.Outcomes;
import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.SavedFile;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.core.UserPath;
import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/**
 * The plan for many runs of one model. Each method gives a changed plan, and {@link #run} carries it out.
 *
 * <pre>{@code sweep(setup).vary("density", range(0.02, 0.08, 0.005)).seeds(20).steps(25_000).run()}</pre>
 */
public final class Sweep<S extends Simulation> {
    final Design<S> design;
    final Protocol<S> protocol;
    private final Execution execution;

    private Sweep(Design<S> design, Protocol<S> protocol, Execution execution) {
        this.design = design;
        this.protocol = protocol;
        this.execution = execution;
    }

    public static <S extends Simulation> Sweep<S> of(Setup<S> setup) {
        return new Sweep<>(Design.of(setup), Protocol.blank(), Execution.onAllCores());
    }

    /** Tries each of these values with each value of every other varied parameter. */
    public Sweep<S> vary(String parameter, List<?> values) {
        return with(design.vary(parameter, values));
    }

    public Sweep<S> vary(String parameter, Object... values) {
        return vary(parameter, List.of(values));
    }

    public Sweep<S> vary(String parameter, double[] values) {
        return vary(parameter, Doubles.asList(values));
    }

    public Sweep<S> vary(String parameter, int[] values) {
        return vary(parameter, Ints.asList(values));
    }

    /** Tries these combinations alone, and not the whole grid. Each maps the same parameters to values. */
    public Sweep<S> points(List<? extends Map<String, ?>> points) {
        // Sorted, since the order within Map.of differs from one JVM to the next.
        return with(
                design.list(points.stream().<Map<String, ?>>map(TreeMap::new).toList()));
    }

    /** Tries each row of a table whose columns are parameters. */
    public Sweep<S> points(Table points) {
        Design.requireFewEnough(points.rowCount());
        return points(IntStream.range(0, points.rowCount())
                .mapToObj(row -> points.columns().stream()
                        .collect(Collectors.toMap(
                                Column::name, column -> column.isMissing(row) ? "" : (Object) column.get(row))))
                .toList());
    }

    /** Gives a parameter one value in all runs. */
    public Sweep<S> set(String parameter, Object value) {
        return with(design.set(parameter, value));
    }

    /** Repeats each combination with this many seeds, counting up from the set-up's. */
    public Sweep<S> seeds(int count) {
        Design.requireFewEnough(count);
        return seeds(LongStream.range(0, count)
                .mapToObj(i -> design.setup().seed() + i)
                .toList());
    }

    public Sweep<S> seeds(List<? extends Number> seeds) {
        return with(design.seeded(seeds.stream()
                .map(seed -> Numbers.whole("A seed", Numbers.exact(seed)))
                .toList()));
    }

    /** The most steps that a run takes. */
    public Sweep<S> steps(long steps) {
        Simulation.requireSteps(steps);
        return with(new Protocol<>(
                OptionalLong.of(steps),
                protocol.every(),
                protocol.checkEvery(),
                protocol.only(),
                protocol.own(),
                protocol.endings()));
    }

    /** Takes a row after every so many steps, as well as the one at each run's end. */
    public Sweep<S> every(long steps) {
        Schedule.requireInterval("every", steps);
        return with(new Protocol<>(
                protocol.steps(), steps, protocol.checkEvery(), protocol.only(), protocol.own(), protocol.endings()));
    }

    /** The steps between two tests of the stop conditions: 10 unless given. */
    public Sweep<S> checkEvery(long steps) {
        Schedule.requireInterval("The interval between checks", steps);
        return with(new Protocol<>(
                protocol.steps(), protocol.every(), steps, protocol.only(), protocol.own(), protocol.endings()));
    }

    /** Records only these of the model's measurements. */
    public Sweep<S> only(String... measurements) {
        return with(new Protocol<>(
                protocol.steps(),
                protocol.every(),
                protocol.checkEvery(),
                Optional.of(List.of(measurements)),
                protocol.own(),
                protocol.endings()));
    }

    /** Adds a column of your own. Runs call it from several threads at once. */
    public Sweep<S> measure(String name, ToDoubleFunction<S> measure) {
        List<Option.Own<S>> own = Stream.concat(protocol.own().stream(), Stream.of(new Option.Own<>(name, measure)))
                .toList();
        return with(new Protocol<>(
                protocol.steps(), protocol.every(), protocol.checkEvery(), protocol.only(), own, protocol.endings()));
    }

    /** Ends a run, with that outcome, once a condition such as {@code "blue + yellow < 23"} holds. */
    public Sweep<S> until(String outcome, String condition) {
        return until(outcome, new Condition(condition));
    }

    public Sweep<S> until(String outcome, Predicate<? super S> condition) {
        if (Stream.of("", Outcomes.RUNNING, Outcomes.FINISHED, Outcomes.FAILED)
                .anyMatch(taken -> Names.same(outcome, taken))) {
            throw new BadInputException("An outcome needs a name of its own, not " + Names.quote(outcome) + ".");
        }
        Map<String, Predicate<? super S>> endings = new LinkedHashMap<>(protocol.endings());
        endings.put(outcome, condition);
        return with(new Protocol<>(
                protocol.steps(), protocol.every(), protocol.checkEvery(), protocol.only(), protocol.own(), endings));
    }

    /** Limits the runs made at once. The rows are the same for any number. */
    public Sweep<S> threads(int most) {
        return with(new Execution(most, execution.shard(), execution.shards(), execution.results()));
    }

    /** Makes only part K of N: every Nth run, from run K − 1. */
    public Sweep<S> shard(int part, int parts) {
        return with(new Execution(execution.threads(), part, parts, execution.results()));
    }

    /** Writes each run to a file as it ends, and skips the runs that the file already has. */
    public Sweep<S> results(String file) {
        Path path = UserPath.of(file);
        AtomicFile.format(path, "jsonl");
        return with(new Execution(execution.threads(), execution.shard(), execution.shards(), Optional.of(path)));
    }

    /** Makes the runs. If the stop button is pressed, the finished ones are returned, and the thread stays interrupted. */
    public Table run() {
        return execution.run(design, protocol);
    }

    /** The run with that number in the table, at step 0. Stepping it gives the very run that the sweep made. */
    public S replay(int run) {
        if (run < 0 || run >= design.runs()) {
            throw new BadInputException(
                    "This sweep's runs are numbered from 0 to " + (design.runs() - 1) + ", not " + run + ".");
        }
        return design.start(run);
    }

    /** Saves the plan as a JSON document, for {@code ./lab sweep}. */
    @CanIgnoreReturnValue
    public SavedFile save(String file) {
        AtomicFile.format(UserPath.of(file), "json");
        return SweepFile.save(this, UserPath.of(file));
    }

    /** The plan in words. */
    public Table describe() {
        Map<String, String> topics = Maps.filterValues(SweepLabel.describe(design, protocol), text -> !text.isEmpty());
        return Table.create(
                toString(),
                StringColumn.create("topic", topics.keySet()),
                StringColumn.create("plan", topics.values()));
    }

    private Sweep<S> with(Design<S> changed) {
        return new Sweep<>(changed, protocol, execution);
    }

    private Sweep<S> with(Protocol<S> changed) {
        return new Sweep<>(design, changed, execution);
    }

    private Sweep<S> with(Execution changed) {
        return new Sweep<>(design, protocol, changed);
    }

    @Override
    public String toString() {
        return "A sweep of " + design.setup().name() + ", " + Numbers.counted(design.runs(), "run") + ", not started";
    }
}
