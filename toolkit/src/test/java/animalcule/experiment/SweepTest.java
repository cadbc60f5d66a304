package animalcule.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.core.BadInputException;
import animalcule.files.TableFile;
import animalcule.pps.Pps;
import animalcule.pps.PpsSetup;
import com.google.common.collect.Lists;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

class SweepTest {
    static final PpsSetup DISH = Pps.preset("a-cell-divides").world(30, 30).noise(10);
    static final Sweep<Pps> GRID = Sweep.of(DISH)
            .vary("density", 0.02, 0.1)
            .vary("order", "synchronous", "random")
            .seeds(3)
            .steps(60)
            .only("blue", "mean_neighbors");

    static String csv(Table table) {
        StringWriter text = new StringWriter();
        TableFile.write(table, text);
        return text.toString();
    }

    @Test
    void eachRowIsThePlainRunOfItsValues() {
        Table runs = GRID.measure(
                        "east", dish -> dish.particles().numberColumn("x").mean())
                .run();
        assertThat(runs.columnNames())
                .containsExactly(
                        "run",
                        "density",
                        "order",
                        "seed",
                        "step",
                        "outcome",
                        "blue",
                        "mean_neighbors",
                        "east",
                        "error");
        assertThat(runs.stream().map(row -> row.getDouble("density") + row.getString("order") + row.getString("seed")))
                .hasSize(12)
                .doesNotHaveDuplicates();
        assertThat(runs.doubleColumn("east").asList()).doesNotHaveDuplicates();
        for (Row row : runs) {
            Pps plain = DISH.density(row.getDouble("density"))
                    .order(row.getString("order"))
                    .seed(Long.parseLong(row.getString("seed")))
                    .start()
                    .step(60);
            assertThat(row.getDouble("mean_neighbors")).isEqualTo(plain.measure("mean_neighbors"));
            assertThat(GRID.replay(row.getInt("run")).step(row.getLong("step")).hash())
                    .isEqualTo(plain.hash());
        }
    }

    @Test
    void listedPointsAreNotCrossedWithEachOther() {
        Table points = Table.create(IntColumn.create("beta", 17, 5), IntColumn.create("Alpha", 180, 40));
        assertThat(csv(Sweep.of(DISH)
                        .points(points)
                        .vary("overlay", true, false)
                        .steps(0)
                        .only()
                        .run()))
                .isEqualTo("""
                        run,alpha,beta,overlay,seed,step,outcome,error
                        0,180,17,true,1,0,finished,
                        1,180,17,false,1,0,finished,
                        2,40,5,true,1,0,finished,
                        3,40,5,false,1,0,finished,
                        """);
    }

    @Test
    void aTimeSeriesHasTrueStepsAndEndsWithItsRun() {
        Sweep<Pps> series = Sweep.of(DISH).steps(30).every(7);
        assertThat(series.run().longColumn("step").asList()).containsExactly(7L, 14L, 21L, 28L, 30L);
        Table cut =
                series.until("old", dish -> dish.steps() >= 12).checkEvery(4).run();
        assertThat(cut.longColumn("step").asList()).containsExactly(7L, 12L);
        assertThat(cut.stringColumn("outcome").asList()).containsExactly("running", "old");
    }

    @Test
    void aConditionInWordsIsTheSameAsInJava() {
        Sweep<Pps> sweep = GRID.steps(300);
        Table words = sweep.until("odd", "blue + yellow < 36 and green >= 10 OR magenta != 0")
                .run();
        Table java = sweep.until(
                        "odd",
                        d -> (d.measure("blue") + d.measure("yellow") < 36 && d.measure("green") >= 10)
                                || d.measure("magenta") != 0)
                .run();
        assertThat(csv(words)).isEqualTo(csv(java)).contains("odd", "finished");
    }

