package animalcule.edges;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.core.Model;
import animalcule.core.Parameter;
import animalcule.core.Settings;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.files.TableFile;
import animalcule.particlelife.ParticleLife;
import animalcule.physarum.Physarum;
import animalcule.physarum.Tubes;
import animalcule.pps.Pps;
import animalcule.primordia.Primordia;
import animalcule.render.Picture;
import java.io.StringWriter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import tech.tablesaw.api.Table;

/** A small, lively world of each model. */
final class Small {
    static final String ALL = "animalcule.edges.Small#all";

    private Small() {}

    static Stream<Named<Setup<?>>> all() {
        return Model.all().stream().map(model -> Named.of(model.name(), of(model.name())));
    }

    static Setup<?> of(String model) {
        return switch (model) {
            case "pps" ->
                Pps.preset("primordial-soup").world(30, 24).density(0.15).noise(30);
            case "particle-life" ->
                ParticleLife.preset("seeded-random")
                        .world(120, 90)
                        .count(60)
                        .species(2)
                        .radius(20)
                        .force(20);
            case "physarum" ->
                Physarum.preset("steiner")
                        .world(32, 32)
                        .population(0.2)
                        .species(2)
                        .sensorOffset(4);
            case "tubes" -> Tubes.preset("square").world(40, 40);
            case "primordia" ->
                Primordia.preset("calm")
                        .set("grid", 48)
                        .founders(12)
                        .bodyEvolution(0.2)
                        .set("pulse_period", 50)
                        .set("pulse_depth", 0.5);
            default -> throw new AssertionError("Add a small world of " + model + ".");
        };
    }

    /** Measures it, and makes its tables and its picture. */
    static void watch(Simulation world) {
        assertThat(world.stats()).hasSameSizeAs(world.measurements());
        assertThat(world.reports()).allMatch(report -> report.columnCount() > 0);
        assertThat(world.particles().columnNames()).contains("x", "y");
        assertThat(Picture.of(world).size(48, 36).image().getWidth()).isEqualTo(48);
    }

    /** A valid value other than the present one. */
    static Object another(Parameter<?> parameter, Settings settings) {
        Stream<?> candidates;
        if (parameter.range() instanceof Parameter.Choices<?> choices) {
            candidates = choices.values().stream();
        } else if (parameter.range() instanceof Parameter.Interval interval) {
            candidates = Stream.of(0.3, 0.6)
                    .map(share -> interval.usualMin() + share * (interval.usualMax() - interval.usualMin()));
        } else {
            candidates = Stream.of(3, 64, "0 1; -1 0.5");
        }
        return candidates
                .filter(value -> parameter
                        .range()
                        .read(value)
                        .filter(read -> !read.equals(settings.get(parameter)))
                        .isPresent())
                .findFirst()
                .orElseThrow();
    }

    static String csv(Table table) {
        StringWriter text = new StringWriter();
        TableFile.write(table, text);
        return text.toString();
    }
}
