package animalcule.own;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import animalcule.core.Columns;
import animalcule.core.RefusedStepException;
import animalcule.core.StoppedException;
import animalcule.notebook.Lab;
import animalcule.pps.Pps;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tech.tablesaw.api.Table;

class OwnModelTest {
    private static final OwnSetup TALKERS = OwnModel.named("talkers")
            .world(40, 30)
            .count(100)
            .trait("opinion", -1, 1)
            .parameter("wobble", 0, 90, 20, "Degrees")
            .measure(
                    "spread",
                    "The mean square opinion",
                    world -> world.mean(one -> one.get("opinion") * one.get("opinion")))
            .look("colors", "opinion")
            .look("tail", 2)
            .rule(me -> {
                me.neighbors().forEach(other -> me.set("opinion", me.get("opinion") + 0.1 * other.get("opinion")));
                me.turn(me.get("wobble") * me.gaussian());
                me.forward(me.random());
            });

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"12, 12, 4.01", "12, 12, 20", "203, 151, 5", "200, 20, 5", "20, 200, 5"})
    void thePpsRuleWrittenAnewTakesTheBuiltInStep(double width, double height, double radius) {
        Pps builtIn = Pps.preset("primordial-soup")
                .world(width, height)
                .radius(radius)
                .density(0.2)
                .start();
        OwnWorld own = OwnModel.named("again")
                .world(width, height)
                .radius(radius)
                .rule(me -> {
                    long right =
                            me.neighbors().stream().filter(Neighbor::isOnRight).count();
                    int all = me.neighbors().size();
                    me.turn(180 + 17 * all * Long.signum(2 * right - all));
                    me.forward(0.67);
                })
                .particles(builtIn.particles())
                .start();
        assertThat(own.measure("mean_neighbors")).isEqualTo(builtIn.measure("mean_neighbors"));
        Table expected = builtIn.step().particles();
        Table actual = own.step().particles();
        for (String column : List.of("x", "y", "heading")) {
            assertThat(Columns.numbers(actual, column))
                    .containsExactly(Columns.numbers(expected, column), within(1e-4));
        }
    }

    @Test
    void allActOnTheStepBefore() {
        OwnWorld pair = OwnModel.named("swap")
                .trait("token", 0, 9)
                .rule(me -> me.set("token", me.neighbors().get(0).get("token")))
                .particles(Table.read().csv("x,y,heading,token\n1,1,0,3\n199,1,0,7", "pair"))
                .start();
        assertThat(Columns.numbers(pair.step().particles(), "token")).containsExactly(7, 3);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "0, 2, 90", "-1, 1, 135", "1, -1, 315", "0, 0, 30"})
    void facesAlongAnArrow(double dx, double dy, double heading) {
        OwnWorld one = OwnModel.named("compass")
                .rule(me -> me.face(dx, dy))
                .particles(Table.read().csv("x,y,heading\n1,1,30", "one"))
                .start();
        assertThat(one.step().mean(Particle::heading)).isCloseTo(heading, within(1e-6));
    }

    @Test
    void aPreparationComesBeforeAnyoneLooksAndAlsoServesAddedParticles() {
        OwnWorld ward = OwnModel.named("ward")
                .count(200)
                .trait("sick", 0, 1)
                .atStart(me -> me.set("sick", me.id() < 3 ? 1 : 0))
                .rule(me -> me.forward(1))
                .start();
        assertThat(ward.measure("mean_sick")).isEqualTo(3 / 200.0);
        assertThat(ward.step().add(9, 9, 5, 100).measure("mean_sick")).isEqualTo(3 / 300.0);
    }

    @Test
    void randomNumbersDifferByParticleAndDraw() {
        OwnWorld dice = OwnModel.named("dice")
                .count(4000)
                .trait("sum", 0, 2)
                .rule(me -> me.set("sum", me.random() + me.random()))
                .start()
                .step();
        assertThat(dice.measure("mean_sum")).isCloseTo(1, within(0.03));
        assertThat(dice.mean(one -> (one.get("sum") - 1) * (one.get("sum") - 1)))
                .isCloseTo(1 / 6.0, within(0.015));
    }

    @Test
    void goesOnToTheSameBitsWatchedAndReopened() {
        OwnWorld watched = TALKERS.start().add(5, 5, 3, 10).erase(20, 20, 5);
        OwnWorld plain = watched.copy();
        assertThat(Lab.observe(watched, 10, Lab.every(1)).columnNames())
                .contains("spread", "mean_opinion", "alignment");
        String file = folder.resolve("talkers.json").toString();
        Lab.save(watched, file);
        assertThat(Lab.animate(Lab.open(file, TALKERS))
                        .frames(2)
                        .stepsPerFrame(5)
                        .size(80, 60)
                        .save(folder.resolve("talkers.gif").toString())
                        .end()
                        .hash())
                .isEqualTo(plain.step(20).hash());
        assertThatThrownBy(() -> Lab.open(file)).hasMessageContaining("open(file, model)");
    }

    @Test
    void aSweepVariesItsParametersAndItsUsualValuesHold() {
        Table runs = Lab.sweep(TALKERS).vary("wobble", 0, 45).seeds(2).steps(5).run();
        assertThat(runs.doubleColumn("alignment").countUnique()).isEqualTo(4);
        assertThat(runs.doubleColumn("spread").get(3))
                .isEqualTo(TALKERS.set("wobble", 45).seed(2).start().step(5).measure("spread"));
        assertThat(TALKERS.start().count()).isEqualTo(100);
        assertThat(Lab.picture(TALKERS.start()).panel().legend().get(0).meaning())
                .isEqualTo("opinion -1");
    }

    @Test
    void resultsOfAnEarlierRuleAreNotReused() {
        String results = folder.resolve("runs.jsonl").toString();
        OwnModel model = OwnModel.named("edited").count(20);
        assertThat(Lab.sweep(model.rule(me -> me.forward(1)))
                        .steps(9)
                        .results(results)
                        .run()
                        .rowCount())
                .isOne();
        assertThatThrownBy(() -> Lab.sweep(model.rule(me -> me.turn(me.id())))
                        .steps(9)
                        .results(results)
                        .run())
                .hasMessageContaining("differs in its rule");
    }

    @Test
    void anEditThatSparesBothEndsOfASweepIsNoticed() {
        String results = folder.resolve("runs.jsonl").toString();
        OwnModel model = OwnModel.named("edited").count(20).trait("level", 0, 1).parameter("rate", 0, 1, 0, "");
        DoubleFunction<Table> sweep =
                scale -> Lab.sweep(model.rule(me -> me.set("level", me.get("level") + scale * me.get("rate"))))
                        .vary("rate", 0, 0.01, 1)
                        .steps(30)
                        .results(results)
                        .run();
        assertThat(sweep.apply(2).printAll()).isEqualTo(sweep.apply(2).printAll());
        assertThatThrownBy(() -> sweep.apply(1)).hasMessageContaining("differs in its rule");
    }

    @Test
    void aProjectOpensAfterItsModelHasGainedAParameter() {
        String file = folder.resolve("early.json").toString();
        OwnModel model = OwnModel.named("growing").count(20);
        OwnWorld early = model.rule(me -> me.forward(2)).start().step();
        Lab.save(early, file);
        OwnWorld later = Lab.open(file, model.parameter("pace", 0, 9, 2, "").rule(me -> me.forward(me.get("pace"))));
        assertThat(later.step().particles().printAll())
                .isEqualTo(early.step().particles().printAll());
    }

    @Test
    void theStopButtonEndsALoopInARule() {
        OwnWorld world = OwnModel.named("stuck")
                .count(1)
                .trait("level", 0, 1)
                .rule(me -> {
                    Thread.currentThread().interrupt();
                    for (int i = 0; i < 1000 && me.get("level") < 2; i++) {
                        me.set("level", 2);
                    }
                })
                .start();
        try {
            assertThatThrownBy(world::step).isInstanceOf(StoppedException.class);
        } finally {
            Thread.interrupted();
        }
        assertThat(world.steps()).isZero();
    }

    @Test
    void aRuleThatFailsLeavesTheWorldAsItWas() {
        OwnWorld world = OwnModel.named("faulty")
                .rule(me -> me.forward(me.id() < 50 ? 1 : Double.NaN))
                .start();
        String before = world.hash();
        assertThatThrownBy(world::step).isInstanceOf(RefusedStepException.class).hasMessageContaining("particle 50");
        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void emptyAndCrowdedWorldsHaveNumbersAndPictures() {
        for (OwnWorld world :
                List.of(TALKERS.count(0).start(), TALKERS.count(0).start().add(1, 1, 0, 30))) {
            assertThat(world.step().stats().values()).allMatch(value -> Double.isFinite(value.doubleValue()));
            assertThat(Lab.picture(world).image().getWidth()).isEqualTo(800);
        }
    }

    @Test
    void mistakesInTheDescriptionAreNamed() {
        OwnModel model = OwnModel.named("mine").trait("age", 0, 1);
        assertThatThrownBy(() -> OwnModel.named("PPS")).hasMessageContaining("a name of its own");
        assertThatThrownBy(() -> model.parameter("Age", 0, 1, 0, "")).hasMessageContaining("taken");
        assertThatThrownBy(() -> model.parameter("speed", 0, 1, 2, "")).hasMessageContaining("speed must be");
        assertThatThrownBy(() -> model.trait("size", 1, 1)).hasMessageContaining("range of size");
        assertThatThrownBy(() -> model.rule(me -> me.set("aeg", 1)).start().step())
                .hasMessageContaining("Did you mean age?");
    }
}
