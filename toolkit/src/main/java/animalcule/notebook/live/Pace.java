package animalcule.notebook.live;

/** Spaces out a recurring chore: by a least gap, and further if it is costly, so that most of the time is left for stepping. */
final class Pace {
    private final long leastGapNanos;
    private final int gapPerCost;
    private long due = System.nanoTime();

    Pace(long leastGapNanos, int gapPerCost) {
        this.leastGapNanos = leastGapNanos;
        this.gapPerCost = gapPerCost;
    }

    boolean isDue() {
        return System.nanoTime() - due >= 0;
    }

    /** Notes that the chore, begun at that {@link System#nanoTime}, has ended. */
    void ended(long started) {
        long now = System.nanoTime();
        due = now + Math.max(leastGapNanos, gapPerCost * (now - started));
    }
}
