package animalcule.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class StatisticsTest {

    private static Table curve(DoubleUnaryOperator y, double[] x) {
        return Table.create(
                DoubleColumn.create("x", x),
                DoubleColumn.create("y", Arrays.stream(x).map(y)));
    }

    private static double[] upTo(double last) {
        return IntStream.rangeClosed(1, 200).mapToDouble(i -> last * i / 200).toArray();
    }

    @Test
    void aMeanHasStudentsInterval() {
        Table table = Table.create(
                StringColumn.create("g", "a", "b", "a", "a", "a", "a", "a"),
                DoubleColumn.create("v", 1, 9, 2, 3, 4, Double.NaN, 5));
        Table means = Summary.means(table, "v", "g");
        Row first = means.row(0);
        assertThat(first.getInt("n")).isEqualTo(5);
        assertThat(first.getDouble("sd")).isCloseTo(Math.sqrt(2.5), within(1e-12));
        // The tables give 2.7764 for four degrees of freedom.
        assertThat(first.getDouble("high")).isCloseTo(3 + 2.7764 * Math.sqrt(0.5), within(1e-4));
        assertThat(means.row(1).getDouble("mean")).isEqualTo(9);
        assertThat(means.row(1).getDouble("low")).isNaN();
    }

    @Test
    void theRowsOfOneRunCountOnce() {
        Table series = Table.create(
                        IntColumn.create("run", 0, 0, 0, 1),
                        StringColumn.create("seed", "1", "1", "1", "2"),
                        LongColumn.create("step", 10, 20, 30, 10),
                        StringColumn.create("outcome", "running", "running", "finished", "died"),
                        DoubleColumn.create("v", 1, 2, 3, 10))
                .sortDescendingOn("step");
        assertThat(Summary.means(series, "v").row(0).getDouble("mean")).isEqualTo(6);
        assertThat(Summary.means(series, "v", "step").intColumn("n").asList()).containsExactly(1, 1, 2);
        assertThat(Summary.shares(series, "outcome").doubleColumn("share").asList())
                .containsExactly(0.5, 0.5);
        assertThat(Survival.of(series, "step", "died")
                        .curves()
                        .doubleColumn("alive")
                        .asList())
                .containsExactly(1.0, 0.5, 0.5);
    }

    @Test
    void aRunThatEndsBetweenSamplesMakesNoMeanOfItsOwn() {
        Table series = Table.create(
                IntColumn.create("run", 0, 0, 0, 1, 1),
                StringColumn.create("seed", "1", "1", "1", "2", "2"),
                LongColumn.create("step", 10, 20, 25, 10, 13),
                StringColumn.create("outcome", "running", "running", "finished", "running", "died"),
                DoubleColumn.create("v", 40, 40, 40, 30, 0));
        assertThat(Summary.means(series, "v", "step").doubleColumn("mean").asList())
                .containsExactly(35.0, 40.0, 40.0);
    }

    @Test
    void aShareHasWilsonsInterval() {
        assertThat(Estimate.share(0, 20).high()).isCloseTo(3.8415 / 23.8415, within(1e-4));
        assertThat(Estimate.share(5, 10).low()).isCloseTo(0.2366, within(1e-4));
    }

    @Test
    void theJackknifeOfAMeanIsStudentsInterval() {
        List<Double> values = List.of(2.0, 3.0, 7.0, 11.0);
        assertThat(Estimate.jackknife(
                                values,
                                kept -> kept.stream()
                                        .mapToDouble(v -> v)
                                        .average()
                                        .orElseThrow())
                        .low())
                .isCloseTo(Estimate.mean(values.stream().mapToDouble(v -> v)).low(), within(1e-9));
    }

    /** The treated arm of the leukemia trial of Freireich and others (1963), the textbook case. Negative is censored. */
    @Test
    void survivalMatchesTheTextbook() {
        int[] weeks = {6, 6, 6, -6, 7, -9, 10, -10, -11, 13, 16, -17, -19, -20, 22, 23, -25, -32, -32, -34, -35};
        Survival survival = Survival.of(
                Table.create(
                        IntColumn.create("weeks", Arrays.stream(weeks).map(Math::abs)),
                        StringColumn.create("outcome", Arrays.stream(weeks).mapToObj(w -> w > 0 ? "relapse" : "well"))),
                "weeks",
                "relapse");
        Table curves = survival.curves();
        assertThat(curves.where(curves.doubleColumn("weeks").isIn(List.of(6.0, 7.0, 10.0, 13.0, 16.0, 22.0, 23.0)))
                        .doubleColumn("alive")
                        .asDoubleArray())
                .containsExactly(new double[] {0.857, 0.807, 0.753, 0.690, 0.627, 0.538, 0.448}, within(6e-4));
        assertThat(curves.row(1).getDouble("low")).isCloseTo(0.620, within(6e-4));
        assertThat(curves.row(1).getDouble("high")).isCloseTo(0.952, within(6e-4));
        Row median = survival.medians().row(0);
        assertThat(List.of(median.getDouble("median"), median.getDouble("low"), median.getDouble("high")))
                .containsExactly(23.0, 13.0, Double.NaN);
    }

    @Test
    void theMediansIntervalCoversTheTruthDespiteAStepLimit() {
        SplittableRandom random = new SplittableRandom(1);
        double truth = Math.log(2);
        long covered = IntStream.range(0, 400)
                .filter(trial -> {
                    double[] lives = random.doubles(100)
                            .map(u -> Math.min(1.2, -Math.log(u)))
                            .toArray();
                    Row median = Survival.of(
                                    Table.create(
                                            DoubleColumn.create("t", lives),
                                            StringColumn.create(
                                                    "outcome",
                                                    Arrays.stream(lives).mapToObj(t -> t < 1.2 ? "died" : "finished"))),
                                    "t",
                                    "died")
                            .medians()
                            .row(0);
                    return median.getDouble("low") <= truth && !(median.getDouble("high") < truth);
                })
                .count();
        assertThat(covered).isBetween(367L, 393L);
    }

    @Test
    void aMisspelledEndingIsRefused() {
        Table table = Table.create(IntColumn.create("step", new int[] {1}), StringColumn.create("outcome", "died"));
        assertThatThrownBy(() -> Survival.of(table, "step", "dead")).hasMessageContaining("The table has: died.");
    }

    @ParameterizedTest
    @CsvSource({"7.1e-4, 50.8, 1, 100000", "4e-4, 18.2, 1, 20000", "3, 0.5, 0.001, 5", "0.05, 2e6, 40, 400"})
    void aLogisticFitFindsTheCurveUnderNoise(double rate, double capacity, double start, double span) {
        SplittableRandom random = new SplittableRandom(2);
        Table table = curve(
                t -> capacity * start * Math.exp(rate * t) / (capacity + start * Math.expm1(rate * t))
                        + capacity * random.nextDouble(-0.005, 0.005),
                upTo(span));
        for (Fit fit : List.of(Fit.logistic(table, "x", "y"), Fit.logistic(table, "x", "y", start))) {
            assertThat(fit.get("rate")).isCloseTo(rate, withinPercentage(2));
            assertThat(fit.get("capacity")).isCloseTo(capacity, withinPercentage(0.5));
            assertThat(fit.get("r_squared")).isBetween(0.99, 1.0);
        }
    }

    @Test
    void aPowerLawFitFindsItsExponent() {
        Fit fit = Fit.powerLaw(curve(x -> 3 * Math.pow(x, -1.5), upTo(50)), "x", "y");
        assertThat(fit.get("exponent")).isCloseTo(-1.5, within(1e-9));
        assertThat(fit.applyAsDouble(4)).isCloseTo(3.0 / 8, within(1e-9));
    }

    @Test
    void dataThatCannotBeFittedIsRefused() {
        assertThatThrownBy(() -> Fit.logistic(curve(Math::exp, upTo(4)), "x", "y", 1))
                .hasMessageContaining("level off");
        assertThatThrownBy(() -> Fit.logistic(curve(x -> 9 / (1 + Math.exp(x - 5)), upTo(9)), "x", "y"))
                .hasMessageContaining("must rise");
        assertThatThrownBy(() -> Fit.logistic(curve(x -> 0, upTo(9)), "x", "y"))
                .hasMessageContaining("No logistic curve fits y");
        assertThatThrownBy(() -> Fit.logistic(curve(x -> 0, upTo(9)), "x", "y", 1))
                .hasMessageContaining("No logistic curve fits y");
        assertThatThrownBy(() -> Fit.powerLaw(curve(x -> x - 1, upTo(9)), "x", "y"))
                .hasMessageContaining("above 0");
        assertThatThrownBy(() -> Fit.powerLaw(curve(x -> x, new double[] {2, 2}), "x", "y"))
                .hasMessageContaining("2 or more different");
    }
}
