package animalcule.experiment;

import animalcule.core.BadInputException;
import animalcule.core.Progress;
import animalcule.core.Simulation;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.function.BooleanSupplier;

/** A stretch of steps with a sample after every so many. Tables, animations and the command line all run on it. */
public record Schedule(long steps, long every) {

    public Schedule {
        Simulation.requireSteps(steps);
        if (every < 1) {
            throw new BadInputException("every must be 1 step or more, not " + every + ".");
        }
    }

    /** About {@code samples} samples, evenly spaced. */
    public static Schedule withSamples(long steps, int samples) {
        return new Schedule(steps, Math.max(1, steps / samples));
    }

    public long samples() {
        return steps / every;
    }

    /**
     * Steps the simulation, and calls {@code sample} when one is due. The run ends early if that returns false.
     *
     * @return the nanoseconds spent stepping
     */
    @CanIgnoreReturnValue
    public long run(Simulation simulation, String task, BooleanSupplier sample) {
        long stepping = 0;
        try (Progress progress = Progress.begin(task, steps)) {
            for (long left = steps; left > 0; left -= every) {
                long started = System.nanoTime();
                for (long i = Math.min(left, every); i > 0; i--) {
                    simulation.step();
                    progress.advance(1);
                }
                stepping += System.nanoTime() - started;
                if (left >= every && !sample.getAsBoolean()) {
                    break;
                }
            }
        }
        return stepping;
    }
}
