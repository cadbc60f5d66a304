package animalcule.notebook;

import animalcule.core.Model;
import animalcule.core.Simulation;
import java.io.IOException;
import jdk.jshell.JShell;
import tech.tablesaw.api.Table;

/** Does what the first cells of a notebook do, so that Java can archive the classes that they load. */
final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        try (JShell shell = JShell.builder().executionEngine("local").build()) {
            KernelSpec.imports().lines().forEach(shell::eval);
            shell.eval("var sizes = Model.all().stream().map(model -> \"\" + model.name()).toList();");
        }
        for (Model model : Model.all()) {
            Simulation world = model.presets().get(0).start();
            Table table = Lab.observe(world, 1);
            Displays.simulation(world);
            Displays.table(table);
            Displays.chart(Lab.histogram(table, "step"));
        }
    }
}
