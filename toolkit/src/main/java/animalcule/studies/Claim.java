package animalcule.studies;

import animalcule.analysis.Estimate;
import animalcule.core.Numbers;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A published statement, beside what the toolkit finds.
 *
 * @param published the statement, as a reader should see it
 * @param accepted the values that would make it true; empty if it names no number
 * @param gap for a published mean with a spread of its own: how many standard errors ours is above it
 */
record Claim(
        String topic,
        String quantity,
        String published,
        Source source,
        Optional<Accepted> accepted,
        Estimate ours,
        OptionalDouble gap) {
    private static final double MOST_STANDARD_ERRORS = 3;

    /** Where a published value comes from, and so how sure we are of it. */
    record Source(String key, String sureness, String description) {}

    record Accepted(double low, double high) {
        static final Accepted MOST = new Accepted(0.5, 1);

        /** All that rounds to a number as it was printed: 50.75 to 50.85 for "50.8". */
        static Accepted printed(String number) {
            BigDecimal value = new BigDecimal(number.replace(",", ""));
            double half = value.ulp().doubleValue() / 2;
            return new Accepted(value.doubleValue() - half, value.doubleValue() + half);
        }
    }

    static Claim number(String topic, String quantity, String published, Source source, Estimate ours) {
        return range(topic, quantity, published, source, Accepted.printed(published), ours);
    }

    static Claim range(
            String topic, String quantity, String published, Source source, Accepted accepted, Estimate ours) {
        return new Claim(topic, quantity, published, source, Optional.of(accepted), ours, OptionalDouble.empty());
    }

    static Claim unscored(String topic, String quantity, String published, Source source, Estimate ours) {
        return new Claim(topic, quantity, published, source, Optional.empty(), ours, OptionalDouble.empty());
    }

    static Claim sampled(String topic, String quantity, String published, Source source, Estimate ours, double gap) {
        return new Claim(topic, quantity, published, source, Optional.empty(), ours, OptionalDouble.of(gap));
    }

    /** Agreement means that our 95% interval meets the accepted values. An end that was never reached is open. */
    String verdict() {
        if (gap.isPresent()) {
            return (Math.abs(gap.getAsDouble()) <= MOST_STANDARD_ERRORS ? "yes" : "**no**")
                    + String.format(Locale.ROOT, ", %+.1f", gap.getAsDouble());
        }
        if (accepted.isEmpty() || Double.isNaN(ours.low())) {
            return "not scored";
        }
        Accepted range = accepted.get();
        boolean single = !Double.isNaN(Numbers.parse(published.replace(",", "")));
        if (ours.low() > range.high || ours.high() < range.low) {
            double excess = ours.value() / ((range.low + range.high) / 2) - 1;
            return "**no**"
                    + (single
                            ? ", " + Numbers.rounded(100 * Math.abs(excess), 2) + "% "
                                    + (excess > 0 ? "higher" : "lower")
                            : "");
        }
        return single || (ours.value() >= range.low && ours.value() <= range.high) ? "yes" : "undecided";
    }
}
