package animalcule.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import animalcule.core.Torus;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpacingTest {
    @ParameterizedTest
    @CsvSource({"12, 12, 40, 1", "203, 151, 900, 0.2", "200, 20, 500, 1", "20, 200, 2, 1", "30, 30, 50, 0"})
    void agreesWithBruteForce(int width, int height, int count, double filled) {
        SplittableRandom random = new SplittableRandom(count);
        float[] x = new float[count];
        float[] y = new float[count];
        for (int i = 0; i < count; i++) {
            x[i] = (float) (random.nextDouble() * width * filled);
            y[i] = (float) (random.nextDouble() * height * filled);
        }
        Torus torus = Torus.of(width, height);
        double[] nearest = IntStream.range(0, count)
                .mapToDouble(i -> IntStream.range(0, count)
                        .filter(j -> j != i)
                        .mapToDouble(j -> distance(x[i] - x[j], y[i] - y[j], torus))
                        .min()
                        .orElseThrow())
                .toArray();
        assertThat(Spacing.nearest(torus, x, y)).containsExactly(nearest, within(1e-4));
        long crowded = IntStream.range(0, width * height)
                .filter(point -> {
                    int row = point / width;
                    return IntStream.range(0, count)
                                    .filter(i -> distance(x[i] - point % width, y[i] - row, torus) < 5)
                                    .count()
                            > 14;
                })
                .count();
        assertThat(Spacing.crowdedShare(torus, x, y, 5, 14)).isEqualTo((double) crowded / (width * height));
    }

    @Test
    void aLoneParticleHasNoNeighbor() {
        assertThat(Spacing.nearest(Torus.of(9, 9), new float[1], new float[1])[0])
                .isNaN();
        assertThat(Spacing.nearest(Torus.of(9, 9), new float[0], new float[0])).isEmpty();
    }

    private static double distance(double dx, double dy, Torus torus) {
        return Math.hypot(Math.IEEEremainder(dx, torus.width()), Math.IEEEremainder(dy, torus.height()));
    }
}
