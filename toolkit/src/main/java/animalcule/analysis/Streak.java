package animalcule.analysis;

/** How long something has been true without a break. */
final class Streak {
    private static final long NEVER = -1;

    private long since = NEVER;

    /** Notes whether it is true at this step, and tells whether it now has been for {@code patience} steps. */
    boolean lasts(boolean holds, long step, long patience) {
        since = !holds ? NEVER : since == NEVER ? step : since;
        return holds && step - since >= patience;
    }

    long since() {
        return since;
    }

    void reset() {
        since = NEVER;
    }
}
