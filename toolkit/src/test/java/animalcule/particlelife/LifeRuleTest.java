package animalcule.particlelife;

import static animalcule.particlelife.Worlds.PAIR;
import static animalcule.particlelife.Worlds.RANDOM;
import static animalcule.particlelife.Worlds.column;
import static animalcule.particlelife.Worlds.row;
import static animalcule.particlelife.Worlds.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import animalcule.core.Palette;
import animalcule.core.RefusedStepException;
import animalcule.core.Scene;
import animalcule.files.MatrixFile;
import animalcule.render.Picture;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LifeRuleTest {
    @ParameterizedTest
    @MethodSource("animalcule.particlelife.Worlds#awkward")
    void aStepAgreesWithTheSumOverAllPairs(ParticleLifeSetup setup) {
        ParticleLife world = setup.start().step(3);
        double[][] expected = Oracle.velocities(world, Oracle::tent);
        double[] before = column(world, "x");
        world.step();
        double width = Oracle.parameter(world, "width");
        boolean walls = world.settings().get(LifeParameters.WALLS);
        double[] x = column(world, "x");
        double[] vx = column(world, "vx");
        double[] vy = column(world, "vy");
        for (int i = 0; i < x.length; i++) {
            double free = before[i] + 0.02 * expected[0][i];
            boolean bounces = walls && (free < 0 || free >= width);
            assertThat(vx[i]).isCloseTo(bounces ? -expected[0][i] : expected[0][i], within(1e-4));
            assertThat(Math.abs(vy[i])).isCloseTo(Math.abs(expected[1][i]), within(1e-4));
            assertThat(Math.IEEEremainder(x[i] - (bounces ? -free : free), width))
                    .isCloseTo(0, within(1e-4));
        }
    }

    @Test
    void tealChasesAmberAcrossTheEdge() {
        // They are 65% of the radius apart, where the pull is the matrix's entry.
        ParticleLife pair = PAIR.particles(table(row(9, 590, 0, 0, 0), row(9, 22.5, 0, 0, 1)))
                .start()
                .step();
        assertThat(column(pair, "vy")).containsExactly(new double[] {1.2, 1.2}, within(1e-5));
        assertThat(column(pair, "y")).containsExactly(new double[] {590.024, 22.524}, within(1e-4));
    }

    @Test
    void aWallReflects() {
        ParticleLife ball = PAIR.walls()
                .friction(0)
                .particles(table(row(1, 599, -200, 100, 0)))
                .start()
                .step();
        assertThat(Stream.of("x", "y", "vx", "vy").map(name -> column(ball, name)[0]))
                .containsExactly(3.0, 599.0, 200.0, -100.0);
    }

    @Test
    void aSymmetricMatrixKeepsTheMomentum() {
        ParticleLifeSetup setup = RANDOM.friction(0).force(5);
        assertThat(setup.matrix("symmetric").start().step(100).measure("drift")).isLessThan(1e-5);
        assertThat(setup.start().step(100).measure("drift")).isGreaterThan(1e-2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 40})
    void particlesAtOnePointStayThere(int count) {
        ParticleLife world = PAIR.count(0).start().add("amber", 5, 5, 0, count).step(3);
        assertThat(world.measure("energy")).isZero();
        assertThat(world.stats().values()).allMatch(value -> Double.isFinite(value.doubleValue()));
        assertThat(Picture.of(world).colors("speed").outlines().image().getWidth())
                .isEqualTo(800);
        assertThat(world.pairCorrelation().rowCount()).isPositive();
    }

    @Test
    void aRunawayIsRefusedWholeAndTheRunGoesOn() {
        ParticleLife world = PAIR.friction(0)
                .timestep(0.1)
                .particles(table(row(9, 9, 1, 1, 0), row(400, 300, 360, 480, 1)))
                .start();
        ParticleLife twin = world.copy();
        assertThatThrownBy(world::step)
                .isInstanceOf(RefusedStepException.class)
                .hasMessageContainingAll("particle 1 ", "60 units", "timestep 0.1", "force scale 100");
        assertThat(world.hash()).isEqualTo(twin.hash());
        assertThat(world.set("timestep", 0.05).step(5).hash())
                .isEqualTo(twin.set("timestep", 0.05).step(5).hash());
    }

    @Test
    void aRefusalNamesOneParticleOnAnyThreadsAndEachTime() {
        ParticleLifeSetup wild = RANDOM.count(6000).force(900).friction(0).timestep(0.1);
        ParticleLife world = wild.start().threads(3);
        String message = catchThrowable(() -> wild.start().threads(1).step(500)).getMessage();
        assertThatThrownBy(() -> world.step(500)).hasMessage(message);
        assertThatThrownBy(world::step).hasMessage(message);
        assertThat(world.hash()).isEqualTo(wild.start().step(world.steps()).hash());
    }

    @Test
    void aUsersCurveIsFollowedToWithinItsSampling() {
        ForceCurve wave = (u, entry) -> (1 - u) * (entry * Math.sin(3 * u) - 0.2);
        ParticleLife world = RANDOM.count(600).force(50).curve(wave).start();
        double[][] expected = Oracle.velocities(world, wave);
        // Each of about ten pulls is off by at most its slope, 3, times half a step of 1/512.
        assertThat(column(world.step(), "vx")).containsExactly(expected[0], within(0.015));
        assertThat(Arrays.stream(expected[0]).max().orElseThrow()).isGreaterThan(1);
        assertThatThrownBy(() -> RANDOM.curve((u, entry) -> 1 / entry)).hasMessageContaining("the entry 0");
    }

    @Test
    void thePatternsAreThoseOfTheManual() {
        assertThat(PAIR.matrix()).hasToString("0.3 0.6; -0.6 0.3");
        assertThat(PAIR.species(3).matrix()).hasToString("0.3 0.6 -0.6; -0.6 0.3 0.6; 0.6 -0.6 0.3");
        assertThat(PAIR.species(4).matrix("chains").matrix().rows()[0]).containsExactly(1, 1, -1, 1);
        assertThat(PAIR.species(4).matrix("snakes").matrix().rows()[3]).containsExactly(0.2, 0, 0, 1);
        assertThat(PAIR.matrix("zero").matrix()).hasToString("0 0; 0 0");
        assertThat(RANDOM.seed(2).matrix())
                .isNotEqualTo(RANDOM.matrix())
                .isEqualTo(RANDOM.seed(2).start().matrix());
    }

    @Test
    void anEntryActsFromTheNextStepAndAnotherSizeIsRefused() {
        ParticleLife pair =
                PAIR.particles(table(row(9, 9, 0, 0, 0), row(41.5, 9, 0, 0, 1))).start();
        assertThat(column(pair.set("Amber to teal", 1).step(), "vx"))
                .containsExactly(new double[] {1.2, -2}, within(1e-5));
        assertThatThrownBy(() -> pair.matrix(RANDOM.matrix())).hasMessageContaining("species cannot change");
        assertThatThrownBy(() -> pair.set("teal_to_teal", 1.5)).hasMessageContaining("-1 to 1");
        assertThatThrownBy(() -> PAIR.particles(pair.particles()).count(3).start())
                .hasMessageContaining("the table has 2");
    }

    @Test
    void theHandToolsActWithinTheirDisk() {
        ParticleLife world = PAIR.matrix("zero").count(0).start().add("amber", 0, 300, 20, 12);
        assertThat(column(world, "y")).hasSize(12).doesNotHaveDuplicates();
        assertThat(world.erase(400, 300, 370).count()).isEqualTo(12);
        world.erase(0, 300, 20.01).add("teal", 100, 100, 0, 1).add("teal", 300, 100, 0, 1);
        assertThat(column(world.copy().attract(150, 100, 100).step(), "vx"))
                .containsExactly(new double[] {12, 0}, within(1e-4));
        assertThat(column(world.copy().repel(150, 100, 100).step(), "vx"))
                .containsExactly(new double[] {-12, 0}, within(1e-4));
        assertThat(column(world.attract(150, 100, 100).release().step(), "vx")).containsOnly(0);
    }

    @ParameterizedTest
    @MethodSource("animalcule.particlelife.ParticleLife#presets")
    void eachPresetFormsBodiesThatMove(ParticleLifeSetup preset) {
        ParticleLife world = preset.start().step(1500);
        assertThat(world.measure("clusters")).isGreaterThan(2);
        assertThat(world.measure("mean_speed")).isGreaterThan(2);
    }

    @Test
    void anEntryLeavesTheRestOfAPatternToTheSeedAndTheSpecies() {
        ParticleLifeSetup pinned =
                RANDOM.set("teal_to_amber", 0.1).set("violet_to_teal", 1).set("teal_to_amber", 0.125);
        assertThat(pinned.seed(9).species(3).matrix())
                .isEqualTo(RANDOM.seed(9)
                        .species(3)
                        .matrix()
                        .with("teal", "amber", 0.125)
                        .with("violet", "teal", 1));
        assertThatThrownBy(() -> pinned.species(2).start()).hasMessageContaining("species is 2");
    }

    @Test
    void namesStayWithTheirParticles() {
        ParticleLife world = PAIR.start().matrix(MatrixFile.parse(",Amber,teal\nAmber,0.1,0.2\nteal,0.3,0.4"));
        assertThat(world.matrix()).isEqualTo(MatrixFile.parse("0.4,0.3\n0.2,0.1"));
        assertThat(PAIR.species(4).set("names", "fox, coral").start().kinds())
                .containsExactly(
                        new Scene.Key("fox", Palette.color(0)),
                        Palette.COLORS.get(3),
                        Palette.COLORS.get(2),
                        Palette.COLORS.get(1));
    }
}
