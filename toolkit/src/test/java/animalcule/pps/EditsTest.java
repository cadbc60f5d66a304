package animalcule.pps;

import static animalcule.pps.Worlds.SOUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import animalcule.core.BadInputException;
import animalcule.experiment.Sweep;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class EditsTest {
    @Test
    void particlesKeepTheirIdsAndIdsAreNotReused() {
        Pps pps = SOUP.start().step(10);
        Oracle before = new Oracle(pps);
        List<Integer> outside = IntStream.range(0, 2400)
                .filter(i -> Math.hypot(before.dx(i, 199), before.dy(i, 1)) > 20)
                .boxed()
                .toList();
        Table after = pps.erase(199, 1, 20).step().particleDetails();
        assertThat(after.intColumn("id").asList()).hasSizeLessThan(2350).isEqualTo(outside);
        after.forEach(row -> assertThat(Math.hypot(
                        before.dx(row.getInt("id"), row.getFloat("x")), before.dy(row.getInt("id"), row.getFloat("y"))))
                .isCloseTo(0.67, within(1e-4)));
        assertThat(pps.erase(0, 0, 1000)
                        .add(1, 2, 3)
                        .particleDetails()
                        .intColumn("id")
                        .asList())
                .containsExactly(2400);
    }

    @Test
    void addedParticlesFillTheDiskEvenlyAndDifferEachTime() {
        Oracle added = new Oracle(SOUP.empty().start().add(0, 0, 10, 2000).add(0, 0, 10, 2000));
        double[] distances = IntStream.range(0, 4000)
                .mapToDouble(i -> Math.hypot(added.dx(i, 0), added.dy(i, 0)))
                .toArray();
        assertThat(Arrays.stream(distances).max().orElseThrow()).isBetween(9.9, 10.001);
        assertThat(Arrays.stream(distances).filter(distance -> distance < 5).count())
                .isCloseTo(1000, within(110L));
        assertThat(added.x[0]).isNotEqualTo(added.x[2000]);
    }

    @Test
    void aPatchCopiedAcrossAnEdgeIsPastedWholeOverClearedGround() {
        Patch patch = SOUP.empty()
                .start()
                .add(199, 1, 30)
                .add(2, 148, 60)
                .add(50, 50, 0)
                .copyPatch(0, 0, 5);
        Table pasted = SOUP.empty()
                .start()
                .add(101, 71, 0)
                .add(106, 70, 10)
                .paste(patch, 100, 70)
                .particles();
        assertThat(pasted.numberColumn("x").asDoubleArray()).containsExactly(106, 99, 102);
        assertThat(pasted.numberColumn("y").asDoubleArray()).containsExactly(70, 71, 68);
        assertThat(pasted.numberColumn("heading").asDoubleArray()).containsExactly(10, 30, 60);
    }

    @Test
    void aDroppedCellIsTurnedAsAWhole() {
        Pps upright = SOUP.empty().center("cell").start();
        Pps dropped = SOUP.empty().start().dropCell(100, 75);
        assertThat(dropped.state().floats().get("x"))
                .hasSize(41)
                .isNotEqualTo(upright.state().floats().get("x"));
        assertThat(dropped.step(3).particleDetails().intColumn("neighbors").asList())
                .isEqualTo(
                        upright.step(3).particleDetails().intColumn("neighbors").asList());
    }

    @Test
    void aRefusedEditChangesNothing() {
        Pps pps = SOUP.start();
        String hash = pps.hash();
        assertThatThrownBy(() -> pps.erase(0, 0, -1)).hasMessageContaining("radius");
        assertThatThrownBy(() -> pps.dropCell(Double.NaN, 0)).hasMessageContaining("finite");
        assertThatThrownBy(() -> pps.add(0, 0, Double.NaN)).hasMessageContaining("heading");
        assertThatThrownBy(() -> pps.add(0, 0, 1, Integer.MAX_VALUE)).hasMessageContaining("memory");
        assertThat(pps.hash()).isEqualTo(hash);
    }

    @Test
    void aTableIsWrappedIntoTheWorldAndAGapInItIsRefused() {
        double[] zeros = new double[2];
        Table start = SOUP.particles(Worlds.table(new double[] {-1e-17, 200}, new double[] {-10, 160}, zeros))
                .start()
                .particles();
        assertThat(start.numberColumn("x").asDoubleArray()).containsExactly(0, 0);
        assertThat(start.numberColumn("y").asDoubleArray()).containsExactly(140, 10);
        assertThatThrownBy(() -> SOUP.particles(Worlds.table(zeros, new double[] {1, Double.NaN}, zeros)))
                .hasMessageContaining("y is missing or not finite in row 1");
    }

    @Test
    void aDensityThatWouldPlaceNothingIsRefused() {
        PpsSetup given = SOUP.particles(SOUP.world(9, 9).start().particles());
        for (PpsSetup setup : List.of(SOUP.empty(), SOUP.empty().center("cell"), given)) {
            assertThatThrownBy(() -> setup.density(0.1).seed(2).start())
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("density cannot be set");
            assertThatThrownBy(() ->
                            Sweep.of(setup).vary("density", 0.08, 0.1).steps(1).run())
                    .hasMessageContaining("density cannot be set or varied");
        }
        assertThat(SOUP.density(0.035).empty().center("cell").start().count()).isEqualTo(41);
        assertThat(SOUP.empty().density(0.01).set("layout", "uniform").start().count())
                .isEqualTo(300);
    }
}
