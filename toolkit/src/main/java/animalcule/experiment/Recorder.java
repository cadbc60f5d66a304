package animalcule.experiment;

import animalcule.core.Columns;
import animalcule.core.Measurement;
import animalcule.core.Memory;
import animalcule.core.Numbers;
import animalcule.core.RefusedStepException;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.Table;

/** Collects a simulation's measurements into a table, one row for each sample. */
public final class Recorder {
    private static final int DEFAULT_ROWS = 200;

    /** The growing list, and the table made from it. */
    private static final int BYTES_PER_VALUE = 24;

    private static final int ROWS_BETWEEN_MEMORY_CHECKS = 1 << 18;

    private final Simulation simulation;
    private final List<Measurement> measurements;
    private final LongArrayList steps = new LongArrayList();
    private final DoubleArrayList values = new DoubleArrayList();

    public Recorder(Simulation simulation, List<Measurement> measurements) {
        this.simulation = simulation;
        this.measurements = List.copyOf(measurements);
        Columns.requireDistinct(
                Stream.concat(Stream.of("step"), measurements.stream().map(Measurement::name))
                        .toList());
    }

    /**
     * Advances a simulation and returns a table of it. If the stop button is pressed, the rows finished so far are
     * returned, and the thread stays interrupted. A refused step ends the table too, and is told in its name and on standard error; it is thrown only if there is no row yet.
     */
    public static <S extends Simulation> Table observe(S simulation, long steps, List<Option<S>> options) {
        StoppedException.throwIfInterrupted();
        Schedule schedule = Schedule.withSamples(steps, DEFAULT_ROWS);
        List<Measurement> chosen = new ArrayList<>();
        List<Measurement> own = new ArrayList<>();
        List<Predicate<S>> endings = new ArrayList<>();
        boolean all = true;
        for (Option<S> option : options) {
            if (option instanceof Option.Every<S> every) {
                schedule = new Schedule(steps, every.steps());
            } else if (option instanceof Option.Only<S> only) {
                all = false;
                only.names().forEach(name -> chosen.add(simulation.measurement(name)));
            } else if (option instanceof Option.Own<S> extra) {
                own.add(extra.of(simulation));
            } else if (option instanceof Option.Until<S> until) {
                endings.add(until.condition());
            }
        }
        schedule.requireSample();
        Recorder recorder = new Recorder(
                simulation,
                Stream.concat((all ? simulation.measurements() : chosen).stream(), own.stream())
                        .toList());
        try {
            schedule.run(simulation, "Observing", () -> {
                recorder.sample();
                return endings.stream().noneMatch(ending -> ending.test(simulation));
            });
        } catch (StoppedException stopped) {
            return recorder.table();
        } catch (RefusedStepException refusal) {
            if (recorder.rows() == 0) {
                throw refusal;
            }
            return cutShort(recorder.table(), simulation, refusal);
        }
        return recorder.table();
    }

    static Table cutShort(Table table, Simulation simulation, RefusedStepException refusal) {
        // The table may go straight into a chart, which does not show its name.
        System.err.println(refusal.getMessage());
        return table.setName(table.name() + ", cut short at step " + Numbers.grouped(simulation.steps()) + ". "
                + refusal.getMessage());
    }

    static double[] row(List<Measurement> measurements) {
        return measurements.stream()
                .mapToDouble(measurement -> measurement.source().getAsDouble())
                .toArray();
    }

    /** Adds a whole row, or none. */
    public void sample() {
        if ((steps.size() + 1) % ROWS_BETWEEN_MEMORY_CHECKS == 0) {
            Memory.require(
                    (double) BYTES_PER_VALUE * (values.size() + steps.size()),
                    () -> "A table of more than " + Numbers.grouped(steps.size()) + " rows");
        }
        synchronized (simulation) {
            values.addElements(values.size(), row(measurements));
            steps.add(simulation.steps());
        }
    }

    public int rows() {
        return steps.size();
    }

    public Table table() {
        Columns.loadTablesaw();
        Table table = Table.create(
                simulation.presetName() + ", seed " + simulation.seed(),
                LongColumn.create("step", steps.toLongArray()));
        for (int i = 0; i < measurements.size(); i++) {
            int column = i;
            Measurement measurement = measurements.get(i);
            DoubleStream numbers = IntStream.range(0, steps.size())
                    .mapToDouble(row -> values.getDouble(row * measurements.size() + column));
            table.addColumns(Columns.of(measurement.name(), measurement.whole(), numbers));
        }
        return table;
    }
}
