package animalcule.pps;

import static animalcule.pps.Worlds.SOUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import animalcule.render.Picture;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

class CensusTest {
    @Test
    void colorsAndStructuresAgreeWithBruteForce() {
        Pps pps = Pps.preset("crowded-soup").world(120, 90).start().step(3000);
        Oracle oracle = new Oracle(pps);
        List<String> colors = IntStream.range(0, pps.count())
                .mapToObj(i -> color(
                        oracle.sense(i, 5).neighbors(), oracle.sense(i, 1.3).neighbors()))
                .toList();
        assertThat(colors).contains("green", "brown", "blue", "yellow", "magenta");
        assertThat(pps.particleDetails().stringColumn("color").asList()).isEqualTo(colors);
        assertThat(pps.measure("spores_by_color")).isEqualTo(Collections.frequency(colors, "magenta") / 18.0);
        assertThat(pps.measure("cells_by_color"))
                .isEqualTo((Collections.frequency(colors, "blue") + Collections.frequency(colors, "yellow")) / 48.0);

        int[] group = IntStream.range(0, pps.count()).toArray();
        int[] crowded = IntStream.range(0, pps.count())
                .filter(i -> !colors.get(i).equals("green"))
                .toArray();
        for (int i : crowded) {
            for (int j : crowded) {
                if (group[i] != group[j] && Math.hypot(oracle.dx(i, oracle.x[j]), oracle.dy(i, oracle.y[j])) < 3) {
                    int joined = group[j];
                    int into = group[i];
                    Arrays.setAll(group, k -> group[k] == joined ? into : group[k]);
                }
            }
        }
        List<Integer> sizes = Arrays.stream(crowded)
                .boxed()
                .collect(Collectors.groupingBy(i -> group[i], Collectors.summingInt(i -> 1)))
                .values()
                .stream()
                .filter(size -> size >= 8)
                .toList();
        Table structures = pps.structures();
        assertThat(structures.intColumn("size").asList()).containsExactlyInAnyOrderElementsOf(sizes);
        assertThat(pps.measure("cells")).isPositive().isEqualTo((double)
                sizes.stream().filter(size -> size >= 23).count());
        assertThat(pps.measure("spores")).isPositive().isEqualTo((double)
                sizes.stream().filter(size -> size < 23).count());
        structures.forEach(row -> assertThat(Stream.of("brown", "blue", "yellow", "magenta")
                        .mapToInt(row::getInt)
                        .sum())
                .isEqualTo(row.getInt("size")));
    }

    @ParameterizedTest
    @CsvSource({"203,151", "200,20", "20,200"})
    void aCellIsTheSameWhereverItLies(double width, double height) {
        PpsSetup empty = SOUP.world(width, height).empty();
        Pps centered = empty.center("cell").start();
        for (double shift = -8; shift <= 8; shift += 0.7) {
            Pps slid = empty.start().paste(Patch.of(Stock.CELL), shift, 0.6 * shift);
            assertThat(slid.stats()).isEqualTo(centered.stats());
            Table found = slid.structures();
            assertThat(found.intColumn("size").asList()).containsExactly(41);
            assertThat(Math.IEEEremainder(found.doubleColumn("x").getDouble(0) - shift, width))
                    .isCloseTo(0, within(1e-3));
            assertThat(Math.IEEEremainder(found.doubleColumn("y").getDouble(0) - 0.6 * shift, height))
                    .isCloseTo(0, within(1e-3));
            assertThat(found.doubleColumn("radius").getDouble(0))
                    .isCloseTo(Patch.of(Stock.CELL).radius() - 1, within(1e-3));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0,0,0,green",
        "1,0,0,green",
        "13,0,0,green",
        "14,0,1,brown",
        "16,0,1,brown",
        "17,0,1,magenta",
        "22,0,1,magenta",
        "23,1,0,magenta",
        "3000,1,0,magenta"
    })
    void particlesAtOnePoint(int count, int cells, int spores, String color) {
        Pps pps = SOUP.empty().start().add(0, 0, 0, count);
        assertThat(pps.stats())
                .containsEntry("cells", (long) cells)
                .containsEntry("spores", (long) spores)
                .containsEntry(color, (long) count);
        assertThat(pps.structures().rowCount()).isEqualTo(cells + spores);
        assertThat(pps.step(3).stats().values()).allMatch(value -> Double.isFinite(value.doubleValue()));
        assertThat(pps.particles().numberColumn("x").asDoubleArray())
                .hasSize(count)
                .doesNotContain(Double.NaN);
        assertThat(Picture.of(pps).outlines().panel().withWords().getWidth()).isEqualTo(800);
    }

    @ParameterizedTest
    @ValueSource(ints = {65_535, 65_536})
    void neighborCountsDoNotOverflowSixteenBits(int count) {
        assertThat(SOUP.empty().start().add(50, 50, 2, count).measure("mean_neighbors"))
                .isEqualTo(count - 1);
    }

    private static String color(int neighbors, int close) {
        return close > 15
                ? "magenta"
                : neighbors > 35 ? "yellow" : neighbors > 15 ? "blue" : neighbors >= 13 ? "brown" : "green";
    }
}
