package animalcule.physarum;

import static animalcule.physarum.Worlds.JONES;
import static animalcule.physarum.Worlds.OVERLAPPING;
import static animalcule.physarum.Worlds.agents;
import static animalcule.physarum.Worlds.column;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Streams;
import com.google.common.primitives.Booleans;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

class PhysarumRuleTest {
    @ParameterizedTest
    @MethodSource("animalcule.physarum.Worlds#awkward")
    void aStepIsTheOracles(PhysarumSetup setup) {
        Physarum before = setup.start().step(7);
        Physarum after = setup.start().step(8);
        Oracle oracle = new Oracle(before, after);
        double[] x = column(after, "x");
        double[] y = column(after, "y");
        double[] heading = column(after, "heading");
        double rotation = setup.settings().get(PhysarumParameters.ROTATION);
        Lattice lattice = PhysarumParameters.lattice(setup.settings());
        for (int id = 0; id < x.length; id++) {
            assertThat(Math.IEEEremainder(x[id] - oracle.x[id], lattice.width()))
                    .isCloseTo(0, within(2e-5));
            assertThat(Math.IEEEremainder(y[id] - oracle.y[id], lattice.height()))
                    .isCloseTo(0, within(2e-5));
            double turn = Math.IEEEremainder(heading[id] - oracle.heading[id], 360);
            double error = Double.isNaN(oracle.turn[id])
                    ? Math.abs(turn) - rotation
                    : Math.IEEEremainder(turn - oracle.turn[id], 360);
            assertThat(oracle.doubtful[id] || Math.abs(error) < 1e-5)
                    .as("agent %d", id)
                    .isTrue();
        }
        assertThat(Booleans.countTrue(oracle.doubtful)).isLessThan(x.length / 5);
        for (int species = 0; species < oracle.spread.length; species++) {
            float[][] trail = after.trail(after.matrix().names().get(species));
            double[][] wanted = oracle.spread[species];
            assertThat(IntStream.range(0, lattice.cells())
                            .mapToDouble(cell -> {
                                double exact = wanted[cell / lattice.width()][cell % lattice.width()];
                                return Math.abs(trail[cell / lattice.width()][cell % lattice.width()] - exact)
                                        / (1 + exact);
                            })
                            .max()
                            .orElseThrow())
                    .isLessThan(1e-6);
        }
    }

    @Test
    void aRandomSideIsAFairCoinForEachAgentAndStep() {
        Table huddle = agents(IntStream.range(0, 4000)
                .boxed()
                .flatMapToDouble(i -> DoubleStream.of(50.5, 50.5, 0))
                .toArray());
        Physarum mold = OVERLAPPING
                .set("speed", 0)
                .rotation(1)
                .decay(0)
                .particles(huddle)
                .start()
                .paintTrail("teal", (x, y) -> Math.abs(y - 50.5));
        Map<Long, Long> counts = Arrays.stream(column(mold.step(2), "heading"))
                .mapToObj(Math::round)
                .collect(Collectors.groupingBy(angle -> angle, Collectors.counting()));
        assertThat(counts).containsOnlyKeys(358L, 0L, 2L);
        assertThat(counts.get(2L)).isBetween(900L, 1100L);
        assertThat(counts.get(358L)).isBetween(900L, 1100L);
    }

    @Test
    void ofTwoThatWantOneCellEitherGetsItAndTheOtherStaysAndLeavesNothing() {
        int firstWins = 0;
        for (int seed = 0; seed < 400; seed++) {
            Physarum pair = JONES.world(40, 40)
                    .particles(agents(9.5, 9.5, 0, 11.5, 9.5, 180))
                    .decay(0)
                    .seed(seed)
                    .start()
                    .step();
            assertThat(column(pair, "x")).isIn(new double[] {10.5, 11.5}, new double[] {9.5, 10.5});
            assertThat(pair.measure("mean_trail") * 1600).isCloseTo(5, within(1e-5));
            firstWins += column(pair, "x")[0] == 10.5 ? 1 : 0;
        }
        assertThat(firstWins).isBetween(165, 235);
    }

    @Test
    void aFollowerMovesOnlyIfItsLeaderHasGoneFirst() {
        long followed = IntStream.range(0, 400)
                .filter(seed -> column(
                                JONES.world(40, 40)
                                        .particles(agents(9.5, 9.5, 0, 10.5, 9.5, 0))
                                        .seed(seed)
                                        .start()
                                        .step(),
                                "x")[0]
                        == 10.5)
                .count();
        assertThat(followed).isBetween(165L, 235L);
    }

