package animalcule.pps;

import static animalcule.pps.Worlds.SOUP;
import static org.assertj.core.api.Assertions.assertThat;

import animalcule.OtherJvm;
import animalcule.StopButton;
import animalcule.cli.Main;
import animalcule.core.Kernel;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ResourcesTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Test
    void tenMillionParticlesFitInAHundredBytesEach() throws Exception {
        assertThat(OtherJvm.run(
                        List.of(OtherJvm.VECTORS, "-Xmx1000000000"),
                        Main.class,
                        "run",
                        "pps",
                        "--set",
                        "width=12500",
                        "--set",
                        "height=10000",
                        "--steps",
                        "2"))
                .contains("\"count\":10000000");
    }

    /** The vector kernel allocates until the JIT has compiled it, so the benchmarks measure that one. */
    @ParameterizedTest
    @EnumSource(Order.class)
    void aStepAllocatesNothing(Order order) {
        Simulation pps = SOUP.world(350, 350)
                .noise(5)
                .set("order", order)
                .start()
                .kernel(Kernel.SCALAR)
                .threads(2)
                .step(100);
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 500; i++) {
            pps.step();
        }
        // The smallest object in each step would make 8,000. The JIT's own bookkeeping adds a little.
        assertThat(THREADS.getCurrentThreadAllocatedBytes() - before).isLessThan(4000);
    }

    @ParameterizedTest
    @EnumSource(Order.class)
    void aStepStoppedHalfwayChangesNothing(Order order) throws Exception {
        Pps clump = SOUP.empty().set("order", order).start().add(0, 0, 1, 400_000);
        String hash = clump.hash();
        long pressAt = System.nanoTime() + 300_000_000;
        assertThat(StopButton.press(() -> clump.kernel(Kernel.SCALAR).step(), () -> System.nanoTime() > pressAt))
                .isInstanceOf(StoppedException.class);
        assertThat(clump.hash()).isEqualTo(hash);
    }
}
