package animalcule.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.core.Kernel;
import animalcule.core.Pcg32;
import animalcule.core.Torus;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkKernelTest {
    private static final int COUNT = 101;

    /** The points lie on a lattice of tenths, so that many are a rounding away from the link's length. */
    @ParameterizedTest
    @ValueSource(floats = {0.1f, 0.5f, 1, 5})
    void theTwinsGiveTheSameBitsUpToTheLastSlot(float link) {
        Torus torus = Torus.of(2.3, 0.9);
        Pcg32 random = new Pcg32(1, 0);
        float[] x = new float[COUNT];
        float[] y = new float[COUNT];
        for (int i = 0; i < COUNT; i++) {
            x[i] = random.nextInt(23) / 10f;
            y[i] = random.nextInt(9) / 10f;
        }
        SortedPoints points =
                new SortedPoints(torus, x, y, IntStream.range(0, COUNT).toArray(), link);
        LinkKernel vector = LinkKernel.of(Kernel.VECTOR);
        LinkKernel scalar = LinkKernel.of(Kernel.SCALAR);
        SlotSet slots = new SlotSet(COUNT);
        int links = 0;
        for (int i = 0; i < COUNT; i++) {
            for (int from = 0; from < COUNT; from++) {
                long among = slots.run(from, Math.min(SlotSet.LONGEST_RUN, COUNT - from));
                long linked = scalar.linked(torus, points, from, among, x[i], y[i], link * link);
                assertThat(vector.linked(torus, points, from, among, x[i], y[i], link * link))
                        .isEqualTo(linked);
                links += Long.bitCount(linked);
            }
            slots.remove(random.nextInt(COUNT));
        }
        assertThat(links).isGreaterThan(COUNT);
    }
}
