package animalcule.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.core.Torus;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

/** Staged histories: each particle is put where the story needs it, and the real cluster finder looks at them. */
class TrackerTest {
    private static final Torus WORLD = Torus.of(200, 100);
    private static final int PARTICLES = 200;

    private final Tracker tracker = new Tracker(List.of(new Stage("spore", 8), new Stage("cell", 23)), 200);
    private long step;

    /** The particles with ids from {@code from} to just before {@code to}, spread over a disk of radius 3. */
    private record Blob(int from, int to, double x) {}

    private static Blob blob(int from, int to, double x) {
        return new Blob(from, to, x);
    }

    private static Sighting sighting(Blob... blobs) {
        float[] x = new float[PARTICLES];
        float[] y = new float[PARTICLES];
        BitSet placed = new BitSet();
        for (Blob blob : blobs) {
            for (int id = blob.from; id < blob.to; id++) {
                double radius = 3 * Math.sqrt((id - blob.from + 0.5) / (blob.to - blob.from));
                x[id] = WORLD.x().wrap(blob.x + radius * Math.cos(2.4 * id));
                y[id] = WORLD.y().wrap(radius * Math.sin(2.4 * id));
                placed.set(id);
            }
        }
        return new Sighting(
                WORLD, IntStream.range(0, PARTICLES).toArray(), ClusterFinder.find(WORLD, x, y, placed::get, 3, 8));
    }

    private void hold(int steps, Blob... blobs) {
        for (int i = 0; i < steps; i += 10, step += 10) {
            tracker.see(step, sighting(blobs));
        }
    }

    private List<String> events() {
        return tracker.finish().events().stream()
                .map(row -> (row.getLong("step") + " " + row.getString("event") + " " + row.getInt("id") + " "
                                + row.getString("others"))
                        .strip())
                .toList();
    }

