package animalcule.analysis;

/** The values of a sweep's outcome column that are not the name of a stop condition. */
public final class Outcomes {
    /** In each row of a run but its last. */
    public static final String RUNNING = "running";

    /** The run reached its step limit. */
    public static final String FINISHED = "finished";

    public static final String FAILED = "failed";

    private Outcomes() {}
}
