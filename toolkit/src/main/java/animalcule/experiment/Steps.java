package animalcule.experiment;

import animalcule.core.BadInputException;
import animalcule.core.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.IntStream;

/** Evenly spaced numbers, worked out in decimal so that 0.1 + 0.2 is 0.3. */
public final class Steps {
    private Steps() {}

    /** From one number up or down to another, which is included if a step lands on it. */
    public static List<Double> range(double from, double to, double step) {
        if (!Double.isFinite(from)
                || !Double.isFinite(to)
                || !Double.isFinite(step)
                || step == 0
                || (to - from) / step < 0) {
            throw new BadInputException("Steps of " + Numbers.exact(step) + " do not lead from " + Numbers.exact(from)
                    + " to " + Numbers.exact(to) + ".");
        }
        Design.requireFewEnough(Math.floor((to - from) / step) + 1);
        BigDecimal first = decimal(from);
        BigDecimal stride = decimal(step);
        int last = decimal(to)
                .subtract(first)
                .divide(stride, 9, RoundingMode.HALF_UP)
                .intValue();
        return IntStream.rangeClosed(0, last)
                .mapToObj(i -> first.add(stride.multiply(BigDecimal.valueOf(i))).doubleValue())
                .toList();
    }

    private static BigDecimal decimal(double value) {
        return new BigDecimal(Numbers.exact(value));
    }
}
