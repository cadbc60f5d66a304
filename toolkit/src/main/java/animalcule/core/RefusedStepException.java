package animalcule.core;

/** A step that the model cannot follow. The simulation is as it was before it, and can go on with other parameters. */
public final class RefusedStepException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    public RefusedStepException(String message) {
        super(message);
    }
}
