package animalcule.edges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Parameter;
import animalcule.core.RefusedStepException;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.particlelife.ParticleLife;
import animalcule.pps.Pps;
import animalcule.primordia.Genome;
import animalcule.primordia.Primordia;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Each model's own tests compare its neighbors with brute force, in awkward worlds. */
class SpaceTest {
    /** They wait for a birth, a rare chance, a map or a strong trail, or are no part of the rule. */
    private static final Set<String> SLOW = Set.of(
            "max_population", "mutation_scale", "body_evolution", "removal", "map_weight", "repel_above", "names");

    @ParameterizedTest
    @MethodSource(Small.ALL)
    void aParameterActsAtTheNextStepOrAsksForARestart(Setup<?> setup) {
        Simulation running = setup.start().step(20);
        String unchanged = running.copy().step().hash();
        List<String> idle = new ArrayList<>();
        for (Parameter<?> parameter : running.settings().parameters()) {
            // It has stepped, so whatever it works out from its parameters is there to go stale.
            Simulation world = setup.start().step(20);
            Object value = Small.another(parameter, world.settings());
            if (parameter.live()) {
                Simulation reopened = world.set(parameter.name(), value).copy();
                if (world.step().hash().equals(unchanged)) {
                    idle.add(parameter.name());
                }
                assertThat(world.step(9).hash())
                        .as(parameter.name())
                        .isEqualTo(reopened.step(10).hash());
            } else {
                assertThatThrownBy(() -> world.set(parameter.name(), value))
                        .hasMessageContainingAll(parameter.name(), "restart");
                assertThat(world.step().hash()).isEqualTo(unchanged);
            }
        }
        assertThat(idle).isSubsetOf(SLOW);
    }

    @ParameterizedTest
    @MethodSource(Small.ALL)
    void aNumberOutOfRangeIsRefusedWithItsNameAndRange(Setup<?> setup) {
        for (Parameter<?> parameter : setup.settings().parameters()) {
            if (parameter.fallback() instanceof Number) {
                for (double value : new double[] {-1e12, 1e13, Double.NaN, Double.POSITIVE_INFINITY}) {
                    assertThatThrownBy(() -> setup.set(parameter.name(), value))
                            .isInstanceOf(BadInputException.class)
                            .hasMessageMatching(parameter.name() + " must be a (whole )?number from .+ to .+, not .+");
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "pps, radius, 0",
        "pps, radius, -1",
        "particle-life, radius, 0",
        "particle-life, radius, -1",
        "particle-life, count, 1e12",
        "physarum, sensor_offset, -1",
        "tubes, spacing, 0",
        "tubes, spacing, -1",
        "primordia, founders, 1e12"
    })
    void noReachAndATrillionAreOutOfRange(String model, String parameter, double value) {
        assertThatThrownBy(() -> Small.of(model).set(parameter, value))
                .hasMessageMatching(parameter + " must be .* from .+ to .+");
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, 0, Double.NaN})
    void aBodyNeedsARadius(double radius) {
        assertThatThrownBy(() -> Genome.of("speck", radius))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("radius");
    }

    /** Physarum scatters an added agent within its cell, and has a test of its own. */
    @ParameterizedTest
    @ValueSource(doubles = {-1e-17, 1})
    void aPlaceOnAnEdgeIsWrappedIntoTheWorld(double share) {
        ParticleLife life =
                ParticleLife.preset("seeded-random").world(200, 200).count(0).start();
        Table row = Table.create(Stream.of("x", "y", "vx", "vy", "species")
                .<Column<?>>map(name -> DoubleColumn.create(name, name.length() == 1 ? 200 * share : 0)));
        for (Simulation world : List.of(
                life.add("teal", 200 * share, 200 * share, 0, 1),
                ParticleLife.preset("seeded-random")
                        .world(200, 200)
                        .particles(row)
                        .start(),
                Pps.preset("liquid").world(200, 200).empty().start().add(200 * share, 200 * share, 0),
                Primordia.preset("calm")
                        .set("grid", 50)
                        .empty()
                        .start()
                        .release(Genome.stock("grazer"), 1, 200 * share, 200 * share, 0))) {
            for (String axis : List.of("x", "y")) {
                double place = Columns.numbers(world.particles(), axis)[0];
                assertThat(place).as("%s", world).isGreaterThanOrEqualTo(0).isLessThan(200);
                assertThat(Math.IEEEremainder(place, 200)).as("%s", world).isCloseTo(0, within(1e-4));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"203, 151", "200, 20", "20, 200"})
    void aClusterOfParticleLifeIsTheSameWhereverItLies(double width, double height) {
        for (double shift = -8; shift <= 8; shift += 0.7) {
            ParticleLife world = ParticleLife.preset("seeded-random")
                    .world(width, height)
                    .radius(9)
                    .count(0)
                    .start();
            for (int i = 0; i < 25; i++) {
                world.add("teal", shift + i % 5, 0.6 * shift + Math.floorDiv(i, 5), 0, 1);
            }

            Table clusters = world.clusters();
            assertThat(Columns.numbers(clusters, "size")).containsExactly(25);
            assertThat(Math.IEEEremainder(Columns.numbers(clusters, "x")[0] - shift - 2, width))
                    .isCloseTo(0, within(1e-3));
            assertThat(Columns.numbers(clusters, "radius")[0]).isCloseTo(Math.sqrt(8), within(1e-3));
        }
    }

    /** Tubes have foods in place of particles. */
    @ParameterizedTest
    @CsvSource({"physarum, 0", "physarum, 1", "physarum, 5", "tubes, 0", "tubes, 1", "tubes, 5"})
    void noFoodOneOrAllInOneCellGiveValidResults(String model, int count, @TempDir Path folder) throws IOException {
        Path foods = Files.writeString(
                folder.resolve("foods.csv"),
                "x,y\n"
                        + IntStream.range(0, count)
                                .mapToObj(i -> "16.0" + i + ",16\n")
                                .collect(Collectors.joining()));
        Simulation mold = Small.of(model).input("foods", foods).start();

        Throwable refusal = catchThrowable(() -> mold.step(3));

        assertThat(refusal instanceof RefusedStepException || mold.steps() == 3)
                .as("%s", refusal)
                .isTrue();
        Small.watch(mold);
    }
}
