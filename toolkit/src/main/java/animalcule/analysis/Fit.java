package animalcule.analysis;

import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Names;
import animalcule.core.Numbers;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.ParametricUnivariateFunction;
import org.apache.commons.math3.exception.MathIllegalArgumentException;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.fitting.SimpleCurveFitter;
import org.apache.commons.math3.fitting.WeightedObservedPoint;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;

/** A curve fitted to two columns by least squares. Rows with a missing value are left out. */
public final class Fit implements DoubleUnaryOperator {
    private static final int MOST_ITERATIONS = 1000;

    /** A capacity this many times the largest value is a guess, not a measurement. */
    private static final double FARTHEST_CAPACITY = 10;

    private final String formula;
    private final Map<String, Double> values;
    private final DoubleUnaryOperator curve;

    private Fit(String formula, Map<String, Double> values, DoubleUnaryOperator curve) {
        this.formula = formula;
        this.values = values;
        this.curve = curve;
    }

    /** Growth by dy/dx = rate·y·(1 − y/capacity), from a start that is fitted too. */
    public static Fit logistic(Table table, String x, String y) {
        return logistic(points(table, x, y, 3), OptionalDouble.empty(), y);
    }

    /** The same growth, from a given value at x = 0. */
    public static Fit logistic(Table table, String x, String y, double start) {
        if (!(start > 0) || Double.isInfinite(start)) {
            throw new BadInputException("A logistic curve must start above 0, not at " + Numbers.exact(start) + ".");
        }
        return logistic(points(table, x, y, 2), OptionalDouble.of(start), y);
    }

    /** y = scale·x^exponent, as a straight line through the logarithms. */
    public static Fit powerLaw(Table table, String x, String y) {
        SimpleRegression line = new SimpleRegression();
        for (WeightedObservedPoint point : points(table, x, y, 2)) {
            if (point.getX() <= 0 || point.getY() <= 0) {
                throw new BadInputException("A power law needs " + x + " and " + y + " above 0, and one row has "
                        + Numbers.exact(point.getX()) + " and " + Numbers.exact(point.getY())
                        + ". Leave such rows out.");
            }
            line.addData(StrictMath.log(point.getX()), StrictMath.log(point.getY()));
        }
        double scale = StrictMath.exp(line.getIntercept());
        double exponent = line.getSlope();
        return new Fit(
                y + " = scale·" + x + "^exponent",
                ImmutableMap.of("scale", scale, "exponent", exponent, "r_squared", line.getRSquare(), "n", (double)
                        line.getN()),
                at -> scale * StrictMath.pow(at, exponent));
    }

    /** One of the fitted values, r_squared, or n for the rows used. */
    public double get(String name) {
        return Names.find("value", name, values.entrySet(), Map.Entry::getKey).getValue();
    }

    public Table table() {
        Table table = Table.create(formula);
        values.forEach((name, value) -> table.addColumns(DoubleColumn.create(name, new double[] {value})));
        return table;
    }

    @Override
    public double applyAsDouble(double x) {
        return curve.applyAsDouble(x);
    }

    private static Fit logistic(List<WeightedObservedPoint> points, OptionalDouble start, String y) {
        double top =
                points.stream().mapToDouble(WeightedObservedPoint::getY).max().orElseThrow();
        Logistic shape = new Logistic(start);
        try {
            double[] best = SimpleCurveFitter.create(shape, shape.guess(points, top))
                    .withMaxIterations(MOST_ITERATIONS)
                    .fit(points);
            DoubleUnaryOperator curve = at -> shape.value(at, best);
            double mean = points.stream()
                    .mapToDouble(WeightedObservedPoint::getY)
                    .average()
                    .orElseThrow();
            double explained = 1 - squares(points, curve) / squares(points, at -> mean);
            if (explained > 0
                    && best[0] > 0
                    && best[1]
                            > curve.applyAsDouble(points.stream()
                                    .mapToDouble(WeightedObservedPoint::getX)
                                    .min()
                                    .orElseThrow())
                    && best[1] < FARTHEST_CAPACITY * top) {
                return new Fit(
                        "Logistic growth of " + y,
                        ImmutableMap.of(
                                "rate",
                                best[0],
                                "capacity",
                                best[1],
                                "start",
                                curve.applyAsDouble(0),
                                "r_squared",
                                explained,
                                "n",
                                (double) points.size()),
                        curve);
            }
        } catch (MathIllegalStateException | MathIllegalArgumentException failure) {
            throw new BadInputException(noLogistic(y), failure);
        }
        throw new BadInputException(noLogistic(y));
    }