    @Test
    void aWholeLifeCycleIsDatedToTheStep() {
        hold(100);
        hold(400, blob(0, 18, 50));
        hold(500, blob(0, 40, 50));
        hold(500, blob(0, 80, 50));
        hold(500, blob(0, 45, 40), blob(45, 80, 60));
        hold(500, blob(0, 30, 40), blob(30, 45, 20), blob(45, 80, 60));
        hold(500, blob(0, 30, 40), blob(30, 45, 20), blob(45, 60, 60));
        hold(500, blob(0, 30, 40), blob(30, 45, 40), blob(45, 60, 60));
        hold(500, blob(0, 45, 40));
        assertThat(events())
                .containsExactly(
                        "100 birth 1",
                        "500 spore to cell 1",
                        "500 growth 1",
                        "1000 growth 1",
                        "1500 division 1 2 3",
                        "2000 spore release 2 4",
                        "2500 cell to spore 3",
                        "3000 merger 4 2",
                        "3500 death 3");
        assertThat(tracker.finish().lifetimes().stream()
                        .map(row -> Tuple.tuple(
                                row.getInt("generation"),
                                row.getString("origin"),
                                row.getLong("lifetime"),
                                row.getString("outcome"),
                                row.getInt("largest_size"))))
                .containsExactly(
                        Tuple.tuple(0, "birth", 1400L, "division", 80),
                        Tuple.tuple(1, "division", 2490L, "alive", 45),
                        Tuple.tuple(1, "division", 2000L, "death", 35),
                        Tuple.tuple(2, "spore release", 1000L, "merger", 15));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 190, 3000})
    void cellsThatTouchAndPartAreTheSameTwo(int steps) {
        hold(300, blob(0, 40, 40), blob(40, 75, 60));
        assertThat(sighting(blob(0, 40, 47), blob(40, 75, 53)).clusters()).hasSize(1);
        hold(steps, blob(0, 40, 47), blob(40, 75, 53));
        hold(300, blob(0, 40, 60), blob(40, 75, 40));
        assertThat(events()).isEmpty();
        assertThat(tracker.finish().sizes().stream()
                        .map(row -> row.getInt("id") + ":" + row.getInt("size"))
                        .distinct())
                .containsExactly("1:40", "2:35");
    }

    @Test
    void cellsThatPassThroughEachOtherDoNotMerge() {
        hold(300, blob(0, 40, 40), blob(40, 75, 60));
        hold(150, blob(0, 40, 50), blob(40, 75, 50));
        hold(300, blob(0, 40, 60), blob(40, 75, 40));
        assertThat(events()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"22, 23, 10", "22, 23, 600", "23, 22, 600", "20, 24, 100", "25, 21, 190", "8, 7, 100"})
    void aSizeThatFlickersAroundAThresholdIsNoEvent(int usual, int other, int dwell) {
        hold(300, blob(0, usual, 50));
        for (int i = 0; i < 10; i++) {
            hold(dwell, blob(0, other, 50));
            hold(dwell, blob(0, usual, 50));
        }
        assertThat(events()).isEmpty();
        assertThat(tracker.finish().lifetimes().rowCount()).isEqualTo(1);
    }

    @Test
    void aClusterThatNeverLastsIsNeverBorn() {
        for (int i = 0; i < 20; i++) {
            hold(100, blob(0, 7, 50));
            hold(150, blob(0, 8, 50));
        }
        assertThat(tracker.finish().lifetimes().rowCount()).isZero();
    }

    @Test
    void aCellThatComesApartForAMomentIsWholeThroughout() {
        hold(300, blob(0, 40, 50));
        for (int i = 0; i < 10; i++) {
            hold(150, blob(0, 21, 45), blob(21, 40, 55));
            hold(10, blob(0, 40, 50));
        }
        assertThat(events()).isEmpty();
        History history = tracker.finish();
        assertThat(history.sizes().intColumn("size").asList()).containsOnly(40);
        int[] owners = history.owners(350, sighting(blob(0, 21, 45), blob(21, 40, 55)));
        assertThat(Arrays.copyOf(owners, 40)).containsOnly(1);
        assertThat(Arrays.copyOfRange(owners, 40, PARTICLES)).containsOnly(0);
    }

    @Test
    void aCellOutlastsAllOfItsParticlesAndCrossesTheEdge() {
        for (int first = 0; first < 160; first += 2) {
            hold(10, blob(first, first + 40, 150 + first));
        }
        assertThat(events()).isEmpty();
        assertThat(tracker.finish().lifetimes().stringColumn("outcome").asList())
                .containsExactly("alive");
    }

    @Test
    void aDivisionIntoThreeHasOneMother() {
        hold(300, blob(0, 90, 50));
        hold(300, blob(0, 35, 30), blob(35, 65, 50), blob(65, 90, 70));
        assertThat(events()).containsExactly("300 division 1 2 3 4");
    }

    @Test
    void aNewDaughterThatBrushesAStrangerKeepsHerMother() {
        hold(300, blob(0, 70, 50), blob(100, 150, 80));
        hold(50, blob(0, 40, 50), blob(40, 70, 65), blob(100, 150, 80));
        hold(50, blob(0, 40, 50), blob(40, 70, 74), blob(100, 150, 80));
        hold(300, blob(0, 40, 50), blob(40, 70, 65), blob(100, 150, 80));
        assertThat(events()).containsExactly("300 division 1 3 4");
    }

    @Test
    void theParentIsThePartThatStaysACell() {
        hold(300, blob(0, 37, 50));
        hold(20, blob(0, 19, 40), blob(19, 37, 60));
        hold(500, blob(0, 19, 40), blob(19, 55, 60));
        assertThat(events()).containsExactly("300 spore release 1 2");
        assertThat(tracker.finish().lifetimes().intColumn("largest_size").asList())
                .containsExactly(37, 19);
    }

    @Test
    void aCellThatFallsIntoTwoSporesReleasesOneAndBecomesTheOther() {
        hold(300, blob(0, 32, 50));
        hold(500, blob(0, 18, 40), blob(18, 32, 60));
        assertThat(events()).containsExactly("300 spore release 1 2", "300 cell to spore 1");
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyHistoryAddsUp(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int scene = 0; scene < 80; scene++) {
            int[] cuts = random.ints(6, 0, PARTICLES).sorted().toArray();
            hold(
                    10 + random.nextInt(300),
                    IntStream.range(0, 5)
                            .filter(i -> random.nextInt(6) > 0)
                            .mapToObj(i -> blob(cuts[i], cuts[i + 1], 6 * random.nextInt(12)))
                            .toArray(Blob[]::new));
        }
        History history = tracker.finish();
        Table lives = history.lifetimes();
        assertThat(lives.rowCount()).isGreaterThan(5);
        for (Phylogeny.Taxon taxon : history.phylogeny().taxa()) {
            assertThat(taxon.end().orElse(step)).isGreaterThanOrEqualTo(taxon.origin());
            taxon.parent().ifPresent(id -> {
                Phylogeny.Taxon parent = history.phylogeny().taxon(id);
                assertThat(taxon.origin())
                        .isBetween(parent.origin(), parent.end().orElse(step));
            });
        }
        for (Row event : history.events()) {
            Phylogeny.Taxon taxon = history.phylogeny().taxon(event.getInt("id"));
            assertThat(event.getLong("step"))
                    .isBetween(taxon.origin(), taxon.end().orElse(step));
        }
        assertThat(history.events()
                        .stringColumn("event")
                        .isIn("division", "merger", "death")
                        .size())
                .isEqualTo(lives.stringColumn("outcome").isNotEqualTo("alive").size());
    }
}
