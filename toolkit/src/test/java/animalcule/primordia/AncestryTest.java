package animalcule.primordia;

import static animalcule.primordia.Pools.WILD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import animalcule.analysis.Phylogeny;
import animalcule.experiment.Tabulator;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

class AncestryTest {
    /** The oracle notes every birth as it happens, and forgets nothing. */
    @Test
    void thePhylogenyIsTheLivingAndAllTheirAncestors() {
        Primordia pool = WILD.start();
        Map<Integer, Integer> parents = new HashMap<>();
        for (int step = 0; step <= 2000; step++) {
            (step == 0 ? pool : pool.step())
                    .pool()
                    .organisms
                    .forEach(organism -> parents.put(organism.self.id, organism.self.parentId));
        }
        Set<Integer> wanted = new TreeSet<>();
        pool.particles()
                .intColumn("id")
                .forEach(id ->
                        Stream.iterate(id, each -> each != 0, parents::get).forEach(wanted::add));
        assertThat(wanted.size()).isLessThan(parents.size());
        assertThat(pool.phylogeny().taxa().stream().map(Phylogeny.Taxon::id)).containsExactlyElementsOf(wanted);
        int youngest = (int) pool.particles().intColumn("id").max();
        assertThat(Lists.reverse(pool.descent(youngest).intColumn("id").asList()))
                .isEqualTo(Stream.iterate(youngest, id -> id != 0, parents::get).toList());
    }

    @Test
    void thinningBoundsTheAncestorsAndKeepsWhoIsRelated() {
        Primordia pool = Primordia.preset("drift")
                .set("grid", 48)
                .set("sugar_vents", 1)
                .genomes(Genome.stock("grazer").radius(2))
                .start()
                .step(6000);
        List<Integer> living = pool.particles().intColumn("id").asList();
        Supplier<List<Integer>> commonAncestors = () -> living.stream()
                .limit(40)
                .map(id -> Iterables.getLast(Lists.asList(
                        0,
                        pool.descent(id).intColumn("id").asList().stream()
                                .filter(pool.descent(living.get(0)).intColumn("id")::contains)
                                .toArray(Integer[]::new))))
                .toList();
        List<Integer> before = commonAncestors.get();
        int remembered = pool.phylogeny().taxa().size();
        Ancestry.thin(pool.pool().organisms, 10);
        assertThat(pool.phylogeny().taxa().size())
                .isLessThan(remembered - 20)
                .isLessThanOrEqualTo(3 * living.size() + 10);
        assertThat(commonAncestors.get()).isEqualTo(before);
        assertThat(pool.copy().step(10).hash()).isEqualTo(pool.step(10).hash());
    }

    @Test
    void eachNewSpeciesDiffersFromItsParentByOneNamedChange() {
        Primordia pool = WILD.start().step(2000);
        List<Breed> evolved = pool.pool().register.breeds.stream()
                .filter(breed -> breed.parent != null)
                .toList();
        assertThat(evolved).hasSizeGreaterThan(30).allSatisfy(breed -> {
            assertThat(breed.name()).matches("[A-Za-z]+~" + breed.id);
            assertThat(breed.team).isEqualTo(breed.parent.team);
            assertThat(breed.change())
                    .matches(
                            switch (breed.genome.parts.size() - breed.parent.genome.parts.size()) {
                                case 1 -> "gains .+";
                                case -1 -> "loses .+";
                                default -> ".+ → .+";
                            });
        });
        assertThat(evolved.stream().map(breed -> List.of(breed.team, breed.genome.parts)))
                .doesNotHaveDuplicates();
    }

    @Test
    void atTheCapOfSpeciesAChildKeepsBodyAndBrain() {
        Primordia pool = WILD.bodyEvolution(1).start();
        while (pool.pool().register.evolved < Register.MOST_SPECIES) {
            pool.pool()
                    .register
                    .addBreed(
                            0,
                            StockGenomes.DRIFTWHIP,
                            pool.pool().register.breeds.get(0),
                            0,
                            0);
        }
        assertThat(pool.step(1000).measure("births")).isGreaterThan(100);
        assertThat(pool.pool().register.breeds).hasSize(Register.MOST_SPECIES + 5);
        assertThat(pool.pool().organisms)
                .allMatch(organism -> organism.weights.length == organism.breed.genome.weightCount());
    }

