package animalcule.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.core.HandTool;
import animalcule.core.Measurement;
import animalcule.core.Model;
import animalcule.core.Parameter;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.core.Tabular;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HelpTest {
    static List<Model> models() {
        return Model.all();
    }

    private static String text(Tabular help) {
        return (String) Displays.tables(help).getData(MIMEType.TEXT_PLAIN);
    }

    @ParameterizedTest
    @MethodSource("models")
    void listsAllThatAModelDeclaresHoweverItIsNamed(Model model) {
        Simulation world = model.presets().get(0).start();
        String help = text(Lab.help(model.name()));
        assertThat(Stream.of(
                                model.parameters().stream().map(Parameter::name),
                                model.presets().stream().map(Setup::name),
                                world.measurements().stream().map(Measurement::name),
                                model.tools().stream().map(HandTool::name))
                        .flatMap(names -> names))
                .allSatisfy(name -> assertThat(help).contains("\n" + name + "\t"));
        assertThat(help).contains("step\t() or (count)");
        assertThat(List.of(model, model.presets().get(0), world.getClass()))
                .allSatisfy(subject -> assertThat(text(Lab.help(subject))).isEqualTo(help));
    }

    @Test
    void listsTheMethodsOfAnythingElse() {
        assertThat(text(Lab.help(Lab.sweep(Model.all().get(0).presets().get(0)))))
                .contains("vary\t(parameter, values)")
                .doesNotContain("hashCode");
        assertThat(text(Lab.help()))
                .contains("ParticleLife.preset(\"chase-ring\").start()", "observe\t(simulation, steps, options...)");
    }
}
