package animalcule.notebook.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AudienceTest {
    private static final long MILLI = 1_000_000;

    private final Audience audience = new Audience();

    /** A link that takes so long to carry each frame, and so long to answer. Returns how late each frame was shown. */
    private List<Long> stream(long carryMillis, long roundTripMillis) {
        record Flight(long frame, long arrives) {}
        Deque<Flight> flights = new ArrayDeque<>();
        List<Long> lags = new ArrayList<>();
        audience.join("page");
        long free = 0;
        for (long now = 0; now < 60_000; now += 30) {
            while (!flights.isEmpty() && flights.peek().arrives + roundTripMillis <= now) {
                audience.confirm("page", flights.remove().frame, 0, now * MILLI);
            }
            if (audience.hasRoom(now * MILLI)) {
                free = Math.max(free, now) + carryMillis;
                flights.add(new Flight(lags.size(), free));
                audience.sent(lags.size(), now * MILLI);
                lags.add(free - now);
            }
        }
        return lags;
    }

    @Test
    void aDistantPageGetsEveryFrame() {
        assertThat(stream(1, 300).size()).isGreaterThan(1900);
    }

    @ParameterizedTest
    @ValueSource(longs = {60, 250, 3000})
    void aSlowLinkGetsFewerFramesAndNoQueue(long carryMillis) {
        List<Long> lags = stream(carryMillis, 50);
        assertThat((double) lags.size()).isGreaterThan(0.6 * 60_000 / (double) carryMillis);
        assertThat(Collections.max(lags)).isLessThanOrEqualTo(2 * carryMillis + 250);
    }

    @Test
    void aSilentPageNeitherCountsNorHoldsUpAnother() {
        audience.join("closed");
        audience.sent(1, 0);
        assertThat(audience.hasRoom(MILLI)).isFalse();
        assertThat(audience.isWatching(3000 * MILLI)).isFalse();
        audience.join("open");
        assertThat(audience.hasRoom(3000 * MILLI)).isTrue();
    }
}
