package animalcule;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.core.Look;
import animalcule.core.Model;
import animalcule.core.Parameter;
import animalcule.core.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's reference tables come from the declarations. A failure prints the table to paste. */
class ManualTest {
    static Stream<Model> models() {
        return Model.all().stream();
    }

    @ParameterizedTest
    @MethodSource("models")
    void eachModelsPageHasItsTables(Model model) throws IOException {
        String page = Files.readString(Path.of("..", "docs", model.name() + ".md"));
        List<String> tables = List.of(
                rows(model.parameters(), parameter -> describe(parameter) + " | " + (parameter.live() ? "yes" : "no")),
                rows(
                        model.presets(),
                        preset -> "`" + preset.name() + "` | " + changes(preset) + " | " + preset.description()),
                rows(
                        model.presets().get(0).start().measurements(),
                        measurement -> "`" + measurement.name() + "` | " + measurement.help()),
                rows(Look.of(model).settings().parameters(), ManualTest::describe));
        assertThat(tables.stream().filter(table -> !page.contains(table))).isEmpty();
    }

    private static <T> String rows(List<T> items, Function<T, String> row) {
        return items.stream().map(item -> "| " + row.apply(item) + " |\n").collect(Collectors.joining("", "\n", ""));
    }

    private static String describe(Parameter<?> parameter) {
        String range = parameter.range().describe().replaceFirst("^(a (whole )?number from|one of) ", "") + " "
                + parameter.unit();
        return String.join(
                " | ",
                "`" + parameter.name() + "`",
                parameter.help(),
                range.strip(),
                Parameter.text(parameter.fallback()));
    }

    private static String changes(Setup<?> preset) {
        return preset.settings().parameters().stream()
                .filter(parameter -> !preset.settings().get(parameter).equals(parameter.fallback()))
                .map(parameter -> parameter.name() + " "
                        + Parameter.text(preset.settings().get(parameter)).replaceFirst(".*;.*", "of its own"))
                .collect(Collectors.joining(", "));
    }
}