    @Test
    void aFailedRunIsARowWithItsReason() {
        Table runs = Sweep.of(DISH.world(100_000, 100_000))
                .vary("density", 1000, 0)
                .seeds(2)
                .steps(20)
                .every(10)
                .only("blue")
                .measure("fussy", dish -> {
                    if (dish.seed() == 2 && dish.steps() == 20) {
                        throw new AssertionError("not this one");
                    }
                    return 1;
                })
                .run();
        assertThat(runs.stream()
                        .map(row -> row.getLong("step") + " " + row.getString("outcome") + " " + row.isMissing("blue")))
                .containsExactly(
                        "0 failed true",
                        "0 failed true",
                        "10 running false",
                        "20 finished false",
                        "10 running false",
                        "20 failed true");
        assertThat(runs.getString(0, "error")).contains("of memory");
        assertThat(runs.getString(5, "error")).contains("not this one");
        assertThat(runs.name()).endsWith("4 runs, 3 failed");
    }

    @Test
    void aRunCrowdedOutOfMemoryIsMadeAgainAlone() {
        AtomicBoolean crowded = new AtomicBoolean(true);
        Table runs = GRID.threads(2)
                .measure("tight", dish -> {
                    if (crowded.getAndSet(false)) {
                        throw new OutOfMemoryError();
                    }
                    return 1;
                })
                .run();
        assertThat(runs.stringColumn("outcome").asList()).hasSize(12).containsOnly("finished");
    }

    @Test
    void extremeSeedsSurviveTheTableAndTheFiles(@TempDir Path folder) {
        List<Long> seeds = List.of((long) Integer.MIN_VALUE, Long.MIN_VALUE, (1L << 53) + 1);
        Path document = Sweep.of(DISH)
                .seeds(seeds)
                .steps(1)
                .save(folder.resolve("s.json").toString())
                .path();
        SweepFile.open(document).results(folder.resolve("s.jsonl").toString()).run();
        Table table = ResultsFile.join(List.of(folder.resolve("s.jsonl")));
        assertThat(table.stringColumn("seed").asList()).isEqualTo(Lists.transform(seeds, String::valueOf));
        assertThat(csv(table)).contains(",-9223372036854775808,", ",9007199254740993,");
    }

    @Test
    void aRangeIsExactAndIncludesItsEnd() {
        assertThat(Steps.range(0.02, 0.08, 0.005))
                .hasSize(13)
                .contains(0.035, 0.045, 0.07)
                .endsWith(0.08);
        assertThat(Steps.range(1, 0, -0.3)).containsExactly(1.0, 0.7, 0.4, 0.1);
        assertThat(Steps.range(0, 1, 1.0 / 3)).hasSize(4);
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                mistake("Did you mean density?", () -> GRID.vary("densty", 1)),
                mistake("radius must be a number from", () -> GRID.vary("radius", 5, -1)),
                mistake("given twice: 0.1", () -> GRID.vary("density", 0.1, "0.10")),
                mistake("at least one seed", () -> GRID.seeds(0)),
                mistake("whole number", () -> GRID.seeds(List.of(1.5))),
                mistake("up to 1,000,000 runs", () -> GRID.seeds(300_000)),
                mistake("up to 1,000,000 runs", () -> Steps.range(0, 1, 1e-300)),
                mistake("do not lead from", () -> Steps.range(1, 0, 0.1)),
                mistake("Say how many steps", () -> Sweep.of(DISH).run()),
                mistake(
                        "Did you mean cells?",
                        () -> GRID.until("gone", "cels < 1").run()),
                mistake("Cannot read the condition", () -> GRID.until("gone", "1 < cells < 3")),
                mistake("name of its own", () -> GRID.until("Failed", "cells < 1")),
                mistake(
                        "already a column named \"Seed\"",
                        () -> GRID.measure("Seed", dish -> 0).run()),
                mistake("is varied in this sweep", () -> GRID.set("density", 1)),
                mistake("of memory", () -> GRID.steps(1L << 50).every(1).run()),
                mistake("numbered from 0 to 11", () -> GRID.replay(12)));
    }

    private static Arguments mistake(String message, Runnable call) {
        return Arguments.of(message, call);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("mistakes")
    void aMistakeIsRefusedBeforeAnyRun(String message, Runnable call) {
        assertThatThrownBy(call::run).isInstanceOf(BadInputException.class).hasMessageContaining(message);
    }
}
