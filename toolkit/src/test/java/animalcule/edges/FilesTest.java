package animalcule.edges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.OtherJvm;
import animalcule.core.BadInputException;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.experiment.Sweep;
import animalcule.files.ProjectFile;
import animalcule.files.TableFile;
import animalcule.notebook.Lab;
import animalcule.pps.Pps;
import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

class FilesTest {
    @TempDir
    Path folder;

    /** The files are never written anew: a later version must open these very ones. */
    @ParameterizedTest
    @MethodSource(Small.ALL)
    void aVersionOneProjectGoesOnToItsPinnedHash(Setup<?> setup) throws Exception {
        Map<String, String> pinned = Map.of(
                "pps",
                "29ea3ff4b023ac282e8d0093c4430856754548016275386fd2861fbfb41f2358",
                "particle-life",
                "4b21987cd43bb76a994a71da07caa887610fca0153574bf11984c246c40774ba",
                "physarum",
                "2cfff06f91ace8e4419da71aaac9c693cf1adbf10f57df88c0ed2f4760002a71",
                "tubes",
                "99d79c62027b076bd8824b9cb8d798705f2f706f1f2ca1da88f1c30557c995d2",
                "primordia",
                "79feb896e6ba3b5f8504f8a3cc7ee347aff596706046df9b0545412b503ae92e");
        String model = setup.model().name();
        Path file = Path.of(Resources.getResource("animalcule/files/" + model + "-version-1.json")
                .toURI());

        assertThat(ProjectFile.open(file).step(100).hash()).isEqualTo(pinned.get(model));
    }

    @ParameterizedTest
    @MethodSource(Small.ALL)
    void extremeSeedsSurviveProjectsTablesAndCsv(Setup<?> setup) throws IOException {
        for (long seed : new long[] {Integer.MIN_VALUE, Long.MIN_VALUE, (1L << 53) + 1}) {
            Simulation original = setup.seed(seed).start().step(5);
            Path file =
                    ProjectFile.save(original, folder.resolve("my world.json")).path();
            Simulation opened = ProjectFile.open(file);

            assertThat(Files.readString(file)).contains("\"seed\":\"" + seed + "\"");
            assertThat(Lab.observe(opened, 20).name()).endsWith("seed " + seed);
            assertThat(opened.hash()).isEqualTo(original.step(20).hash());
            assertThat(Small.csv(Sweep.of(setup).seeds(List.of(seed)).steps(1).run()))
                    .contains("\n0," + seed + ",1,finished,");
        }
    }

    @ParameterizedTest
    @MethodSource(Small.ALL)
    void aMisspelledCutOrNewerProjectIsRefusedWithItsPathAndTheReason(Setup<?> setup) throws IOException {
        Path file =
                ProjectFile.save(setup.start(), folder.resolve("damaged.json")).path();
        String whole = Files.readString(file);
        String key = setup.settings().parameters().get(0).name();
        Map.of(
                        "Did you mean " + key + "?",
                        whole.replace('"' + key + '"', '"' + key + "e\""),
                        "unknown entry",
                        whole.replace("\"floats\":{", "\"floats\":{\"z\":[],"),
                        "cut short",
                        whole.substring(0, whole.length() / 2),
                        "format version 2",
                        whole.replace("\"version\":1", "\"version\":2"))
                .forEach((reason, text) -> {
                    Readers.write(file, text);
                    assertThatThrownBy(() -> ProjectFile.open(file))
                            .isInstanceOf(BadInputException.class)
                            .hasMessageContainingAll(file.toString(), reason);
                });
    }

    /** A save is repeated and a film is endless, so each is under way when the process dies. */
    static final class Writing {
        private Writing() {}

        public static void main(String[] arguments) {
            Simulation world = Pps.preset("primordial-soup").world(1000, 1000).start();
            Table particles = world.particles();
            for (int i = 0; i < 100_000; i++) {
                switch (MoreFiles.getFileExtension(Path.of(arguments[0]))) {
                    case "json" -> Lab.save(world, arguments[0]);
                    case "csv" -> Lab.save(particles, arguments[0]);
                    default ->
                        Lab.animate(world)
                                .frames(100_000)
                                .stepsPerFrame(1)
                                .size(200, 200)
                                .save(arguments[0]);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "csv", "gif", "mp4"})
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void aKillInTheMiddleOfWritingLeavesTheEarlierFile(String format) throws Exception {
        Path file = folder.resolve("kept." + format);
        // The very bytes that the other process saves, in case it gets through a whole save.
        Simulation world = Pps.preset("primordial-soup").world(1000, 1000).start();
        var unused = format.equals("csv") ? TableFile.save(world.particles(), file) : ProjectFile.save(world, file);
        byte[] earlier = Files.readAllBytes(file);

        Process process =
                OtherJvm.command(List.of(), Writing.class, file.toString()).start();
        try {
            while (process.isAlive()
                    && Arrays.stream(folder.toFile().listFiles())
                                    .mapToLong(File::length)
                                    .sum()
                            == earlier.length) {
                Thread.sleep(2);
            }
            assertThat(process.isAlive()).isTrue();
        } finally {
            process.destroyForcibly().waitFor();
        }

        assertThat(file).hasBinaryContent(earlier);
    }
}
