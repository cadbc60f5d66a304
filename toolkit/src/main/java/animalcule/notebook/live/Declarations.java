package animalcule.notebook.live;

import animalcule.core.Look;
import animalcule.core.Model;
import animalcule.core.Parameter;
import animalcule.core.Rgb;
import animalcule.core.Simulation;
import animalcule.core.Species;
import animalcule.media.Film;
import java.util.HashMap;
import java.util.Map;

/** What a model declares, in the form from which the page builds its controls. */
final class Declarations {
    private Declarations() {}

    static Map<String, Object> of(Simulation simulation) {
        Model model = simulation.model();
        Map<String, Object> declarations = new HashMap<>(Map.of(
                "model",
                model.name(),
                "presets",
                model.presets().stream()
                        .map(preset -> Map.of("name", preset.name(), "help", preset.description()))
                        .toList(),
                "parameters",
                model.parameters().stream().map(Declarations::parameter).toList(),
                "appearance",
                Look.of(model).settings().parameters().stream()
                        .filter(option -> !option.equals(Look.ZOOM))
                        .map(Declarations::parameter)
                        .toList(),
                "measurements",
                simulation.measurements().stream()
                        .map(measurement -> Map.of(
                                "name", measurement.name(), "help", measurement.help(), "whole", measurement.whole()))
                        .toList(),
                "tools",
                model.tools().stream()
                        .map(tool -> Map.of(
                                "name",
                                tool.name(),
                                "help",
                                tool.help(),
                                "stroke",
                                Parameter.text(tool.stroke()),
                                "opposite",
                                tool.opposite(),
                                "next",
                                tool.next()))
                        .toList(),
                "keepsSandbox",
                model.keepsSandbox(),
                "speeds",
                Controls.SPEEDS,
                "formats",
                Film.MOVIE_FORMATS,
                "largestUpload",
                Transfers.LARGEST_UPLOAD));
        declarations.put("readOnly", simulation.isReadOnly());
        return declarations;
    }

    private static Map<String, Object> parameter(Parameter<?> parameter) {
        Map<String, Object> field = new HashMap<>(Map.of(
                "name",
                parameter.name(),
                "unit",
                parameter.unit(),
                "help",
                parameter.help(),
                "live",
                parameter.live()));
        if (parameter.range() instanceof Parameter.Interval interval) {
            field.putAll(Map.of("kind", "number", "min", interval.usualMin(), "max", interval.usualMax()));
        } else if (parameter.range() instanceof Parameter.Counts counts) {
            field.putAll(Map.of(
                    "kind",
                    "number",
                    "whole",
                    true,
                    "min",
                    counts.interval().usualMin(),
                    "max",
                    counts.interval().usualMax()));
        } else if (parameter.range() instanceof Species.MatrixRange matrix) {
            field.putAll(Map.of(
                    "kind",
                    "matrix",
                    "choices",
                    matrix.patterns().stream().map(Species.Pattern::name).toList()));
        } else if (parameter.fallback() instanceof Boolean) {
            field.put("kind", "flag");
        } else if (parameter.range() instanceof Parameter.Choices<?> choices) {
            field.putAll(Map.of(
                    "kind",
                    "choice",
                    "choices",
                    choices.values().stream().map(Parameter::text).toList()));
        } else {
            field.put("kind", Rgb.isColor(parameter) ? "color" : "text");
        }
        return field;
    }
}
