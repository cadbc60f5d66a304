package animalcule.experiment;

import animalcule.analysis.Outcomes;
import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.Arrays;
import java.util.List;

/**
 * One run of a sweep, as a results file keeps it.
 *
 * @param parameters the values of the varied parameters
 * @param steps the step of each row
 * @param values the measurements, row after row
 */
@SuppressWarnings("ArrayRecordComponent") // A sweep can hold millions of values.
record RunResult(
        int run,
        List<Object> parameters,
        @JsonFormat(shape = JsonFormat.Shape.STRING) long seed,
        String outcome,
        String error,
        long[] steps,
        double[] values) {

    boolean failed() {
        return outcome.equals(Outcomes.FAILED);
    }

    long lastStep() {
        return steps[steps.length - 1];
    }

    boolean hasRowsOf(RunResult other) {
        return outcome.equals(other.outcome)
                && Arrays.equals(steps, other.steps)
                && Arrays.equals(values, other.values);
    }
}
