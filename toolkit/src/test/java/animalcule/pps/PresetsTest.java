package animalcule.pps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each preset must show its own kind of world, and not only from its default seed. */
class PresetsTest {
    private static Stream<Pps> grown(String preset, int steps) {
        return LongStream.of(101, 102, 103)
                .mapToObj(seed -> Pps.preset(preset).seed(seed).start().step(steps));
    }

    private static double share(Pps pps, String color) {
        return pps.measure(color) / pps.count();
    }

    @Test
    void aFedCellDividesAndAHungryOneDwindles() {
        assertThat(grown("a-cell-divides", 10_000)).allMatch(pps -> pps.measure("cells") >= 2);
        assertThat(grown("not-enough-food", 10_000))
                .allMatch(pps -> pps.measure("cells") == 0 && pps.measure("spores") >= 1);
    }

    @Test
    void cellsAriseFromABangFromACrowdAndDespiteNoise() {
        assertThat(grown("big-bang", 0)).allMatch(pps -> share(pps, "yellow") > 0.9);
        assertThat(grown("big-bang", 8000)).allMatch(pps -> pps.measure("cells") >= 5 && share(pps, "yellow") < 0.1);
        assertThat(grown("crowded-soup", 1000)).allMatch(pps -> pps.measure("cells") >= 30);
        assertThat(grown("noisy-world", 5000)).anyMatch(pps -> pps.measure("cells") >= 5);
    }

    @Test
    void otherAnglesGiveOtherWorlds() {
        assertThat(grown("yellow-rings", 5000)).allMatch(pps -> share(pps, "yellow") > 0.4);
        assertThat(grown("cells-with-a-nucleus", 15_000))
                .allMatch(pps -> pps.measure("yellow") > 50 && share(pps, "green") > 0.1);
        assertThat(grown("merging-droplets", 10_000))
                .allMatch(pps -> share(pps, "blue") > 0.7 && pps.measure("cells") < 15);
        assertThat(grown("bubbles", 5000)).allMatch(pps -> share(pps, "blue") > 0.4 && pps.measure("cells") > 15);
        assertThat(grown("a-swarm-of-spores", 3000))
                .allMatch(pps -> pps.structures().rowCount() > 70 && pps.measure("magenta") > 300);
        assertThat(grown("liquid", 5000)).allMatch(pps -> share(pps, "green") > 0.6);
    }
}
