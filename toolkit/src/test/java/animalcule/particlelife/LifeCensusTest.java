package animalcule.particlelife;

import static animalcule.particlelife.Worlds.PAIR;
import static animalcule.particlelife.Worlds.row;
import static animalcule.particlelife.Worlds.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import animalcule.core.Columns;
import animalcule.core.Matrix;
import animalcule.experiment.Sweep;
import animalcule.experiment.SweepFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

class LifeCensusTest {
    @Test
    void theTablesOfThreeParticles() {
        ParticleLife world = PAIR.particles(table(row(1, 1, 3, 4, 0), row(799, 1, 0, -1, 0), row(400, 599, 0, 2, 1)))
                .start();
        assertThat(Stream.of("count", "mean_speed", "energy").map(name -> Columns.numbers(world.species(), name)))
                .containsExactly(row(2, 1), row(3, 2), row(13, 2));
        assertThat(Columns.numbers(world.ninths(), "teal")).containsExactly(1, 0, 1, 0, 0, 0, 0, 0, 0);
        assertThat(Columns.numbers(world.ninths(), "all")).containsExactly(1, 0, 1, 0, 0, 0, 0, 1, 0);
        assertThat(world.measure("energy")).isEqualTo(15);
        assertThat(world.measure("likeness")).isOne();
    }

    @ParameterizedTest
    @MethodSource("animalcule.particlelife.Worlds#awkward")
    void mixingAgreesWithACountOfAllPairs(ParticleLifeSetup setup) {
        ParticleLife world = setup.start().step(3);
        Matrix.Entries dx = Oracle.offsets(world, "x");
        Matrix.Entries dy = Oracle.offsets(world, "y");
        int[] species = Oracle.species(world);
        double radius = Oracle.parameter(world, "radius");
        double[][] rest = world.mixing().rows();
        double[] counts = Columns.numbers(world.species(), "count");
        for (int i = 0; i < species.length; i++) {
            for (int j = 0; j < species.length; j++) {
                if (i != j && Math.hypot(dx.at(i, j), dy.at(i, j)) < radius) {
                    rest[species[i]][species[j]] -= 1 / counts[species[i]];
                }
            }
        }
        assertThat(Arrays.stream(rest).flatMapToDouble(Arrays::stream)).allMatch(value -> Math.abs(value) < 1e-9);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aUniformGasHasNoCorrelation(boolean walls) {
        ParticleLife gas = PAIR.world(300, 300).count(5000).set("walls", walls).start();
        // From the tenth bin on, each holds over 10,000 pairs, so 5% is five standard deviations.
        for (Table table : List.of(gas.pairCorrelation(), gas.pairCorrelation("teal", "amber"))) {
            assertThat(Arrays.stream(Columns.numbers(table, "g")).skip(10)).allMatch(g -> Math.abs(g - 1) < 0.05);
        }
    }

    @Test
    void onePairIsOneSpike() {
        Table table = PAIR.particles(table(row(795, 9, 0, 0, 0), row(26, 9, 0, 0, 1)))
                .start()
                .pairCorrelation("teal", "amber");
        Table spike = table.where(table.doubleColumn("g").isPositive());
        assertThat(Columns.numbers(spike, "r")).containsExactly(row(31), within(1.0));
    }

    @Test
    void aSpinningRingAcrossTheCornerIsOneCluster() {
        double[][] ring = IntStream.range(0, 12)
                .mapToObj(i -> {
                    double cos = Math.cos(i * Math.PI / 6);
                    double sin = Math.sin(i * Math.PI / 6);
                    return row(2 + 10 * cos, 597 + 10 * sin, 3 - 10 * sin, 4 + 10 * cos, i < 4 ? 0 : 1);
                })
                .toArray(double[][]::new);
        Table clusters = PAIR.particles(table(ring)).start().clusters();
        assertThat(clusters.rowCount()).isOne();
        assertThat(Stream.of("size", "x", "y", "radius", "speed", "spin", "teal", "amber")
                        .mapToDouble(name -> Columns.numbers(clusters, name)[0])
                        .toArray())
                .containsExactly(row(12, 2, 597, 10, 5, Math.toDegrees(1), 4, 8), within(1e-3));
    }

    @Test
    void aSweepVariesEntriesAndCountsAndGoesOnPastARunaway(@TempDir Path folder) {
        Sweep<ParticleLife> plan = Sweep.of(PAIR)
                .vary("teal_to_amber", -1, 1)
                .vary("count", 50, 300)
                .vary("force", 10, 1e9)
                .steps(5)
                .only("energy")
                .results(folder.resolve("runs.jsonl").toString());
        Table runs = plan.run();
        assertThat(runs.stringColumn("outcome").countOccurrences("failed")).isEqualTo(4);
        assertThat(runs.doubleColumn("energy").getDouble(6))
                .isEqualTo(PAIR.matrix(Matrix.of(row(0.3, 1), row(-0.6, 0.3)))
                        .count(300)
                        .force(10)
                        .start()
                        .step(5)
                        .measure("energy"));
        assertThat(plan.run().printAll()).isEqualTo(runs.printAll());
    }

    @Test
    void aSweepOfEntriesAndPatternsIsADocument(@TempDir Path folder) {
        String file = folder.resolve("sweep.json").toString();
        Sweep.of(PAIR)
                .vary("teal_to_amber", 0, 1)
                .vary("matrix", "zero", "chains")
                .steps(1)
                .save(file);
        assertThat(SweepFile.open(Path.of(file)).replay(1).origin().matrix()).hasToString("1 0; 1 1");
    }

    @Test
    void anEntryThatWasSetHoldsForEachVariedMatrix(@TempDir Path folder) {
        ParticleLifeSetup numbers = PAIR.set("matrix", "1 1; 1 1");
        for (Sweep<ParticleLife> sweep : List.of(
                Sweep.of(PAIR.set("teal_to_amber", -0.5)).vary("matrix", "zero", "chains"),
                Sweep.of(numbers).set("teal_to_amber", -0.5).vary("matrix", "zero", "chains"),
                Sweep.of(numbers).vary("matrix", "zero", "chains").set("teal_to_amber", -0.5))) {
            Path file =
                    sweep.steps(1).save(folder.resolve("sweep.json").toString()).path();

            assertThat(sweep.replay(0).matrix()).hasToString("0 -0.5; 0 0");
            assertThat(SweepFile.open(file).replay(1).origin().matrix()).hasToString("1 -0.5; 1 1");
            assertThat(sweep.vary("teal_to_amber", 1, 0).replay(0).matrix()).hasToString("0 1; 0 0");
        }
    }
}