    @Test
    void anEvolvedGenomeCanBeSavedAndReleased(@TempDir Path folder) {
        Primordia pool = WILD.start().step(1500);
        Organism evolved = pool.pool().organisms.stream()
                .filter(organism -> organism.breed.parent != null)
                .findFirst()
                .orElseThrow();
        pool.genome(evolved.self.id).save(folder.resolve("evolved.json").toString());
        Organism again = Primordia.preset("calm")
                .input("genome", folder.resolve("evolved.json"))
                .start()
                .pool()
                .organisms
                .get(0);
        assertThat(again.weights).isEqualTo(evolved.weights);
        assertThat(again.breed.body).isEqualTo(evolved.breed.body);
        assertThatThrownBy(() -> pool.release(evolved.breed.id, 1)).hasMessageContaining("not submitted");
    }

    @Test
    void tablesOverTimeAddUpAndMakeAMullerPlotOfTheSameShares() {
        Primordia pool = WILD.start();
        Table history = Tabulator.tabulate(pool, 1500, 500, Primordia::species);
        assertThat(history.longColumn("step").unique().asList()).containsExactlyInAnyOrder(0L, 500L, 1000L, 1500L);
        assertThat(history.where(history.longColumn("step").isEqualTo(1500))
                        .intColumn("population")
                        .sum())
                .isEqualTo(pool.count());
        // A band runs out along its floor and back along its top, so its middle two points are those of the last step.
        for (Row lineage : pool.lineages()) {
            double[] band =
                    pool.muller(history).getSeries(lineage.getString("name")).getYData();
            assertThat(band[4] - band[3]).isCloseTo((double) lineage.getInt("population") / pool.count(), within(1e-9));
        }
    }

    @Test
    void aMullerPlotRefusesAnyTableButItsOwnSpecies() {
        Primordia pool = WILD.start();
        Table lineages = Tabulator.tabulate(pool, 1500, 500, Primordia::lineages);
        assertThatThrownBy(() -> pool.muller(lineages)).hasMessageContaining("Primordia::species");
        Table others = Tabulator.tabulate(WILD.seed(2).start(), 500, 250, Primordia::species);
        assertThat(others.intColumn("species").max())
                .isLessThan(pool.allSpecies().rowCount());
        assertThatThrownBy(() -> pool.muller(others)).hasMessageContaining("this pool never had");
    }

    @Test
    void aReportRefusesToCountFromAnotherPools() {
        PrimordiaSetup grazers = Primordia.preset("calm").genomes(Genome.stock("grazer"));
        Report thriving = grazers.start().step(1000).report();
        for (PrimordiaSetup other : List.of(grazers.founders(1), grazers.genomes(Genome.stock("toxic")))) {
            Primordia pool = other.start().step(1000);
            assertThatThrownBy(() -> pool.report(thriving)).hasMessageContaining("another pool");
        }
    }

    @Test
    void aReportCountsFromTheEarlierOneAndNamesWhatIsWrong() {
        Primordia pool = Primordia.preset("calm")
                .genomes(Genome.stock("grazer"), Genome.of("Stone", 3))
                .founders(20)
                .start()
                .step(1000);
        Report first = pool.report();
        assertThat(first.notes())
                .anyMatch(note -> note.contains("(Stone) has no mouth"))
                .anyMatch(note -> note.contains("no thrust"))
                .anyMatch(note -> note.contains("never divide"));
        double births = pool.measure("births");
        Report second = pool.step(1500).report(first);
        assertThat((double) second.accounts().get(0).tally().count(Entry.BORN))
                .isEqualTo(pool.measure("births") - births);
        assertThat(second.accounts().get(1).meanAgeAtDeath()).isCloseTo(9 / 0.0045, within(2.0));
    }
}
