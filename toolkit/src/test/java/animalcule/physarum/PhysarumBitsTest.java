package animalcule.physarum;

import static animalcule.physarum.Worlds.JONES;
import static animalcule.physarum.Worlds.OVERLAPPING;
import static org.assertj.core.api.Assertions.assertThat;

import animalcule.OtherJvm;
import animalcule.core.Kernel;
import animalcule.files.ProjectFile;
import animalcule.files.TableFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhysarumBitsTest {
    private static final List<String> GOLDEN = List.of(
            "38e7900b619ffc0e6beb242d525befc348c9fc30a5d65c505231647483a63a19",
            "50a888ec91f1fbea57fe6bd22303996945138d71b96cedc0b6de024b77978182",
            "1d48d5dfe81a5af284f426ee00cb809a4d02c7044d501e2c56257cae591a785b",
            "c487869adbc5daea8f629f6f8de68f1e23a05d52e85eef092141402041ea62be");

    /** Prints the kernel, and the hashes of the golden runs. */
    static final class GoldenRuns {
        private GoldenRuns() {}

        public static void main(String[] arguments) {
            System.out.print(Kernel.fastest() + " "
                    + Stream.of(
                                    JONES.world(67, 53).seed(7).start(),
                                    OVERLAPPING
                                            .world(67, 53)
                                            .species(3)
                                            .set("repel_above", 9)
                                            .start()
                                            .paintMap(9, 9, 9, -0.5),
                                    Physarum.preset("maze").world(70, 70).start(),
                                    Tubes.preset("tokyo").timestep(0.3).start())
                            .map(mold -> mold.step(100).hash())
                            .toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Xshare:auto", "-XX:MaxVectorSize=16", "-Danimalcule.vectorBits=512"})
    void goldenHashesAtEachWidth(String option) throws Exception {
        assertThat(OtherJvm.run(List.of(OtherJvm.VECTORS, option), GoldenRuns.class))
                .isEqualTo("VECTOR " + GOLDEN);
    }

    @Test
    void goldenHashesWithoutTheVectorModule() throws Exception {
        assertThat(OtherJvm.run(List.of(), GoldenRuns.class)).isEqualTo("SCALAR " + GOLDEN);
    }

    @ParameterizedTest
    @MethodSource("animalcule.physarum.Worlds#awkward")
    void theTwinsAgreeInAwkwardWorlds(PhysarumSetup setup) {
        assertTwinsAgree(setup);
        assertTwinsAgree(setup.closed());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7, 8, 9, 15, 16, 17, 511, 512, 513})
    void theTwinsAgreeAtAwkwardSizes(int count) {
        assertTwinsAgree(JONES.world(count + 1, 9).count(count));
    }

    static Stream<PhysarumSetup> large() {
        return Stream.of(
                OVERLAPPING.world(350, 400).count(70_000),
                OVERLAPPING.world(3000, 9).count(70_000).closed(),
                OVERLAPPING
                        .world(300, 700)
                        .count(70_000)
                        .layout("disk")
                        .species(2)
                        .food(9, 9),
                JONES.world(350, 400).count(70_000).round().food(170, 200),
                JONES.world(350, 400).count(70_000).species(2).set("removal", 0.01));
    }

    @ParameterizedTest
    @MethodSource("large")
    void neitherThreadsNorWatchingChangeTheHash(PhysarumSetup setup) {
        Physarum watched = setup.start();
        for (int step = 0; step < 45; step++) {
            watched = step % 9 == 0 ? watched.copy() : watched;
            assertThat(watched.step().measure("mean_trail")).isPositive();
        }
        assertThat(IntStream.of(1, 2, 3, 8)
                        .mapToObj(threads ->
                                setup.start().threads(threads).step(45).hash()))
                .containsOnly(watched.hash());
    }

    static Stream<UnaryOperator<Physarum>> edits() {
        return Stream.of(
                mold -> mold.addFood(9, 9),
                mold -> mold.addWall(9, 9, 7),
                mold -> mold.erase(9, 9, 7),
                mold -> mold.paintMap(9, 9, 7, -1),
                mold -> mold.add("teal", 9, 9, 7, 20),
                mold -> mold.paintTrail("teal", (x, y) -> x),
                mold -> mold.set("sensor_offset", 30),
                mold -> mold.set("rotation", 10),
                mold -> mold.set("matrix", "-0.5"));
    }

    @ParameterizedTest
    @MethodSource("edits")
    void anEditActsAtTheNextStepAndSurvivesSaving(UnaryOperator<Physarum> edit, @TempDir Path folder) {
        PhysarumSetup setup = JONES.world(50, 40).seed(Long.MIN_VALUE);
        Path file = folder.resolve("mold.json");
        ProjectFile.save(setup.start().step(10), file);
        ProjectFile.save(edit.apply((Physarum) ProjectFile.open(file)).step(), file);
        assertThat(ProjectFile.open(file).step(9).hash())
                .isEqualTo(edit.apply(setup.start().step(10)).step(10).hash())
                .isNotEqualTo(setup.start().step(20).hash());
    }

    @Test
    void aSavedTableStartsTheSameAgents(@TempDir Path folder) {
        PhysarumSetup setup = JONES.species(2).set("names", "=1+1, <b>");
        Physarum mold = setup.start();
        TableFile.save(mold.particles(), folder.resolve("agents.csv"));
        assertThat(setup.input("particles", folder.resolve("agents.csv"))
                        .start()
                        .step(10)
                        .hash())
                .isEqualTo(mold.step(10).hash());
    }

    private static void assertTwinsAgree(PhysarumSetup setup) {
        assertThat(setup.start().kernel(Kernel.VECTOR).step(10).hash())
                .isEqualTo(setup.start().kernel(Kernel.SCALAR).step(10).hash());
    }
}
