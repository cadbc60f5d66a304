package animalcule.pps;

import static animalcule.pps.Worlds.SOUP;
import static org.assertj.core.api.Assertions.assertThat;

import animalcule.OtherJvm;
import animalcule.core.Kernel;
import animalcule.core.Simulation;
import animalcule.render.Picture;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SameBitsTest {
    private static final List<String> GOLDEN = List.of(
            "b47f6c480d9798af29101161432fb852181a84d5a376b261c52580ee189374ec",
            "034751f61732971a89fc5bb0d601739aee52b881fd23ff3047c3a3d351793322",
            "65962d617fd5c17671eb990830370ce80e1c41423725610d928fa27e0f0b7199",
            "325466d2e363ab91016aa86e45e55167e280ca1516c9bae430d0054484b981c5");

    /** Prints the kernel, and the hashes of the golden runs. */
    static final class GoldenRuns {
        private GoldenRuns() {}

        public static void main(String[] arguments) {
            System.out.print(Kernel.fastest() + " " + hashes());
        }

        static List<String> hashes() {
            return Stream.of(
                            SOUP.seed(7).start(),
                            SOUP.world(70, 50).order("random").noise(10).start(),
                            SOUP.world(333.3, 201).noise(30).seed(-5).start(),
                            Pps.preset("a-cell-divides")
                                    .start()
                                    .dropCell(1, 1)
                                    .add(40, 5, 3, 9)
                                    .erase(70, 30, 6))
                    .map(pps -> pps.step(300).hash())
                    .toList();
        }
    }

    @Test
    void goldenHashes() {
        assertThat(Kernel.fastest()).isEqualTo(Kernel.VECTOR);
        assertThat(PpsKernel.of(Kernel.VECTOR).lanes()).isGreaterThan(1);
        assertThat(GoldenRuns.hashes()).isEqualTo(GOLDEN);
    }

    @Test
    void goldenHashesOnNarrowVectors() throws Exception {
        assertThat(OtherJvm.run(List.of(OtherJvm.VECTORS, "-XX:MaxVectorSize=16"), GoldenRuns.class))
                .isEqualTo("VECTOR " + GOLDEN);
    }

    @Test
    void goldenHashesOnWideVectors() throws Exception {
        // Where the CPU lacks them, the Vector API emulates 512 bits.
        assertThat(OtherJvm.run(List.of(OtherJvm.VECTORS, "-Danimalcule.vectorBits=512"), GoldenRuns.class))
                .isEqualTo("VECTOR " + GOLDEN);
    }

    @Test
    void goldenHashesWithoutTheVectorModule() throws Exception {
        assertThat(OtherJvm.run(List.of(), GoldenRuns.class)).isEqualTo("SCALAR " + GOLDEN);
    }

    @ParameterizedTest
    @MethodSource("animalcule.pps.Worlds#awkward")
    void theTwinsAgreeInAwkwardWorlds(PpsSetup setup) {
        assertTwinsAgree(setup.noise(5), 40);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 7, 8, 9, 15, 16, 17, 33, 2047, 2048, 2049, 4097})
    void theTwinsAgreeAtAwkwardCounts(int count) {
        assertTwinsAgree(SOUP.world(100, 100).density(count / 1e4), 10);
    }

    @Test
    void theTwinsAgreeOnALatticeFullOfTies() {
        double[] x = IntStream.range(0, 900).mapToDouble(i -> i % 30).toArray();
        double[] y = IntStream.range(0, 900).map(i -> i / 30).asDoubleStream().toArray();
        double[] heading = IntStream.range(0, 900).mapToDouble(i -> i % 7 * 90).toArray();
        assertTwinsAgree(
                SOUP.world(30, 30)
                        .particles(Worlds.table(x, y, heading))
                        .speed(1)
                        .alpha(90)
                        .beta(90),
                10);
    }

    @Test
    void anyNumberOfThreadsGivesOneHash() {
        for (PpsSetup setup : List.of(
                SOUP.world(700, 700).noise(10),
                SOUP.world(20_000, 12),
                SOUP.world(500, 500).speed(300),
                SOUP.world(500, 500).disk(150))) {
            assertThat(IntStream.of(1, 2, 3, 8)
                            .mapToObj(threads ->
                                    setup.start().threads(threads).step(15).hash())
                            .distinct())
                    .hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"synchronous,5", "random,5", "synchronous,1", "random,1"})
    void watchingChangesNothing(String order, double radius) {
        PpsSetup setup = SOUP.world(60, 60).density(0.3).noise(30).order(order).radius(radius);
        Pps watched = setup.start();
        for (int i = 0; i < 10; i++) {
            assertThat(Picture.ofUnchanging(watched.step(5)).outlines().image().getWidth())
                    .isEqualTo(600);
            assertThat(watched.stats()).containsKey("cells");
        }
        assertThat(watched.hash()).isEqualTo(setup.start().step(50).hash());
    }

    private static void assertTwinsAgree(PpsSetup setup, int steps) {
        for (Order order : Order.values()) {
            Simulation vector =
                    setup.set("order", order).start().kernel(Kernel.VECTOR).step(steps);
            Simulation scalar =
                    setup.set("order", order).start().kernel(Kernel.SCALAR).step(steps);
            assertThat(vector.hash()).isEqualTo(scalar.hash());
            assertThat(vector.stats()).isEqualTo(scalar.stats());
        }
    }
}
