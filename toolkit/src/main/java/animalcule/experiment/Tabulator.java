package animalcule.experiment;

import animalcule.core.Columns;
import animalcule.core.Memory;
import animalcule.core.Numbers;
import animalcule.core.RefusedStepException;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import com.google.common.collect.Lists;
import java.util.function.Function;
import java.util.stream.LongStream;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.Table;

/** Stacks a table of a simulation, such as that of its species, step after step. */
public final class Tabulator {
    private static final int BYTES_PER_CELL = 24;

    private Tabulator() {}

    /** It begins with the present step, and a step with no rows gets one of missing values. If the stop button is pressed, the rows so far are returned, and the thread stays interrupted. A refused step ends the table too, and is told in its name. */
    public static <S extends Simulation> Table tabulate(
            S simulation, long steps, long every, Function<? super S, Table> table) {
        Schedule schedule = new Schedule(steps, every);
        Table all = stamped(simulation, table);
        try {
            schedule.run(simulation, "Tabulating", () -> {
                Memory.require(
                        (double) BYTES_PER_CELL * all.rowCount() * all.columnCount(),
                        () -> "A table of more than " + Numbers.grouped(all.rowCount()) + " rows");
                all.append(stamped(simulation, table));
                return true;
            });
        } catch (StoppedException stopped) {
            return all;
        } catch (RefusedStepException refusal) {
            return Recorder.cutShort(all, simulation, refusal);
        }
        return all;
    }

    private static <S extends Simulation> Table stamped(S simulation, Function<? super S, Table> table) {
        synchronized (simulation) {
            Table rows = table.apply(simulation).copy();
            if (rows.isEmpty() && rows.columnCount() > 0) {
                var unused = rows.appendRow();
            }
            Columns.requireDistinct(Lists.asList("step", rows.columnNames().toArray(String[]::new)));
            return rows.insertColumn(
                    0,
                    LongColumn.create(
                            "step",
                            LongStream.generate(simulation::steps)
                                    .limit(rows.rowCount())
                                    .toArray()));
        }
    }
}
