package animalcule.studies;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.primordia.Primordia;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;

class PrimordiaChapterTest {
    /** Half of the scorecard's seeds, in the worlds with the least spread. */
    @ParameterizedTest
    @ValueSource(strings = {"drift", "bloom"})
    void thePoolAgreesWithTheOriginal(String world) {
        Table runs = PrimordiaTrials.reference(world).seeds(10).run();
        PrimordiaChapter.Reference reference = PrimordiaChapter.REFERENCES.stream()
                .filter(each -> each.world().equals(world))
                .findFirst()
                .orElseThrow();
        assertThat(IntStream.range(0, 3).mapToObj(quantity -> reference.gap(quantity, runs)))
                .allMatch(gap -> Math.abs(gap) <= 3);
    }

    @Test
    void theGapIsInStandardErrorsOfBothSamples() {
        PrimordiaChapter.Reference reference = new PrimordiaChapter.Reference("", 4, List.of(10, 6));
        assertThat(reference.gap(0, Table.create(DoubleColumn.create("births", 16, 24))))
                .isEqualTo(2);
    }

    @Test
    void descendantsOutbreedTheirAncestors() {
        Primordia pool = Primordia.preset("drift").start();
        assertThat(PrimordiaTrials.againstAncestors(pool)).isBetween(0.35, 0.65);
        assertThat(PrimordiaTrials.againstAncestors(pool.step(10_000))).isGreaterThan(0.65);
    }
}