    @Test
    void aFullWorldNeverHoldsTwoInACell() {
        Physarum mold = JONES.world(61, 47)
                .population(0.9)
                .species(3)
                .set("removal", 0.002)
                .start();
        for (int i = 0; i < 20; i++) {
            assertThat(mold.step(9).add("amber", 30, 30, 9, 50).measure("crowding"))
                    .isEqualTo(1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void noAgentOrTrailEntersAWallAndNoAgentSlipsThroughItsCorners(boolean exclusion) {
        Table diagonal = Worlds.table(
                List.of("x", "y"),
                IntStream.range(0, 40)
                        .boxed()
                        .flatMapToDouble(i -> DoubleStream.of(i, i))
                        .toArray());
        Physarum mold = JONES.world(40, 40)
                .closed()
                .exclusion(exclusion)
                .walls(diagonal)
                .population(0.3)
                .start();
        Supplier<List<Integer>> sides = () -> Streams.zip(
                        Arrays.stream(column(mold, "x")).boxed(),
                        Arrays.stream(column(mold, "y")).boxed(),
                        (x, y) -> Integer.signum(x.intValue() - y.intValue()))
                .toList();
        List<Integer> atFirst = sides.get();
        mold.step(1000);
        assertThat(sides.get()).isEqualTo(atFirst).doesNotContain(0);
        assertThat(DoubleStream.concat(Arrays.stream(column(mold, "x")), Arrays.stream(column(mold, "y"))))
                .allMatch(at -> at >= 0 && at < 40);
        assertThat(IntStream.range(0, 40)).allMatch(i -> mold.trail()[i][i] == 0);
    }

    @Test
    void aFoodAddsItsStimulusAndAClosedRimAbsorbs() {
        PhysarumSetup bare = JONES.world(30, 30)
                .count(0)
                .decay(0)
                .set("food_weight", 0.1)
                .set("food_radius", 0)
                .food(0.5, 0.5)
                .weight("food 1", 2);
        assertThat(bare.start().step().measure("mean_trail") * 900).isCloseTo(51, within(1e-4));
        assertThat(bare.closed().start().step().measure("mean_trail") * 900).isCloseTo(51 * 4 / 9.0, within(1e-4));
    }

    @Test
    void foodDrawsRivalsToo() {
        Physarum mold = OVERLAPPING
                .species(2)
                .particles(agents(100.5, 100.5, 0))
                .food(109.5, 104)
                .start()
                .step();
        assertThat(column(mold, "heading")).containsExactly(45);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void aMapDrawsOrDrivesTheAgents(int value) {
        Physarum mold = OVERLAPPING
                .world(100, 100)
                .start()
                .paintMap(50, 50, 30, value)
                .set("map_weight", 5000)
                .step(1500);
        double inside = 1 - (double) mold.copy().erase(50, 50, 30).count() / mold.count();
        // The disk is 28% of the world.
        assertThat(inside).isBetween(value > 0 ? 0.56 : 0, value > 0 ? 1 : 0.07);
    }

    @Test
    void removalTakesItsShare() {
        assertThat(JONES.set("removal", 0.01).start().step(100).count() / 6000.0)
                .isCloseTo(Math.pow(0.99, 100), within(0.02));
    }

    @Test
    void overlappingAgentsClumpAndBothCuresWork() {
        PhysarumSetup small = OVERLAPPING.world(100, 100).sensorAngle(45).population(0.5);
        double clumped = small.start().step(3000).measure("crowding");
        assertThat(clumped).isGreaterThan(4);
        assertThat(small.set("repel_above", 40).start().step(3000).measure("crowding"))
                .isLessThan(clumped / 2);
        assertThat(small.exclusion(true).start().step(1000).measure("crowding")).isEqualTo(1);
    }

    /** A plain implementation in doubles gives 6.9, with a standard deviation of 1.1 over 20 seeds. */
    @Test
    void figureFourHasAsManyLacunaeAsAPlainImplementation() {
        double mean = IntStream.rangeClosed(1, 10)
                .parallel()
                .mapToDouble(seed -> JONES.seed(seed).start().step(4151).measure("lacunae"))
                .average()
                .orElseThrow();
        assertThat(mean).isCloseTo(6.9, within(3 * 1.1 * Math.sqrt(1 / 10.0 + 1 / 20.0)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 500})
    void noneOneOrAllAtAPointGiveValidResults(int count) {
        for (PhysarumSetup setup : List.of(JONES, OVERLAPPING.closed().species(2))) {
            Physarum mold =
                    setup.particles(agents(new double[3 * count])).start().step(30);
            assertThat(mold.particles().rowCount()).isEqualTo(count);
            assertThat(Stream.of("lacunae", "coverage", "mean_trail", "crowding")
                            .map(mold::measure))
                    .allMatch(Double::isFinite);
            assertThat(mold.network().picture().set("agents", true).image().getWidth())
                    .isEqualTo(600);
        }
    }

    @Test
    void coordinatesAreWrappedIntoTheWorld() {
        assertThat(column(
                        JONES.particles(agents(-1e-17, 0, 0, 200, 1, 0, 1e12 + 3, 2, 0))
                                .start(),
                        "x"))
                .containsExactly(200 - 1 / 65_536.0, 0, 3);
    }

    @Test
    void whatCannotBeIsRefusedAtOnce() {
        assertThatThrownBy(() -> JONES.count(1_000_000_000_000L)).hasMessageContaining("count must be");
        assertThatThrownBy(() -> OVERLAPPING.count(400_000_000).start()).hasMessageContaining("of memory");
        assertThatThrownBy(() -> JONES.world(30_000, 30_000).start()).hasMessageContaining("of memory");
        assertThatThrownBy(() -> JONES.count(40_001).start())
                .hasMessageContaining("40,000 open cells")
                .hasMessageContaining("exclusion");
        assertThatThrownBy(() -> JONES.sensorOffset(Double.NaN)).hasMessageContaining("sensor_offset must be");
        assertThatThrownBy(() -> JONES.species(5)).hasMessageContaining("from 1 to 4");
        assertThatThrownBy(() -> JONES.start().set("width", 9)).hasMessageContaining("restart");
    }

    @Test
    void theDiagramSaysWhatAStepThenDoes() {
        Physarum mold = JONES.set("speed", 0)
                .particles(agents(100.5, 100.5, 0))
                .start()
                .paintTrail("teal", (x, y) -> Math.abs(150 - y));
        assertThat(mold.explain(0).panel().caption()).isEqualTo("left 52.5, front 49.5, right 46.5 · turns left");
        assertThat(column(mold.step(), "heading")).containsExactly(315);
    }
}
