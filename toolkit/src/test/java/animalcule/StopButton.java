package animalcule;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Interrupts work in another thread, as the notebook's stop button does. */
public final class StopButton {
    private StopButton() {}

    /** Presses it once {@code underWay} holds, and returns what the work then returned or threw. */
    public static Object press(Callable<?> work, BooleanSupplier underWay) throws Exception {
        FutureTask<?> task = new FutureTask<>(work);
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        while (!task.isDone() && !underWay.getAsBoolean()) {
            Thread.sleep(5);
        }
        thread.interrupt();
        try {
            // Only a guard against hanging: the work given here would take hours.
            return task.get(1, TimeUnit.MINUTES);
        } catch (ExecutionException failure) {
            return failure.getCause();
        }
    }
}
