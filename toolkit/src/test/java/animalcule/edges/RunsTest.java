package animalcule.edges;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.StopButton;
import animalcule.core.Parameter;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import animalcule.experiment.Sweep;
import animalcule.notebook.Lab;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tech.tablesaw.api.Table;

class RunsTest {
    @ParameterizedTest
    @MethodSource(Small.ALL)
    void tenReplicatesGiveTenRepeatableHashes(Setup<?> setup) {
        Supplier<List<String>> replicates = () -> LongStream.range(0, 10)
                .mapToObj(seed -> setup.seed(seed).start().step(5).hash())
                .toList();

        assertThat(replicates.get()).doesNotHaveDuplicates().isEqualTo(replicates.get());
    }

    @ParameterizedTest
    @MethodSource(Small.ALL)
    void aSweepsRowsDependOnNeitherThreadsNorOrderNorCompany(Setup<?> setup) {
        Parameter<?> varied = setup.settings().parameters().stream()
                .filter(parameter -> parameter.live() && parameter.fallback() instanceof Double)
                .findFirst()
                .orElseThrow();
        Object first = setup.settings().get(varied);
        Object second = Small.another(varied, setup.settings());
        Sweep<?> sweep =
                Sweep.of(setup).vary(varied.name(), first, second).seeds(4).steps(20);
        Table one = sweep.threads(1).run();

        assertThat(one.stringColumn("outcome").asList()).hasSize(8).containsOnly("finished");
        assertThat(Small.csv(sweep.threads(8).run())).isEqualTo(Small.csv(one));
        Table reversed = sweep.vary(varied.name(), second, first)
                .seeds(List.of(4, 3, 2, 1))
                .run();
        Table alone = sweep.vary(varied.name(), second).seeds(List.of(3)).run();
        one.removeColumns("run");
        assertThat(Small.csv(reversed.sortDescendingOn("run").removeColumns("run")))
                .isEqualTo(Small.csv(one));
        assertThat(Small.csv(alone.removeColumns("run"))).isEqualTo(Small.csv(one.rows(6)));
    }

    @ParameterizedTest
    @MethodSource(Small.ALL)
    void rowsCarryTrueStepsAndNoneComesTwice(Setup<?> setup) {
        Simulation world = setup.start();
        Table both = Lab.observe(world, 100, Lab.every(7)).append(Lab.observe(world, 50, Lab.every(7)));

        assertThat(both.longColumn("step").asList())
                .hasSize(21)
                .startsWith(7L, 14L)
                .containsSequence(98L, 107L)
                .endsWith(149L)
                .doesNotHaveDuplicates();
        assertThat(world.hash()).isEqualTo(setup.start().step(150).hash());
        assertThat(Small.csv(both.rows(14)))
                .isEqualTo(Small.csv(Lab.observe(setup.start().step(106), 1)));
    }

    @ParameterizedTest
    @MethodSource(Small.ALL)
    void aStoppedRunKeepsItsRowsAndIsAtAWholeStep(Setup<?> setup) throws Exception {
        Simulation world = setup.start();
        AtomicLong reached = new AtomicLong();
        Table kept = (Table) StopButton.press(
                () -> Lab.observe(
                        world,
                        Long.MAX_VALUE,
                        Lab.every(10),
                        Lab.measure("before", seen -> reached.getAndSet(seen.steps()))),
                () -> reached.get() > 30);

        assertThat(kept.rowCount()).isGreaterThanOrEqualTo(3);
        assertThat(world.steps() - 10L * kept.rowCount()).isBetween(0L, 10L);
        assertThat(world.step(5).hash())
                .isEqualTo(setup.start().step(world.steps()).hash());
    }

    @ParameterizedTest
    @MethodSource(Small.ALL)
    void aStoppedSweepKeepsItsFinishedRuns(Setup<?> setup) throws Exception {
        AtomicLong ended = new AtomicLong();
        Sweep<?> sweep = Sweep.of(setup).steps(10).threads(1).measure("order", world -> ended.incrementAndGet());
        Table kept = (Table) StopButton.press(sweep.seeds(50_000)::run, () -> ended.get() > 3);

        assertThat(kept.rowCount()).isBetween(2, 49_999);
        assertThat(Small.csv(kept.first(2).removeColumns("order")))
                .isEqualTo(Small.csv(sweep.seeds(2).run().removeColumns("order")));
    }

    @ParameterizedTest
    @MethodSource(Small.ALL)
    void aStoppedExportLeavesTheEarlierFile(Setup<?> setup, @TempDir Path folder) throws Exception {
        Path earlier = Files.writeString(folder.resolve("film.gif"), "earlier");
        Object outcome = StopButton.press(
                () -> Lab.animate(setup.start())
                        .frames(100_000)
                        .stepsPerFrame(1000)
                        .save(earlier.toString()),
                () -> folder.toFile().list().length > 1);

        assertThat(outcome).isInstanceOf(StoppedException.class);
        assertThat(folder.toFile().list()).containsExactly("film.gif");
        assertThat(earlier).hasContent("earlier");
    }
}
