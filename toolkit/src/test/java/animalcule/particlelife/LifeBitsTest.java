package animalcule.particlelife;

import static animalcule.particlelife.Worlds.PAIR;
import static animalcule.particlelife.Worlds.RANDOM;
import static animalcule.particlelife.Worlds.column;
import static org.assertj.core.api.Assertions.assertThat;

import animalcule.OtherJvm;
import animalcule.StopButton;
import animalcule.core.Kernel;
import animalcule.core.StoppedException;
import animalcule.files.ProjectFile;
import animalcule.files.TableFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LifeBitsTest {
    private static final ForceCurve OWN = (u, entry) -> (1 - u) * (entry * u - 0.1);
    private static final List<String> GOLDEN = List.of(
            "1ddb4de945133ce51366cc890c2cd57fb13496b1cfde574717e54bc7362380e3",
            "cfd6ba70bd8ad47c85a5addf5ef51acc4505d2e733a1f739ced3e3404a569ce6",
            "83476548688158e34506c56189bbbcc487f658ff4af1b293720f813f334758f7");

    /** Prints the kernel, and the hashes of the golden runs. */
    static final class GoldenRuns {
        private GoldenRuns() {}

        public static void main(String[] arguments) {
            ParticleLifeSetup small = RANDOM.world(333.3, 201).count(400);
            System.out.print(Kernel.fastest() + " "
                    + Stream.of(
                                    small.seed(7).start(),
                                    small.species(16).layout("rings").walls().start(),
                                    small.curve(OWN)
                                            .start()
                                            .add("teal", 1, 1, 30, 12)
                                            .attract(9, 9, 80))
                            .map(world -> world.step(100).hash())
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
    @MethodSource("animalcule.particlelife.Worlds#awkward")
    void theTwinsAgreeInAwkwardWorlds(ParticleLifeSetup setup) {
        assertTwinsAgree(setup);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7, 8, 9, 15, 16, 17, 511, 512, 513, 2049})
    void theTwinsAgreeAtAwkwardCounts(int count) {
        assertTwinsAgree(RANDOM.world(300, 300).count(count));
    }

    @Test
    void anyNumberOfThreadsGivesOneHash() {
        for (ParticleLifeSetup setup : List.of(
                RANDOM.count(9000).radius(15),
                RANDOM.count(9000).world(30_000, 110).walls().curve(OWN))) {
            assertThat(IntStream.of(1, 2, 3, 8)
                            .mapToObj(threads ->
                                    setup.start().threads(threads).step(15).hash())
                            .distinct())
                    .hasSize(1);
        }
    }

    @Test
    void watchingSavingAndOpeningChangeNothing(@TempDir Path folder) {
        ParticleLifeSetup setup =
                RANDOM.matrix(PAIR.matrix().named("=1+1", "<b>, α")).curve(OWN).seed(Long.MIN_VALUE);
        ParticleLife plain =
                setup.start().add("=1+1", 5, 5, 9, 12).repel(90, 90, 70).step(20);
        ParticleLife watched =
                setup.start().add("=1+1", 5, 5, 9, 12).repel(90, 90, 70).step(10);
        assertThat(watched.stats()).containsKeys("mean_speed", "energy");
        ProjectFile.save(watched, folder.resolve("life.json"));
        ParticleLife opened =
                (ParticleLife) ProjectFile.open(folder.resolve("life.json")).step(10);
        assertThat(opened.matrix()).isEqualTo(plain.matrix());
        assertThat(opened.add("=1+1", 5, 5, 9, 12).hash())
                .isEqualTo(plain.add("=1+1", 5, 5, 9, 12).hash());
    }

    @Test
    void aSavedTableStartsTheSameRun(@TempDir Path folder) {
        ParticleLifeSetup setup = RANDOM.matrix(PAIR.matrix().named("=1+1", "a, \"b\""));
        ParticleLife world = setup.start().step(10);
        TableFile.save(world.particles(), folder.resolve("life.csv"));
        assertThat(column(
                        setup.input("particles", folder.resolve("life.csv"))
                                .start()
                                .step(10),
                        "vx"))
                .isEqualTo(column(world.step(10), "vx"));
    }

    @Test
    void aStopInAClumpLeavesAWholeStep() throws Exception {
        ParticleLife clump = PAIR.count(0).force(0).start().add("teal", 50, 50, 5, 400_000);
        String before = clump.hash();
        long started = System.nanoTime();
        assertThat(StopButton.press(clump::step, () -> System.nanoTime() - started > 200_000_000))
                .isInstanceOf(StoppedException.class);
        assertThat(clump.hash()).isEqualTo(before);
    }

    private static void assertTwinsAgree(ParticleLifeSetup setup) {
        for (ParticleLifeSetup each : List.of(setup, setup.curve(OWN))) {
            assertThat(each.start().kernel(Kernel.VECTOR).step(10).hash())
                    .isEqualTo(each.start().kernel(Kernel.SCALAR).step(10).hash());
        }
    }
}
