package animalcule.primordia;

import static animalcule.primordia.Pools.WILD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.OtherJvm;
import animalcule.experiment.Sweep;
import animalcule.experiment.SweepFile;
import animalcule.files.ProjectFile;
import animalcule.render.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrimordiaBitsTest {
    private static final List<String> GOLDEN = List.of(
            "eb69880caace5e63ed1b32728877279c552f3d615a239ed3b39cdae0bf2312f9",
            "3db6bf03d41ec53a669581e5cea54f8f3e4d84ad9b30b05ccc736da879479aa6",
            "20564a4af6e697c2b10179db27cbe8b3e74c7536fc05104ddb085bc353a414e4",
            "7233fc2d0120cac684850cb41d95ba69b707bf2d81c6d852858762c9c5db56d5");

    /** Prints the hashes of the golden runs. */
    static final class GoldenRuns {
        private GoldenRuns() {}

        public static void main(String[] arguments) {
            System.out.print(Stream.of(
                            Primordia.preset("calm").seed(42),
                            Primordia.preset("random").seed(5),
                            WILD,
                            WILD.combat("individual"))
                    .map(setup -> setup.start().step(1000).hash())
                    .toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Xshare:auto", "-XX:MaxVectorSize=16", "-XX:TieredStopAtLevel=1"})
    void goldenHashesWithAnyCompiler(String option) throws Exception {
        assertThat(OtherJvm.run(List.of(option), GoldenRuns.class)).isEqualTo(GOLDEN.toString());
    }

    @Test
    void fiftyThousandGiveOneHashOnAnyNumberOfThreads() {
        PrimordiaSetup crowd =
                WILD.set("grid", 512).set("max_population", 60_000).founders(10_000);
        assertThat(IntStream.of(1, 2, 5)
                        .mapToObj(threads ->
                                crowd.start().threads(threads).step(12).hash())
                        .distinct())
                .hasSize(1);
    }

    @Test
    void watchingSavingAndOpeningChangeNothing(@TempDir Path folder) {
        PrimordiaSetup setup =
                WILD.seed(Long.MIN_VALUE).genomes(Genome.stock("grazer").named("=1+1 <b> α"), Genome.stock("hunter"));
        Primordia watched = setup.start();
        for (int i = 0; i < 5; i++) {
            assertThat(watched.step(200)
                            .inspect(watched.particles().intColumn("id").get(0))
                            .rowCount())
                    .isPositive();
            assertThat(Picture.ofUnchanging(watched).image().getWidth()).isEqualTo(600);
            ProjectFile.save(watched, folder.resolve("pool.json"));
            watched = (Primordia) ProjectFile.open(folder.resolve("pool.json"));
        }
        assertThat(watched.hash()).isEqualTo(setup.start().step(1000).hash());
        assertThat(watched.setup().start().hash()).isEqualTo(setup.start().hash());
    }

    @Test
    void theRandomWorldFollowsItsSeedButForWhatIsSet() {
        PrimordiaSetup random = Primordia.preset("random");
        double drift = random.settings().get(PrimordiaParameters.DRIFT);
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed -> random.seed(seed).settings().toString()))
                .doesNotHaveDuplicates();
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed ->
                                random.set("drift", drift).seed(seed).settings().get(PrimordiaParameters.DRIFT)))
                .containsOnly(drift);
        assertThat(random.seed(7).start().setup().seed(9).start().hash())
                .isEqualTo(random.seed(9).start().hash());
    }

    @Test
    void aWorldFileIsCalmButForItsKeys(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("world.json"), "{\"name\": \"mine\", \"drift\": 0.25}");
        Primordia read = Primordia.preset("desert").input("world", file).start();
        assertThat(read.presetName()).isEqualTo("mine");
        assertThat(read.step(50).hash())
                .isEqualTo(Primordia.preset("drift").start().step(50).hash());
        Map.of(
                        "{\"grid\": 47}",
                        "grid must be",
                        "{\"decay\": 1.5}",
                        "decay must be",
                        "{\"drfit\": 1}",
                        "Did you mean drift",
                        "{\"sugar_vents\": 0, \"mineral_vents\": 0}",
                        "background_sugar")
                .forEach((text, complaint) -> assertThatThrownBy(
                                () -> WILD.input("world", Files.writeString(file, text)))
                        .hasMessageStartingWith(file + ": ")
                        .hasMessageContaining(complaint));
    }

    @Test
    void aSavedSweepOfTheRandomWorldStillDrawsOneForEachSeed(@TempDir Path folder) {
        Sweep<Primordia> sweep = Sweep.of(Primordia.preset("random").set("drift", 0.1))
                .seeds(3)
                .steps(5)
                .only("sugar");
        sweep.save(folder.resolve("sweep.json").toString());
        assertThat(SweepFile.open(folder.resolve("sweep.json")).run().printAll())
                .isEqualTo(sweep.run().printAll());
    }
}
