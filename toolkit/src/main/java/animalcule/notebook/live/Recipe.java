package animalcule.notebook.live;

import animalcule.core.Look;
import animalcule.core.Model;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.Settings;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.CaseUtils;
import org.apache.commons.text.StringEscapeUtils;

/** Writes the Java that starts a world with the present settings, and shows it the same way. */
final class Recipe {
    private Recipe() {}

    static String of(Simulation simulation, Look look, double speed) {
        Model model = simulation.model();
        Setup<?> preset = simulation.presetOrFirst();
        // A user's model is most likely in a variable of its own name.
        String source = model.isBuiltIn()
                ? simulation.getClass().getSimpleName() + ".preset(" + literal(preset.name()) + ")"
                : CaseUtils.toCamelCase(model.name().replaceAll("\\W", " "), false);
        long seed = simulation.seed();
        return "var world = " + source + changes(preset.settings(), simulation.settings())
                + "\n        .seed(" + seed + (seed == (int) seed ? "" : "L") + ").start();\nlive(world)"
                + (speed == Controls.DEFAULT_SPEED
                        ? ""
                        : ".speed(" + (Double.isInfinite(speed) ? "Live.MAXIMUM" : Numbers.exact(speed)) + ")")
                + changes(Look.of(model).settings(), look.settings());
    }

    private static String changes(Settings usual, Settings present) {
        Map<String, Object> before = usual.toMap();
        return present.toMap().entrySet().stream()
                .filter(setting -> !setting.getValue().equals(before.get(setting.getKey())))
                .map(setting ->
                        "\n        .set(" + literal(setting.getKey()) + ", " + literal(setting.getValue()) + ")")
                .collect(Collectors.joining());
    }

    private static String literal(Object value) {
        return value instanceof String text ? '"' + StringEscapeUtils.escapeJava(text) + '"' : Parameter.text(value);
    }
}
