package animalcule.experiment;

import static animalcule.notebook.Lab.every;
import static animalcule.notebook.Lab.measure;
import static animalcule.notebook.Lab.observe;
import static animalcule.notebook.Lab.only;
import static animalcule.notebook.Lab.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.core.RefusedStepException;
import animalcule.physarum.Tubes;
import animalcule.pps.Pps;
import animalcule.pps.PpsSetup;
import java.util.List;
import org.junit.jupiter.api.Test;
import tech.tablesaw.api.Table;

class RecorderTest {
    private static final PpsSetup SMALL = Pps.preset("a-cell-divides");

    private final Pps pps = SMALL.start();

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
    void aRefusedStepKeepsTheFinishedRowsAndIsToldInTheName() {
        Tubes starved = Tubes.preset("square").world(40, 40).start();
        Tubes twin = starved.copy();
        Table observed = observe(
                starved,
                100,
                every(2),
                measure("foods", mold -> starveAtSix(mold).rowCount()));
        Table stacked = Tabulator.tabulate(twin, 100, 2, RecorderTest::starveAtSix);

        assertThat(observed.longColumn("step").asList()).containsExactly(2L, 4L, 6L);
        assertThat(stacked.longColumn("step").unique().asList()).containsExactlyInAnyOrder(0L, 2L, 4L, 6L);
        assertThat(List.of(observed.name(), stacked.name()))
                .allMatch(name -> name.contains("cut short at step 6. A flow needs two foods"));
        assertThatThrownBy(() -> observe(starved, 100)).isInstanceOf(RefusedStepException.class);
    }

    private static Table starveAtSix(Tubes mold) {
        return (mold.steps() == 6 ? mold.erase(20, 20, 15) : mold).foods();
    }
}
