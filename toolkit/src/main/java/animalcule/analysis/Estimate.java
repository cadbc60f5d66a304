package animalcule.analysis;

import animalcule.core.Columns;
import animalcule.core.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.IntervalUtils;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** A value with its 95% confidence interval, from {@code n} replicates. What cannot be known is NaN. */
public record Estimate(double value, double low, double high, int n) {
    private static final double LEVEL = 0.95;
    private static final double UPPER_QUANTILE = (1 + LEVEL) / 2;

    /** The half-width of the interval, in standard errors, for a normal distribution. */
    static final double Z = new NormalDistribution(null, 0, 1).inverseCumulativeProbability(UPPER_QUANTILE);

    /** The mean of the values that are not NaN, with Student's interval. */
    public static Estimate mean(DoubleStream values) {
        SummaryStatistics statistics = statistics(values);
        return around(
                statistics.getMean(), statistics.getStandardDeviation() / Math.sqrt((double) statistics.getN()), (int)
                        statistics.getN());
    }

    public static Estimate mean(Table table, String column) {
        return mean(Arrays.stream(Columns.numbers(table, column)));
    }

    /** A share, with Wilson's interval. */
    public static Estimate share(int count, int of) {
        if (of == 0) {
            return new Estimate(Double.NaN, Double.NaN, Double.NaN, 0);
        }
        ConfidenceInterval interval = IntervalUtils.getWilsonScoreInterval(of, count, LEVEL);
        return new Estimate(
                (double) count / of,
                count == 0 ? 0 : interval.getLowerBound(),
                count == of ? 1 : interval.getUpperBound(),
                of);
    }

    /** Any statistic of some replicates, with an interval from leaving each of them out in turn. */
    public static <T> Estimate jackknife(List<T> replicates, ToDoubleFunction<List<T>> statistic) {
        int n = replicates.size();
        SummaryStatistics partial = statistics(IntStream.range(0, n < 2 ? 0 : n).mapToDouble(omitted -> {
            List<T> rest = new ArrayList<>(replicates);
            rest.remove(omitted);
            return statistic.applyAsDouble(rest);
        }));
        return around(
                statistic.applyAsDouble(replicates),
                partial.getN() < n ? Double.NaN : Math.sqrt((n - 1) * partial.getPopulationVariance()),
                n);
    }

    static SummaryStatistics statistics(DoubleStream values) {
        SummaryStatistics statistics = new SummaryStatistics();
        values.filter(value -> !Double.isNaN(value)).forEachOrdered(statistics::addValue);
        return statistics;
    }

    private static Estimate around(double value, double standardError, int n) {
        double margin = n < 2
                ? Double.NaN
                : standardError * new TDistribution(null, n - 1).inverseCumulativeProbability(UPPER_QUANTILE);
        return new Estimate(value, value - margin, value + margin, n);
    }

    /** The columns n, {@code name}, low and high. */
    static List<Column<?>> columns(String name, List<Estimate> estimates) {
        return List.of(
                IntColumn.create("n", estimates.stream().mapToInt(Estimate::n)),
                DoubleColumn.create(name, estimates.stream().mapToDouble(Estimate::value)),
                DoubleColumn.create("low", estimates.stream().mapToDouble(Estimate::low)),
                DoubleColumn.create("high", estimates.stream().mapToDouble(Estimate::high)));
    }

    @Override
    public String toString() {
        return Numbers.rounded(value, 4) + " (" + Numbers.rounded(low, 4) + " to " + Numbers.rounded(high, 4)
                + "), n = " + Numbers.grouped(n);
    }
}
