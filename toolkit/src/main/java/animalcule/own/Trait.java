package animalcule.own;

/** A number that each particle carries. */
record Trait(String name, double least, double most) {
    String meanName() {
        return "mean_" + name;
    }

    double clamp(double value) {
        return Math.max(least, Math.min(most, value));
    }

    /** From 0 to 1. */
    double share(double value) {
        return (value - least) / (most - least);
    }
}
