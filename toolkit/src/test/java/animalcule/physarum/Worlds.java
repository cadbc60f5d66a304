package animalcule.physarum;

import animalcule.core.Columns;
import animalcule.core.Simulation;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;

final class Worlds {
    static final PhysarumSetup JONES = Physarum.preset("branching");
    static final PhysarumSetup OVERLAPPING = JONES.exclusion(false);

    private Worlds() {}

    /** Periodic, and with no exclusion. */
    static Stream<PhysarumSetup> awkward() {
        return Stream.of(
                OVERLAPPING.world(203, 151),
                OVERLAPPING.world(200, 20).sensorOffset(33.3).sensorAngle(112.5).set("speed", 0.4),
                OVERLAPPING.world(3, 200).count(300).rotation(180),
                OVERLAPPING.world(12, 12).count(100).sensorOffset(1000),
                OVERLAPPING.world(1, 1).count(20).sensorOffset(0.3),
                OVERLAPPING.world(64, 48).population(1).set("repel_above", 40),
                OVERLAPPING.world(50, 50).matrix("repelled").decay(0.5),
                OVERLAPPING.world(90, 70).species(4).matrix("random").population(1),
                OVERLAPPING.world(400, 300).layout("ring"));
    }

    /** Rows of x, y and heading. */
    static Table agents(double... values) {
        return table(List.of("x", "y", "heading"), values);
    }

    static Table table(List<String> columns, double... values) {
        Table table = Table.create();
        for (int i = 0; i < columns.size(); i++) {
            int column = i;
            table.addColumns(DoubleColumn.create(
                    columns.get(i),
                    IntStream.range(0, values.length / columns.size())
                            .mapToDouble(row -> values[row * columns.size() + column])));
        }
        return table;
    }

    static double[] column(Simulation mold, String name) {
        return Columns.numbers(mold.particles(), name);
    }
}
