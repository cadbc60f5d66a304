package animalcule.experiment;

import static animalcule.notebook.Lab.every;
import static animalcule.notebook.Lab.measure;
import static animalcule.notebook.Lab.observe;
import static animalcule.notebook.Lab.only;
import static animalcule.notebook.Lab.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.StopButton;
import animalcule.pps.Pps;
import animalcule.pps.PpsSetup;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class RecorderTest {
    private static final PpsSetup SMALL = Pps.preset("a-cell-divides");

    private final Pps pps = SMALL.start();

    @Test
    void rowsCarryTrueStepsAndNoneComesTwice() {
        Table both = observe(pps, 100, every(7)).append(observe(pps, 50, every(7)));
        assertThat(both.longColumn("step").asList())
                .hasSize(21)
                .startsWith(7L, 14L)
                .containsSequence(98L, 107L)
                .endsWith(149L)
                .doesNotHaveDuplicates();
        assertThat(pps.hash()).isEqualTo(SMALL.start().step(150).hash());
        assertThat(both.doubleColumn("mean_neighbors").getDouble(14))
                .isEqualTo(SMALL.start().step(107).measure("mean_neighbors"));
    }

    @Test
    void takesOwnMeasurementsAndEndsOnACondition() {
        Table table = observe(
                pps,
                50_000,
                every(50),
                only("cells"),
                measure("largest", world -> world.structures().intColumn("size").max()),
                until(world -> world.measure("cells") > 1));
        assertThat(table.columnNames()).containsExactly("step", "cells", "largest");
        assertThat(table.intColumn("cells").isGreaterThan(1).toArray()).containsExactly(table.rowCount() - 1);
        assertThat(pps.steps()).isEqualTo(50L * table.rowCount());
        assertThat(table.doubleColumn("largest").getDouble(0)).isBetween(35.0, 50.0);
    }

    @Test
    void mistakesAreRefusedBeforeAnyStep() {
        assertThatThrownBy(() -> observe(pps, 10, only("cels"))).hasMessageContaining("Did you mean cells?");
        assertThatThrownBy(() -> observe(pps, 10, every(0))).hasMessageContaining("every");
        assertThatThrownBy(() -> observe(pps, 10, measure("Cells", world -> 1))).hasMessageContaining("already");
        assertThat(pps.steps()).isZero();
    }

    @Test
    void byDefaultTheLastRowIsTheLastStep() {
        assertThat(observe(pps, 1001).longColumn("step").asList()).hasSize(201).endsWith(1000L, 1001L);
    }

    @Test
    void aFailedMeasurementIsNamedWithItsStep() {
        assertThatThrownBy(() ->
                        observe(pps, 100, every(10), measure("ratio", world -> Math.floorDiv(1, world.steps() - 30))))
                .hasMessageContaining("\"ratio\" failed at step 30");
    }

    @Test
    void aStopKeepsTheFinishedRows() throws Exception {
        Table kept = (Table) StopButton.press(() -> observe(pps, Long.MAX_VALUE, every(10)), () -> pps.steps() > 100);
        assertThat(kept.rowCount()).isGreaterThanOrEqualTo(10);
        assertThat(pps.steps() - 10L * kept.rowCount()).isBetween(0L, 10L);
    }
}
