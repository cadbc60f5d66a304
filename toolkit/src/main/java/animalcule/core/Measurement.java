package animalcule.core;

import java.util.function.DoubleSupplier;

/**
 * A named number that describes a simulation's present step. It is worked out only when asked for.
 *
 * @param whole whether it is a count
 */
public record Measurement(String name, boolean whole, String help, DoubleSupplier source) {

    public static Measurement count(String name, String help, DoubleSupplier source) {
        return new Measurement(name, true, help, source);
    }

    public static Measurement number(String name, String help, DoubleSupplier source) {
        return new Measurement(name, false, help, source);
    }

    /** NaN if it has none now. */
    public Number value() {
        double value = source.getAsDouble();
        if (whole) {
            return (long) value;
        }
        return value;
    }
}
