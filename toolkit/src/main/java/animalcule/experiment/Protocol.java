package animalcule.experiment;

import animalcule.analysis.Outcomes;
import animalcule.core.BadInputException;
import animalcule.core.Measurement;
import animalcule.core.Memory;
import animalcule.core.Names;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import com.google.common.base.Ascii;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What each run of a sweep does.
 *
 * @param every the steps between rows; 0 for one row, at the end
 * @param only the model's measurements to take; empty for all
 * @param endings tried in order; the first that holds names the run's outcome
 */
record Protocol<S extends Simulation>(
        OptionalLong steps,
        long every,
        long checkEvery,
        Optional<List<String>> only,
        List<Option.Own<S>> own,
        Map<String, Predicate<? super S>> endings) {

    static final long DEFAULT_CHECK_EVERY = 10;

    /** The longest stretch without a report of progress. */
    private static final long STRIDE = 50;

    static <S extends Simulation> Protocol<S> blank() {
        return new Protocol<>(OptionalLong.empty(), 0, DEFAULT_CHECK_EVERY, Optional.empty(), List.of(), Map.of());
    }

    long limit() {
        return steps.orElseThrow(() -> new BadInputException("Say how many steps each run of the sweep takes."));
    }

    long mostRows() {
        return every == 0 ? 1 : limit() / every + 1;
    }

    /** Whether it holds lambdas, which can be neither saved nor compared. */
    boolean hasCode() {
        return !own.isEmpty() || !endings.values().stream().allMatch(Condition.class::isInstance);
    }

    /** The columns, as this simulation offers them. Throws for a name that it does not know. */
    List<Measurement> measurements(S simulation) {
        for (Predicate<? super S> ending : endings.values()) {
            if (ending instanceof Condition condition) {
                condition.measurements().forEach(simulation::measurement);
            }
        }
        return Stream.concat(
                        only.map(names -> names.stream().map(simulation::measurement))
                                .orElseGet(() -> simulation.measurements().stream()),
                        own.stream().map(extra -> extra.of(simulation)))
                .toList();
    }

    /**
     * Makes one run. A failure ends it with a row of missing values; only a stop is thrown.
     *
     * @param columns the names of the measurements
     * @param progress is told of steps taken, and at the end of those that were spared
     */
    Course run(Supplier<S> start, List<String> columns, LongConsumer progress) {
        LongArrayList at = new LongArrayList();
        DoubleArrayList values = new DoubleArrayList();
        @Nullable S simulation = null;
        long taken = 0;
        try {
            simulation = start.get();
            List<Measurement> offered = measurements(simulation);
            List<Measurement> measurements = columns.stream()
                    .map(name -> Names.find("measurement", name, offered, Measurement::name))
                    .toList();
            Optional<String> outcome = Optional.empty();
            while (outcome.isEmpty()) {
                long stride = stride(taken);
                simulation.step(stride);
                taken += stride;
                progress.accept(stride);
                outcome = outcome(simulation, taken);
                if (outcome.isPresent() || (every > 0 && taken % every == 0)) {
                    values.addElements(values.size(), Recorder.row(measurements));
                    at.add(taken);
                }
            }
            return new Course(outcome.get(), "", false, at.toLongArray(), values.toDoubleArray());
        } catch (RuntimeException | Error failure) {
            StoppedException.throwIfInterrupted();
            long reached = simulation == null ? 0 : simulation.steps();
            // A refused step leaves the simulation at its last row, which then stands for the failure.
            if (at.isEmpty() || at.getLong(at.size() - 1) != reached) {
                at.add(reached);
                values.addAll(Collections.nCopies(columns.size(), Double.NaN));
            }
            String reason =
                    failure instanceof BadInputException ? String.valueOf(failure.getMessage()) : failure.toString();
            return new Course(
                    Outcomes.FAILED,
                    Ascii.truncate(reason, 1000, "..."),
                    Memory.isShortage(failure),
                    at.toLongArray(),
                    values.toDoubleArray());
        } finally {
            progress.accept(limit() - taken);
        }
    }

    /** The steps until the next row, check or report. */
    private long stride(long taken) {
        long stride = Math.min(STRIDE, limit() - taken);
        if (every > 0) {
            stride = Math.min(stride, every - taken % every);
        }
        return endings.isEmpty() ? stride : Math.min(stride, checkEvery - taken % checkEvery);
    }

    private Optional<String> outcome(S simulation, long taken) {
        boolean last = taken == limit();
        if (last || taken % checkEvery == 0) {
            for (Map.Entry<String, Predicate<? super S>> ending : endings.entrySet()) {
                if (ending.getValue().test(simulation)) {
                    return Optional.of(ending.getKey());
                }
            }
        }
        return last ? Optional.of(Outcomes.FINISHED) : Optional.empty();
    }

    /** How one run went. {@code values} holds its rows one after another. */
    @SuppressWarnings("ArrayRecordComponent") // A sweep can hold millions of values.
    record Course(String outcome, String error, boolean outOfMemory, long[] steps, double[] values) {}
}
