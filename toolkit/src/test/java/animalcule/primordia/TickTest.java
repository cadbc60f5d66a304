package animalcule.primordia;

import static animalcule.primordia.Pools.STILL;
import static animalcule.primordia.Pools.barren;
import static animalcule.primordia.Pools.inert;
import static animalcule.primordia.Pools.place;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import animalcule.core.Angles;
import animalcule.core.Columns;
import animalcule.core.Pcg32;
import animalcule.render.Picture;
import com.google.common.primitives.Floats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TickTest {
    private static final Genome BLOB = inert(Genome.of("blob", 5));

    /** The oracle is the rule in doubles. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void oneOrganismSensesThinksMovesAndEatsByTheFormulas(int seed) {
        Random random = new Random(seed);
        int hidden = 1 + random.nextInt(16);
        double[] angles = {-100, 0, 35};
        double[] weights =
                random.doubles(5L * hidden + 2L * hidden + 2, -1.5, 1.5).toArray();
        Genome genome = Genome.of("a", 7)
                .flagellum(0.9)
                .cilia(0.4)
                .shell(0.5)
                .mouth()
                .mouth()
                .sensor(angles[0], "sugar")
                .sensor(angles[1], "mineral")
                .sensor(angles[2], "sugar")
                .brain(hidden, weights);
        Primordia world = STILL.seed(seed).start().pour("mineral", 0, 0, 6, 2).release(genome, 1, 511, 1, 3);
        Pool pool = world.pool();
        Organism organism = pool.organisms.get(0);
        double heading = Math.toRadians(Angles.toDegrees(organism.heading));
        double[] inputs = {0, 0, 0, 49 / 98.0, 1};
        for (int i = 0; i < 3; i++) {
            double angle = heading + Math.toRadians(angles[i]);
            double reading = (i == 1 ? pool.mineral : pool.sugar)
                    .rows[cell(organism.y + 9 * Math.sin(angle))][cell(organism.x + 9 * Math.cos(angle))];
            inputs[i] = reading / (reading + 1);
        }
        double[] neurons = IntStream.range(0, hidden)
                .mapToDouble(row -> Math.tanh(IntStream.range(0, 5)
                        .mapToDouble(i -> weights[5 * row + i] * inputs[i])
                        .sum()))
                .toArray();
        IntToDoubleFunction output = row -> Math.tanh(weights[5 * hidden + row * (hidden + 1) + hidden]
                + IntStream.range(0, hidden)
                        .mapToDouble(i -> weights[5 * hidden + row * (hidden + 1) + i] * neurons[i])
                        .sum());
        heading += output.applyAsDouble(1) * (0.05 + 0.15 * 0.4);
        double speed = Math.max(0, output.applyAsDouble(0)) * 0.9 * 0.8 * 6 / 7;
        double x = organism.x + speed * Math.cos(heading);
        double y = organism.y + speed * Math.sin(heading);
        double mineral = pool.mineral.rows[cell(y)][cell(x)];

        world.step();
        assertThat(Math.IEEEremainder(Math.toRadians(Angles.toDegrees(organism.heading)) - heading, 2 * Math.PI))
                .isCloseTo(0, within(1e-5));
        assertThat(Math.hypot(Math.IEEEremainder(organism.x - x, 512), Math.IEEEremainder(organism.y - y, 512)))
                .isLessThan(1e-4);
        assertThat((double) organism.energy)
                .isCloseTo(49 + 0.4 - (0.0245 + 0.009 + 0.0024 + 0.008 + 0.006 + 0.001) - 0.01 * speed, within(1e-5));
        assertThat((double) organism.material).isCloseTo(Math.min(0.4, mineral), within(1e-6));
    }

    private static int cell(double coordinate) {
        return Math.floorMod((int) Math.floor(coordinate / 4), 128);
    }

    @Test
    void chemicalsSpreadAcrossTheEdgesAndDecay() {
        Primordia pool = barren(STILL.set("diffusion", 0.2).set("decay", 0.5).set("background_sugar", 2));
        pool.pour("sugar", 2, 2, 0, 10).step();
        float[][] sugar = pool.pool().sugar.rows;
        assertThat(List.of(sugar[0][0], sugar[0][1], sugar[127][0], sugar[0][127], sugar[1][1]))
                .containsExactly(2f, 2f, 2f, 2f, 1f);
    }

    @Test
    void ventsPulseDriftAndJump() {
        PrimordiaSetup one = STILL.set("sugar_vents", 1).set("mineral_vents", 0).set("sugar_rate", 2);
        Primordia pulsing = barren(one.set("pulse_period", 4).set("pulse_depth", 0.5));
        assertThat(Stream.generate(() -> pulsing.step().measure("sugar")).limit(4))
                .containsExactly(2.0, 5.0, 7.0, 8.0);
        for (PrimordiaSetup setup : List.of(one.set("drift", 0.25), one.set("relocate_chance", 1))) {
            Primordia pool = setup.start();
            Vent vent = pool.pool().vents.get(0);
            float x = vent.x;
            float y = vent.y;
            double moved = pool.step().pool().torus.distance(x, y, vent.x, vent.y);
            assertThat(Math.abs(moved - 0.25) < 1e-4).isEqualTo(setup.settings().get(PrimordiaParameters.DRIFT) > 0);
            assertThat(moved).isPositive();
        }
    }

    @Test
    void overlappingBodiesEachGiveWayByAQuarterAcrossAnEdge() {
        Primordia pool = STILL.start();
        Organism left = place(pool, BLOB, 510, 0);
        Organism right = place(pool, BLOB, 4, 0);
        pool.step();
        assertThat(List.of(left.x, right.x, left.y)).containsExactly(509f, 5f, 0f);
    }

    @ParameterizedTest
    @CsvSource({"48, 20, 60", "48, 2, 900", "50, 7, 300", "128, 20, 5", "131, 9, 2000"})
    void contactsAreThoseOfBruteForce(int grid, double largest, int count) {
        Pool pool = STILL.set("grid", grid)
                .start()
                .release(Genome.of("large", largest), count / 2)
                .release(Genome.of("small", 2), count / 2)
                .pool();
        List<List<Integer>> found = new ArrayList<>();
        Contacts contacts = new Contacts(pool);
        contacts.sort(1.1f);
        contacts.forEach(
                1,
                (one, other, across, down, squared) -> found.add(Stream.of(one, other)
                        .map(slot -> contacts.at(slot).self.id)
                        .sorted()
                        .toList()));
        Set<List<Integer>> wanted = new HashSet<>();
        for (Organism one : pool.organisms) {
            for (Organism other : pool.organisms.subList(one.self.id, pool.organisms.size())) {
                if (pool.torus.distance(one.x, one.y, other.x, other.y)
                        <= 1.1 * (one.breed.body.radius() + other.breed.body.radius())) {
                    wanted.add(List.of(one.self.id, other.self.id));
                }
            }
        }
        assertThat(found).hasSameSizeAs(wanted);
        assertThat(Set.copyOf(found)).isEqualTo(wanted);
    }

    @ParameterizedTest
    @CsvSource({
        // jaw, stinger, the victim's radius, shell, spikes and toxin; the victim's loss, the attacker's gain, and its
        // material
        "1, 0, 4, 0, 0, 0, 0.8, 0.28, 0.2",
        "1, 0, 5, 0, 0, 0, 0, 0, 0",
        "0.5, 0, 4, 1, 0, 0, 0.1, 0.035, 0.025",
        "0, 1, 9, 1, 0, 0, 0.4, 0.08, 0",
        "1, 1, 4, 0, 1, 0, 1.2, -0.64, 0.2",
        "1, 0, 6, 0, 1, 0, 0, 0, 0",
        "1, 0, 4, 0, 0, 0.5, 0.8, 0, 0.2",
        "1, 1, 4, 0, 0, 1, 1.2, -0.36, 0.2"
    })
    void eachWeaponAndDefenseHasItsEffect(
            double jaw,
            double stinger,
            double radius,
            double shell,
            double spikes,
            double toxin,
            double loss,
            double gain,
            double material) {
        Primordia pool = barren(STILL);
        Organism attacker = place(pool, BLOB.jaw(jaw).stinger(stinger), 100, 100);
        Organism victim = place(
                pool,
                BLOB.named("victim").radius(radius).shell(shell).spikes(spikes).toxin(toxin),
                100 + 1.09 * (5 + radius),
                100);
        victim.material = 1;
        pool.step();
        assertThat(radius * radius - victim.breed.upkeep - victim.energy).isCloseTo(loss, within(1e-5));
        assertThat(attacker.energy + attacker.breed.upkeep - 25.0).isCloseTo(gain, within(1e-5));
        assertThat((double) attacker.material).isCloseTo(material, within(1e-6));
        assertThat(1.0 - victim.material).isCloseTo(2 * material, within(1e-6));
    }

    @Test
    void aKillIsCreditedAndTheBodyReturnsToThePool() {
        Primordia pool = barren(STILL);
        place(pool, BLOB.jaw(1), 100, 100);
        place(pool, BLOB.named("prey").radius(2), 107.5, 100);
        pool.step(5);
        assertThat(Columns.numbers(pool.lineages(), "kills")).containsExactly(1, 0);
        assertThat(Columns.numbers(pool.lineages(), "killed")).containsExactly(0, 1);
        assertThat(pool.measure("mineral")).isCloseTo(0.4, within(1e-6));
        assertThat(pool.measure("sugar")).isCloseTo(0.08, within(1e-6));
        assertThat(pool.events().getString(0, "event")).isEqualTo("blob kills prey");
        assertThat(pool.report().notes()).anyMatch(note -> note.contains("lost 1 to enemies"));
    }

    @ParameterizedTest
    @CsvSource({"colony, blob, false", "colony, other, true", "individual, blob, true"})
    void teamMatesAreSparedOnlyInAColony(String combat, String second, boolean fights) {
        Primordia pool = barren(STILL.combat(combat));
        place(pool, BLOB.stinger(1), 100, 100);
        place(pool, BLOB.named(second), 110.5, 100);
        assertThat(pool.step().measure("energy_in") > 0).isEqualTo(fights);
    }

    @Test
    void aRipeBodyDividesAndSparesItsChildren() {
        Primordia pool = barren(STILL.combat("individual"));
        Organism parent = place(pool, BLOB.stinger(1).mutation(0, 0), 100, 100);
        parent.energy = 41;
        parent.material = 2.6f;
        Organism child = pool.step().pool().organisms.get(1);
        assertThat(List.of(child.x, child.y, child.energy, child.material))
                .containsExactly(95f, 100f, parent.energy, 0f);
        assertThat(parent.energy).isEqualTo((41 - parent.breed.upkeep) / 2);
        assertThat(parent.material).isCloseTo(0.1f, within(1e-6f));
        assertThat(Angles.toDegrees(child.heading)).isEqualTo(180);
        parent.energy = 41;
        parent.material = 2.6f;
        assertThat(pool.step(5).count()).isEqualTo(3);
        assertThat(pool.measure("energy_in")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"colony, 1", "individual, 2"})
    void scentLeavesOutTheHiddenTheFarAndOnesOwn(String combat, double wanted) {
        Primordia pool = STILL.combat(combat).start();
        Organism nose = place(pool, BLOB.sensor(0, "organism"), 100, 100);
        place(pool, BLOB, 120, 100);
        place(pool, BLOB.named("enemy"), 100, 120);
        place(pool, BLOB.named("enemy").camouflage(), 100, 85);
        place(pool, BLOB.named("enemy"), 130, 100);
        Scent scent = new Scent(pool.pool(), pool.settings().get(PrimordiaParameters.COMBAT));
        scent.renew();
        assertThat((double) new Minds(pool.pool(), scent).read(nose, 0)).isEqualTo(wanted);
    }

    @Test
    void brainsMutateAtTheirRateAndWithinTheirSize() {
        float[] parent = new float[100_000];
        Arrays.fill(parent, 3.9f);
        List<Float> child = Floats.asList(Mutations.ofBrain(parent, 0.05f, 0.3f, new Dice(new Pcg32(1, 1))));
        assertThat(child.stream().filter(weight -> weight != 3.9f).count()).isBetween(4700L, 5300L);
        assertThat(Collections.min(child)).isBetween(3.6f, 3.61f);
        assertThat(Collections.max(child)).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"colony", "individual"})
    void theBooksOfEnergyBalance(String combat) {
        Primordia pool = Pools.WILD.combat(combat).start().step(3000);
        assertThat(pool.measure("killed")).isPositive();
        Group.by(pool.pool(), clan -> clan.lineage.id()).values().forEach(lineage -> {
            Tally tally = lineage.tally();
            double founders = tally.get(Entry.RELEASED)
                    * lineage.clans().get(0).breed.body.area();
            assertThat(founders + tally.energyIn() - tally.energyOut() - tally.get(Entry.SPILLED))
                    .isCloseTo(lineage.sum(organism -> organism.energy), within(1e-4 * tally.energyOut()));
            assertThat(tally.count(Entry.RELEASED)
                            + tally.count(Entry.BORN)
                            - tally.count(Entry.STARVED)
                            - tally.count(Entry.KILLED))
                    .isEqualTo(lineage.members().size());
        });
        assertThat(pool.lineages().intColumn("kills").sum()).isEqualTo(pool.measure("killed"));
    }

    @Test
    void theBooksOfSugarAndMaterialBalance() {
        Primordia pool =
                Primordia.preset("drift").set("grid", 64).set("decay", 0).start();
        DoubleSupplier material =
                () -> pool.measure("mineral") + Group.all(pool.pool()).sum(organism -> organism.material + 3.6);
        double materialAtFirst = material.getAsDouble();
        double sugarAtFirst = pool.measure("sugar");
        pool.step(4000);
        assertThat(pool.measure("deaths")).isGreaterThan(100);
        assertThat(material.getAsDouble()).isCloseTo(materialAtFirst + 4 * 4000, withinPercentage(0.01));
        assertThat(pool.measure("sugar") + pool.measure("energy_in"))
                .isCloseTo(sugarAtFirst + 24 * 4000 + 0.72 * pool.measure("deaths"), withinPercentage(0.01));
    }

    @Test
    void noneOneOrAllAtAPointGiveValidResults() {
        for (int count : new int[] {0, 1, 300}) {
            Primordia pool = STILL.start();
            if (count > 0) {
                pool.release(BLOB, count, 0, 0, 0);
            }
            assertThat(pool.step(20).particles().floatColumn("x").asList())
                    .hasSize(count)
                    .allMatch(x -> x >= 0 && x < 512);
            assertThat(Picture.of(pool).image().getWidth()).isEqualTo(600);
            assertThat(pool.speciesTree().image().getWidth()).isPositive();
            assertThat(pool.report().tables()).hasSize(2);
        }
    }

    @Test
    void aFullPoolHasNoBirthsAndTakesNoFounders() {
        Primordia pool =
                Primordia.preset("bloom").set("max_population", 210).start().step(1000);
        assertThat(pool.count()).isEqualTo(210);
        assertThatThrownBy(() -> pool.release(BLOB, 1)).hasMessageContaining("room for 0 more");
        assertThatThrownBy(() -> STILL.founders(4001).start()).hasMessageContaining("max_population only 4,000");
        assertThatThrownBy(() -> STILL.combat("off").start().release(BLOB.jaw(1), 1))
                .hasMessageContaining("combat is off");
    }
}
