package animalcule.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressTest {
    @ParameterizedTest
    @CsvSource({"2,6 s", "100,5 min", "6000,5 h"})
    void tellsTheTimeLeft(double secondsSoFar, String left) {
        assertThat(Progress.describe("Stepping", 1000, 4000, secondsSoFar))
                .isEqualTo("Stepping: 1,000 of 4,000, " + left + " left");
    }
}
