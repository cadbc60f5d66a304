package animalcule.notebook;

import animalcule.core.Simulation;
import animalcule.render.Figure;
import java.io.IOException;
import tech.tablesaw.api.Table;

/** Lets the benchmarks make a cell's outputs with no kernel. */
public final class Outputs {
    private Outputs() {}

    public static Object of(Simulation world) throws IOException {
        return Displays.simulation(world);
    }

    public static Object of(Figure figure) throws IOException {
        return Displays.figure(figure);
    }

    public static Object of(Table table) {
        return Displays.table(table);
    }
}
