package animalcule.experiment;

import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * How a sweep is carried out. None of this changes a row.
 *
 * @param shard which part of the runs to make, from 1 to {@code shards}
 */
record Execution(int threads, int shard, int shards, Optional<Path> results) {

    Execution {
        Simulation.requireThreads(threads);
        if (shard < 1 || shard > shards) {
            throw new BadInputException("A shard must be K/N with K from 1 to N, not " + shard + "/" + shards + ".");
        }
    }

    static Execution onAllCores() {
        return new Execution(Simulation.allCores(), 1, 1, Optional.empty());
    }

    <S extends Simulation> Table run(Design<S> design, Protocol<S> protocol) {
        Columns.loadTablesaw();
        StoppedException.throwIfInterrupted();
        // One seed of every point comes before the next seed, so that a stopped sweep is an even sample.
        List<Integer> runs = IntStream.range(0, design.runs())
                .filter(run -> run % shards == shard - 1)
                .boxed()
                .sorted(Comparator.comparingInt(run -> run % design.seeds().size()))
                .toList();
        long rowsEach = protocol.mostRows();
        Simulation.requireSteps(protocol.limit());
        SweepLabel label = SweepLabel.of(design, protocol);
        SweepTable.requireRoom(label, runs.size(), rowsEach);
        Crew<S> crew = new Crew<>(design, protocol, label.measurements(), threads);
        List<RunResult> done = new ArrayList<>();
        if (results.isEmpty()) {
            crew.run(runs, done::add);
            return SweepTable.of(label, done);
        }
        boolean ownRule = !design.setup().model().isBuiltIn();
        try (ResultsFile file =
                ResultsFile.open(results.get(), ownRule ? label.withRule(design, protocol.limit()) : label)) {
            Map<Integer, RunResult> kept = Maps.filterValues(file.earlier(), result -> !result.failed());
            if (protocol.hasCode() || ownRule) {
                requireSameCode(crew, kept);
            }
            runs.stream().filter(kept::containsKey).map(kept::get).forEach(done::add);
            crew.run(runs.stream().filter(run -> !kept.containsKey(run)).toList(), result -> {
                file.append(result);
                done.add(result);
            });
        }
        return SweepTable.of(label, done);
    }

    /** An edited lambda keeps its name, and shows only in what it gives: the shortest run of each outcome is the test. */
    private void requireSameCode(Crew<?> crew, Map<Integer, RunResult> kept) {
        Map<String, RunResult> witnesses = new TreeMap<>();
        kept.values().stream()
                .sorted(Comparator.comparingLong(RunResult::lastStep).thenComparingInt(result -> -result.run()))
                .forEach(result -> witnesses.putIfAbsent(result.outcome(), result));
        crew.run(witnesses.values().stream().map(RunResult::run).toList(), again -> {
            if (!again.hasRowsOf(Objects.requireNonNull(kept.get(again.run())))) {
                throw new BadInputException(
                                "These results are from another sweep: your rule, measurements or stop conditions now give other rows for run "
                                        + again.run() + "." + SweepLabel.ADVICE)
                        .in(results.orElseThrow());
            }
        });
        StoppedException.throwIfInterrupted();
    }
}
