package animalcule.pps;

import static animalcule.pps.Worlds.SOUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import animalcule.core.BadInputException;
import animalcule.core.CounterRandom;
import animalcule.core.Kernel;
import animalcule.core.Pcg32;
import animalcule.core.Simulation;
import animalcule.experiment.Recorder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

class RuleTest {
    @ParameterizedTest
    @MethodSource("animalcule.pps.Worlds#awkward")
    void aSynchronousStepAgreesWithBruteForce(PpsSetup setup) {
        Pps pps = setup.start().step(20);
        Oracle oracle = new Oracle(pps);
        List<Oracle.Sensed> sensed = IntStream.range(0, pps.count())
                .mapToObj(i -> oracle.sense(i, oracle.get("radius")))
                .toList();
        IntColumn neighbors = pps.particleDetails().intColumn("neighbors");
        Oracle after = new Oracle(pps.step());
        int[] certain = IntStream.range(0, pps.count())
                .filter(i -> !sensed.get(i).doubtful())
                .toArray();
        assertThat(certain.length).isGreaterThan(pps.count() * 8 / 10);
        for (int i : certain) {
            assertThat(neighbors.getInt(i)).isEqualTo(sensed.get(i).neighbors());
            oracle.move(i, sensed.get(i));
            oracle.assertAgrees(after, i);
        }
    }

    @ParameterizedTest
    @MethodSource("animalcule.pps.Worlds#awkward")
    void inRandomOrderEachSeesTheMovesAlreadyMade(PpsSetup setup) {
        Pps pps = setup.order("random").start().step(20);
        Oracle oracle = new Oracle(pps);
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, pps.count()).boxed().toList());
        Pcg32 random = new Pcg32(CounterRandom.derive(pps.seed(), pps.steps()), 1);
        for (int i = order.size() - 1; i > 0; i--) {
            Collections.swap(order, i, random.nextInt(i + 1));
        }
        Oracle after = new Oracle(pps.step());
        int certain = 0;
        for (int i : order) {
            Oracle.Sensed sensed = oracle.sense(i, oracle.get("radius"));
            if (!sensed.doubtful()) {
                certain++;
                oracle.move(i, sensed);
                oracle.assertAgrees(after, i);
            }
            oracle.x[i] = after.x[i];
            oracle.y[i] = after.y[i];
        }
        assertThat(certain).isGreaterThan(pps.count() * 8 / 10);
    }

    @ParameterizedTest
    @CsvSource({
        "50,52,197", // Below on the screen is the right.
        "50,48,163",
        "52,50,163", // Dead ahead, behind, and the very same point count as left.
        "48,50,163",
        "50,50,163",
        "53,54,180" // Exactly the radius away is too far.
    })
    void aParticleFacingRightTurnsTowardItsNeighbor(double x, double y, double heading) {
        for (Kernel kernel : Kernel.values()) {
            Simulation pair = SOUP.empty()
                    .start()
                    .add(50, 50, 0)
                    .add(x, y, 0)
                    .kernel(kernel)
                    .step();
            assertThat(pair.particles().doubleColumn("heading").getDouble(0)).isEqualTo(heading);
        }
    }

    @ParameterizedTest
    @EnumSource(Order.class)
    void noiseIsDrawnForEachParticleAndStep(Order order) {
        Pps pps =
                SOUP.set("order", order).density(0.5).alpha(0).beta(0).noise(30).start();
        double[] first = turns(pps);
        double[] second = turns(pps);
        assertThat(DoubleColumn.create("turn", first).standardDeviation()).isCloseTo(30, within(0.7));
        assertThat(DoubleColumn.create("turn", first).mean()).isCloseTo(0, within(1.0));
        assertThat(DoubleColumn.create("first", first).pearsons(DoubleColumn.create("second", second)))
                .isCloseTo(0, within(0.04));
    }

    /** The reference ranges span single runs of a double-precision program, so they are held against our sampling error. */
    @Test
    void theSoupAgreesWithReferenceRuns() {
        List<Table> late = IntStream.rangeClosed(1, 6)
                .mapToObj(seed -> SOUP.world(250, 250).seed(seed).start().step(12_500))
                .map(soup -> Recorder.observe(soup, 7_500, List.of()))
                .toList();
        Map.of("mean_neighbors", List.of(13.2, 13.6), "cells", List.of(41.0, 51.0), "spores", List.of(18.0, 33.0))
                .forEach((name, range) -> {
                    DoubleColumn means = DoubleColumn.create(
                            name,
                            late.stream()
                                    .mapToDouble(run -> run.numberColumn(name).mean()));
                    double error = 2 * means.standardDeviation() / Math.sqrt(means.size());
                    assertThat(means.mean()).as(name).isBetween(range.get(0) - error, range.get(1) + error);
                });
    }

    @Test
    void parametersActFromTheNextStep() {
        Pps pps = SOUP.start().step(30);
        Pps fresh = SOUP.particles(pps.particles())
                .radius(9)
                .beta(-4)
                .speed(2)
                .start()
                .step(30);
        pps.set("radius", 9).set("beta", -4).set("speed", 2).step(30);
        assertThat(pps.state().floats().get("x"))
                .isEqualTo(fresh.state().floats().get("x"));
        assertThatThrownBy(() -> pps.set("density", 0.1)).hasMessageContainingAll("density", "restart");
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, 0, Double.NaN, Double.POSITIVE_INFINITY})
    void aBadRadiusIsRefusedWithItsRange(double radius) {
        assertThatThrownBy(() -> SOUP.radius(radius))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("radius must be a number from 0.001 to 100,000");
    }

    @Test
    void aTrillionParticlesAreRefusedWithTheMemoryNeeded() {
        assertThatThrownBy(() -> SOUP.world(1e5, 1e5).density(100).start())
                .hasMessageContainingAll("1,000,000,000,000 particles", "density", "90 TB of memory");
    }

    private static double[] turns(Pps pps) {
        double[] before = new Oracle(pps).heading;
        double[] after = new Oracle(pps.step()).heading;
        return IntStream.range(0, before.length)
                .mapToDouble(i -> Math.IEEEremainder(after[i] - before[i], 360))
                .toArray();
    }
}
