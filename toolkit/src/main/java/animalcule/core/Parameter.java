package animalcule.core;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The one declaration of a setting. Validation, {@code --set}, project files and the manual's tables all come from it.
 *
 * @param live whether it can change in the middle of a run
 */
public record Parameter<T>(String name, String unit, Range<T> range, T fallback, boolean live, String help) {

    /** The values that a parameter takes. */
    public interface Range<T> {
        /** The value that a number, a text or a constant stands for, if it is in range. */
        Optional<T> read(Object given);

        /** Completes "radius must be ...". */
        String describe();
    }

    /** Numbers from {@code min} to {@code max}, both included. A slider spans only the usual ones. */
    public record Interval(double min, double max, double usualMin, double usualMax) implements Range<Double> {
        @Override
        public Optional<Double> read(Object given) {
            double value = given instanceof Double real ? real : Numbers.parse(given.toString());
            return value >= min && value <= max ? Optional.of(value) : Optional.empty();
        }

        @Override
        public String describe() {
            return "a number from " + Numbers.rounded(min, 6) + " to " + Numbers.rounded(max, 6);
        }
    }

    /** The whole numbers in an interval. */
    public record Counts(Interval interval) implements Range<Integer> {
        @Override
        public Optional<Integer> read(Object given) {
            return interval.read(given)
                    .filter(value -> value == Math.rint(value))
                    .map(Double::intValue);
        }

        @Override
        public String describe() {
            return interval.describe().replace("a number", "a whole number");
        }
    }

    /** A few named values. */
    public record Choices<T>(List<T> values) implements Range<T> {
        @Override
        public Optional<T> read(Object given) {
            return values.stream()
                    .filter(value -> Names.same(text(value), text(given)))
                    .findFirst();
        }

        @Override
        public String describe() {
            return "one of " + values.stream().map(Parameter::text).collect(Collectors.joining(", "));
        }
    }

    public static Parameter<Double> number(
            String name, String unit, double min, double max, double fallback, String help) {
        return number(name, unit, new Interval(min, max, min, max), fallback, help);
    }

    public static Parameter<Double> number(String name, String unit, Interval interval, double fallback, String help) {
        return new Parameter<>(name, unit, interval, fallback, true, help);
    }

    public static Parameter<Integer> whole(String name, String unit, Interval interval, int fallback, String help) {
        return new Parameter<>(name, unit, new Counts(interval), fallback, true, help);
    }

    public static <E extends Enum<E>> Parameter<E> choice(String name, E fallback, String help) {
        List<E> values = List.of(fallback.getDeclaringClass().getEnumConstants());
        return new Parameter<>(name, "", new Choices<>(values), fallback, true, help);
    }

    /** A switch that is off by default. */
    public static Parameter<Boolean> flag(String name, String help) {
        return new Parameter<>(name, "", new Choices<>(List.of(true, false)), false, true, help);
    }

    /** This parameter, fixed once a run has started. */
    public Parameter<T> atStartOnly() {
        return new Parameter<>(name, unit, range, fallback, false, help);
    }

    public T read(Object given) {
        return range.read(given)
                .orElseThrow(() -> new BadInputException(
                        name + " must be " + range.describe() + ", not " + Names.quote(text(given)) + "."));
    }

    /** A value as users type it. */
    public static String text(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT);
        }
        return value instanceof Number number ? Numbers.exact(number) : value.toString();
    }
}
