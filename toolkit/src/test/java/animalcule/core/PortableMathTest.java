package animalcule.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Floats;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PortableMathTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void sineAndCosineAgreeWithStrictMath() {
        double worst = random.ints(200_000)
                .mapToDouble(angle -> Math.max(
                        Math.abs(Angles.sin(angle) - StrictMath.sin(angle * Math.PI / 0x1p31)),
                        Math.abs(Angles.cos(angle) - StrictMath.cos(angle * Math.PI / 0x1p31))))
                .max()
                .orElseThrow();
        assertThat(worst).isLessThan(2e-7);
    }

    @ParameterizedTest
    @CsvSource({"0,1,0", "90,0,1", "180,-1,0", "270,0,-1", "-90,0,-1", "3600000090,0,1"})
    void rightAnglesAreExact(double degrees, float cos, float sin) {
        int angle = Angles.fromDegrees(degrees);
        assertThat(new float[] {Angles.cos(angle), Angles.sin(angle)}).containsExactly(cos, sin);
    }

    @Test
    void anglesSurviveDegrees() {
        IntStream.concat(random.ints(50_000), IntStream.of(0, -1, 1, Integer.MIN_VALUE))
                .forEach(angle -> {
                    assertThat(Angles.toDegrees(angle))
                            .isGreaterThanOrEqualTo(0)
                            .isLessThan(360);
                    assertThat(Angles.fromDegrees(Angles.toDegrees(angle))).isEqualTo(angle);
                });
        assertThat(Angles.toDegrees(Angles.fromDegrees(17.3))).isEqualTo(17.3);
    }

    @Test
    void logAgreesWithStrictMath() {
        random.doubles(50_000, -25, 5)
                .map(StrictMath::exp)
                .forEach(value -> assertThat(PortableMath.log(value)).isCloseTo(StrictMath.log(value), within(1e-9)));
        assertThat(PortableMath.log(1)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"-1e-17,0", "200,0", "-0.0,0", "199.999999999,0", "-1,199", "601.5,1.5", "2e300,0"})
    void coordinatesWrapIntoTheWorld(double given, float expected) {
        float wrapped = new Axis(200).wrap(given);
        assertThat(wrapped).isGreaterThanOrEqualTo(0f).isLessThan(200f);
        if (given < 1e300) {
            assertThat(Float.floatToRawIntBits(wrapped)).isEqualTo(Float.floatToRawIntBits(expected));
        }
    }

    @Test
    void tanhIsWithinItsBoundAndNeverPassesOne() {
        float[] values = Floats.toArray(IntStream.rangeClosed(-100_000, 100_000)
                .mapToObj(i -> i / 5000f)
                .toList());
        float[] results = values.clone();
        PortableMath.tanh(results, results.length);
        assertThat(IntStream.range(0, values.length)
                        .allMatch(i -> Math.abs(results[i] - Math.tanh(values[i])) < 1e-5 && Math.abs(results[i]) <= 1))
                .isTrue();
    }
}
