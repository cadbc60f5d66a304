package animalcule.bench;

/** The timed runs of the Primordial Particle System: the article's soup in square worlds. */
public enum Workload {
    PPS_5K(250, "synchronous", 2000, 4000, 1.0),
    PPS_50K(790.6, "synchronous", 2000, 400, 1.0),
    PPS_1M(3535.5, "synchronous", 200, 50, 0.85),
    PPS_5K_RANDOM(250, "random", 2000, 4000, 6);

    final double side;
    final String order;
    final int warmup;
    final int steps;

    /** The most that one thread may take, as a multiple of the yardstick's time. */
    final double target;

    Workload(double side, String order, int warmup, int steps, double target) {
        this.side = side;
        this.order = order;
        this.warmup = warmup;
        this.steps = steps;
        this.target = target;
    }

    long count() {
        return Math.round(0.08 * side * side);
    }
}