    private static String noLogistic(String y) {
        return "No logistic curve fits " + y + ": it must rise and begin to level off.";
    }

    private static double squares(List<WeightedObservedPoint> points, DoubleUnaryOperator curve) {
        return points.stream()
                .mapToDouble(point -> point.getY() - curve.applyAsDouble(point.getX()))
                .map(miss -> miss * miss)
                .sum();
    }

    private static List<WeightedObservedPoint> points(Table table, String x, String y, int least) {
        double[] across = Columns.numbers(table, x);
        double[] up = Columns.numbers(table, y);
        List<WeightedObservedPoint> points = IntStream.range(0, up.length)
                .filter(row -> Double.isFinite(across[row]) && Double.isFinite(up[row]))
                .mapToObj(row -> new WeightedObservedPoint(1, across[row], up[row]))
                .toList();
        if (points.stream()
                        .mapToDouble(WeightedObservedPoint::getX)
                        .distinct()
                        .limit(least)
                        .count()
                < least) {
            throw new BadInputException(
                    "This fit needs " + y + " at " + least + " or more different values of " + x + ".");
        }
        return points;
    }

    @Override
    public String toString() {
        return formula + ": " + Maps.transformValues(values, value -> Numbers.rounded(value, 4));
    }

    /** capacity / (1 + odds·e^(−rate·x)). Its parameters are the rate, the capacity and, for a free start, log odds. */
    private record Logistic(OptionalDouble start) implements ParametricUnivariateFunction {

        /** From a straight line through the logits, of the points that are on the way up. */
        double[] guess(List<WeightedObservedPoint> points, double top) {
            double level = points.stream()
                    .mapToDouble(WeightedObservedPoint::getY)
                    .filter(y -> y > top / 2)
                    .average()
                    .orElse(top);
            SimpleRegression line = new SimpleRegression();
            points.stream()
                    .filter(point -> point.getY() > 0)
                    .forEach(point ->
                            line.addData(point.getX(), StrictMath.log(point.getY() / (1.05 * top - point.getY()))));
            if (start.isEmpty()) {
                return new double[] {line.getSlope(), top, -line.getIntercept()};
            }
            double halfway = points.stream()
                    .filter(point -> point.getX() > 0 && point.getY() > level / 2)
                    .mapToDouble(WeightedObservedPoint::getX)
                    .min()
                    .orElse(1);
            return new double[] {Math.max(1, StrictMath.log(level / start.getAsDouble())) / halfway, level};
        }

        @Override
        public double value(double x, double... p) {
            return p[1] / (1 + shortfall(x, p));
        }

        @Override
        public double[] gradient(double x, double... p) {
            double share = 1 / (1 + shortfall(x, p));
            double slope = p[1] * share * (1 - share);
            return start.isEmpty()
                    ? new double[] {slope * x, share, -slope}
                    : new double[] {slope * x, share * share * (1 - StrictMath.exp(-p[0] * x))};
        }

        private double shortfall(double x, double[] p) {
            return start.isEmpty()
                    ? StrictMath.exp(p[2] - p[0] * x)
                    : (p[1] / start.getAsDouble() - 1) * StrictMath.exp(-p[0] * x);
        }
    }
}
