package animalcule.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @Test
    void everyPartRunsOnceEvenWithSeveralCallers() {
        IntStream.range(0, 4).parallel().forEach(caller -> {
            AtomicIntegerArray calls = new AtomicIntegerArray(7);
            for (int round = 0; round < 5000; round++) {
                Workers.run(7, calls::incrementAndGet);
                for (int part = 0; part < 7; part++) {
                    assertThat(calls.get(part)).isEqualTo(round + 1);
                }
            }
        });
    }

    @Test
    void aFailureReachesTheCallerAndTheWorkersGoOn() {
        assertThatThrownBy(() -> Workers.run(4, part -> {
                    if (part == 0) {
                        throw new IllegalStateException("part 0");
                    }
                }))
                .hasMessage("part 0");
        AtomicInteger sum = new AtomicInteger();
        Workers.run(4, sum::addAndGet);
        assertThat(sum).hasValue(6);
    }
}
