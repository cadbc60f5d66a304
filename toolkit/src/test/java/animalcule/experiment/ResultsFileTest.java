package animalcule.experiment;

import static animalcule.experiment.SweepTest.GRID;
import static animalcule.experiment.SweepTest.csv;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.pps.Pps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

class ResultsFileTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("résultats 1.jsonl");
    }

    private Table run(Sweep<?> sweep) {
        return sweep.results(file().toString()).run();
    }

    @Test
    void aFileCutAnywhereResumesWithEachRunOnce() throws IOException {
        Sweep<Pps> series = GRID.every(25);
        String whole = csv(run(series));
        byte[] bytes = Files.readAllBytes(file());
        for (int cut : IntStream.concat(
                        IntStream.of(0, 5, bytes.length - 1, bytes.length),
                        new SplittableRandom(1).ints(20, 0, bytes.length))
                .toArray()) {
            Files.write(file(), Arrays.copyOf(bytes, cut));
            assertThat(csv(run(series))).isEqualTo(whole);
            assertThat(Files.readAllLines(file())).hasSize(13).doesNotHaveDuplicates();
        }
    }

    @Test
    void aFinishedRunIsReadAndNotMadeAgain() throws IOException {
        run(GRID);
        Files.writeString(file(), Files.readString(file()).replaceAll("\"values\":\\[[^,]*", "\"values\":[777"));
        assertThat(run(GRID).intColumn("blue").asList()).containsOnly(777);
    }

    @Test
    void aStopKeepsTheFinishedRuns() {
        Thread caller = Thread.currentThread();
        AtomicInteger untilStop = new AtomicInteger(5);
        Sweep<Pps> sweep = GRID.threads(1).measure("zero", dish -> {
            if (untilStop.decrementAndGet() == 0) {
                caller.interrupt();
                while (true) {
                    dish.step();
                }
            }
            return 0;
        });
        Table partial = run(sweep);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(partial.stringColumn("seed").asList()).containsExactly("1", "1", "1", "1");
        assertThat(partial.name()).endsWith("4 of 12 runs");
        assertThat(csv(run(sweep))).isEqualTo(csv(sweep.run()));
    }

    static Stream<Arguments> otherSweeps() {
        return Stream.of(
                Arguments.of("steps", GRID.steps(61)),
                Arguments.of("seeds", GRID.seeds(4)),
                Arguments.of("grid", GRID.vary("density", 0.02, 0.11)),
                Arguments.of("fixed parameters", GRID.set("beta", 18)),
                Arguments.of("rows", GRID.every(10)),
                Arguments.of("measurements", GRID.only("blue")),
                Arguments.of("stop conditions", GRID.until("gone", "cells < 1")));
    }

    @Test
    void otherStartingParticlesAreAnotherSweep() {
        IntFunction<Sweep<?>> from = seed -> Sweep.of(SweepTest.DISH.particles(
                        SweepTest.DISH.seed(seed).start().particles()))
                .steps(1);
        run(from.apply(1));

        assertThatThrownBy(() -> run(from.apply(2))).hasMessageContaining("differs in its starting state");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("otherSweeps")
    void anotherSweepIsRefusedAndChangesNothing(String topic, Sweep<?> other) throws IOException {
        run(GRID);
        byte[] before = Files.readAllBytes(file());
        assertThatThrownBy(() -> run(other))
                .hasMessageContaining(file() + ": These results are from another sweep, which differs in its " + topic);
        assertThat(file()).hasBinaryContent(before);
    }

    @Test
    void anEditedLambdaIsAnotherSweep() {
        run(GRID.until("old", dish -> dish.steps() >= 20));
        assertThatThrownBy(() -> run(GRID.until("old", dish -> dish.steps() >= 30)))
                .hasMessageContaining("now give other rows");
    }

    @Test
    void aFailedRunIsTriedAgain() {
        assertThat(run(GRID.measure("inverse", dish -> Math.floorDiv(1, dish.seed() - 1)))
                        .name())
                .endsWith("4 failed");
        Table mended = run(GRID.measure("inverse", dish -> Math.floorDiv(1, Math.max(1, dish.seed() - 1))));
        assertThat(mended.stringColumn("outcome").asList()).containsOnly("finished");
        assertThat(csv(ResultsFile.join(List.of(file())))).isEqualTo(csv(mended));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "my notes",
                "a,b\n1,2\n",
                "{\"format\":\"animalcule-sweep-results\",\"version\":1}\n",
                "\n",
                "\0\0\0\0\0\0\0\0\n"
            })
    void someOtherFileIsLeftAlone(String text) throws IOException {
        Files.writeString(file(), text);
        assertThatThrownBy(() -> run(GRID)).hasMessageContaining("not a sweep's results file");
        assertThat(Files.readString(file())).isEqualTo(text);
    }

    @Test
    void aDamagedLineIsNamed() throws IOException {
        run(GRID);
        Files.writeString(file(), Files.readString(file()).replaceFirst("\"values\":\\[", "\"values\":[1,"));
        assertThatThrownBy(() -> run(GRID)).hasMessageContaining("Line 2 is damaged");
    }

    @Test
    void twoSweepsCannotShareAFile() {
        try (ResultsFile first = ResultsFile.open(file(), SweepLabel.of(GRID.design, GRID.protocol))) {
            assertThat(first.earlier()).isEmpty();
            assertThatThrownBy(() -> run(GRID)).hasMessageContaining("Another sweep is writing");
        }
    }

    /** Results that users have saved must stay readable. */
    @Test
    void versionOneJoins() throws IOException {
        Files.writeString(file(), """
                {"format":"animalcule-sweep-results","version":1,"name":"n","runs":1,"parameters":["beta"],"measurements":["cells","m"],"counts":["cells"],"identity":{}}
                {"run":0,"parameters":[17.0],"seed":"-5","outcome":"=died","error":"","steps":[10,20],"values":[1.0,0.5,0.0,"NaN"]}
                """);
        assertThat(csv(ResultsFile.join(List.of(file()))))
                .isEqualTo(
                        "run,beta,seed,step,outcome,cells,m,error\n0,17,-5,10,running,1,0.5,\n0,17,-5,20,'=died,0,,\n");
    }
}
