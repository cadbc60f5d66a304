package animalcule.experiment;

import animalcule.core.BadInputException;
import animalcule.core.Numbers;
import animalcule.core.Progress;
import animalcule.core.Simulation;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.function.BooleanSupplier;

/** A stretch of steps with a sample after every so many. Tables, animations and the command line all run on it. */
public record Schedule(long steps, long every, boolean samplesTheEnd) {

    public Schedule {
        Simulation.requireSteps(steps);
        requireInterval("every", every);
    }

    static void requireInterval(String name, long steps) {
        if (steps < 1) {
            throw new BadInputException(name + " must be 1 step or more, not " + steps + ".");
        }
    }

    /** Steps left over after the last sample are taken, but not sampled. */
    public Schedule(long steps, long every) {
        this(steps, every, false);
    }

    /** About {@code samples} samples, the last of them at the last step. */
    public static Schedule withSamples(long steps, int samples) {
        return new Schedule(steps, Math.max(1, steps / samples), true);
    }

    public long samples() {
        return steps / every + (samplesTheEnd && steps % every > 0 ? 1 : 0);
    }

    public void requireSample() {
        if (steps > 0 && samples() == 0) {
            throw new BadInputException(
                    "A row every " + every + " steps gives no row in " + Numbers.counted(steps, "step") + ".");
        }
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
                if ((left >= every || samplesTheEnd) && !sample.getAsBoolean()) {
                    break;
                }
            }
        }
        return stepping;
    }
}
