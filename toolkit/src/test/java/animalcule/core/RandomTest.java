package animalcule.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RandomTest {
    @Test
    void pcg32GivesTheReferenceImplementationsNumbers() {
        // The first outputs of pcg32-demo, which seeds with (42, 54).
        Pcg32 random = new Pcg32(42, 54);
        assertThat(IntStream.generate(random::nextInt).limit(6))
                .containsExactly(0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e);
    }

    @Test
    void boundedNumbersAreUnbiased() {
        // Without rejection, a quarter of these would leave a remainder of 2, and not a third.
        Pcg32 random = new Pcg32(1, 1);
        long twos = IntStream.generate(() -> random.nextInt(3 << 29))
                .limit(90_000)
                .filter(value -> value % 3 == 2)
                .count();
        assertThat(twos).isCloseTo(30_000, within(700L));
    }

    @Test
    void gaussiansAreStandardAndUnrelatedBetweenStepsAndIds() {
        int count = 200_000;
        IntFunction<double[]> atStep = step -> IntStream.range(0, count)
                .mapToDouble(id -> CounterRandom.gaussian(CounterRandom.derive(CounterRandom.derive(9, step), id)))
                .toArray();
        double[] now = atStep.apply(0);
        double[] next = atStep.apply(1);
        assertThat(Arrays.stream(now).average().orElseThrow()).isCloseTo(0, within(0.01));
        assertThat(Arrays.stream(now).map(z -> z * z).average().orElseThrow()).isCloseTo(1, within(0.015));
        assertThat(Arrays.stream(now).filter(z -> Math.abs(z) > 1.96).count()).isCloseTo(10_000, within(450L));
        assertThat(IntStream.range(0, count)
                        .mapToDouble(i -> now[i] * next[i])
                        .average()
                        .orElseThrow())
                .isCloseTo(0, within(0.01));
        assertThat(IntStream.range(1, count)
                        .mapToDouble(i -> now[i] * now[i - 1])
                        .average()
                        .orElseThrow())
                .isCloseTo(0, within(0.01));
    }
}
