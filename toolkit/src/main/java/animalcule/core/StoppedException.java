package animalcule.core;

/** The stop button was pressed. Simulations are left at a whole step, and no file is half written. */
public final class StoppedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StoppedException() {
        super("Stopped.");
    }

    /** Leaves the interrupt flag set, so that every enclosing loop stops too. */
    public static void throwIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new StoppedException();
        }
    }
}
