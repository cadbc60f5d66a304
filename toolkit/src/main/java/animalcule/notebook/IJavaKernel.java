package animalcule.notebook;

import animalcule.core.StoppedException;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The IJava kernel that this JVM is. Public only because the kernel's own snippets call back into it. */
public final class IJavaKernel {
    static final String MAIN_CLASS = "io.github.spencerpark.ijava.IJava";

    private static final String CELL_THREAD_PREFIX = "IJava-executor";
    private static final AtomicReference<@Nullable Runnable> PENDING = new AtomicReference<>();

    private IJavaKernel() {}

    static BaseKernel running() {
        try {
            // IJava itself is not on Maven Central.
            Object kernel =
                    Class.forName(MAIN_CLASS).getMethod("getKernelInstance").invoke(null);
            return (BaseKernel) Objects.requireNonNull(kernel);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(
                    "This is not an IJava kernel, so there is nowhere to show things.", failure);
        }
    }

    static void evaluate(BaseKernel kernel, String code) {
        try {
            kernel.eval(code);
        } catch (Exception failure) {
            throw Renderers.survivable(failure);
        }
    }

    /**
     * Does work where the stop button reaches it. IJava shows a cell's last value on its shell thread, which is never
     * interrupted, so the work is handed back to it as one more snippet.
     */
    static <T> T stoppably(BaseKernel kernel, Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        try {
            if (Thread.currentThread().getName().startsWith(CELL_THREAD_PREFIX)) {
                task.run();
            } else {
                PENDING.set(task);
                kernel.eval(IJavaKernel.class.getName() + ".runPending();");
            }
            return task.get();
        } catch (ExecutionException failure) {
            throw Renderers.survivable(Objects.requireNonNull(failure.getCause()));
        } catch (Exception failure) {
            boolean stopped = failure.getClass().getSimpleName().contains("Interrupted");
            throw stopped ? new StoppedException() : Renderers.survivable(failure);
        }
    }

    public static void runPending() {
        Runnable task = PENDING.getAndSet(null);
        if (task != null) {
            task.run();
        }
    }
}
