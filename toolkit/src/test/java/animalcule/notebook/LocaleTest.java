package animalcule.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.OtherJvm;
import animalcule.core.Model;
import animalcule.core.Simulation;
import animalcule.pps.Pps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tech.tablesaw.api.Table;

class LocaleTest {
    /** Writes one file of every kind into a folder. */
    static final class Exports {
        private Exports() {}

        public static void main(String[] arguments) throws IOException {
            // A JVM started in the C locale cannot name such a folder at all.
            boolean accents = "UTF-8".equals(System.getProperty("sun.jnu.encoding"));
            String folder = arguments[0] + (accents ? "/café au lait/" : "/cafe au lait/");
            Pps pps = Pps.preset("LIQUID")
                    .set("ORDER", "RANDOM")
                    .set("RADIUS", "5.5")
                    .world(60, 40)
                    .start();
            Table table =
                    Lab.observe(pps, 2000, Lab.every(100), Lab.measure("α in °", world -> world.steps() / 1234.5));
            Lab.save(table, folder + "table.csv");
            Lab.save(pps, folder + "project.json");
            Lab.grid(Lab.picture(pps).title("α 20°"), Lab.heatMap(table, "step", "cells", "α in °"))
                    .save(folder + "grid.png");
            Lab.lines(table, "step", "α in °").save(folder + "chart.svg");
            Lab.animate(pps).frames(3).save(folder + "film.GIF");
            for (Model model : Model.all()) {
                Simulation world = model.presets().get(0).start().step(3);
                Lab.save(world, folder + model.name() + ".json");
                Lab.save(
                        Lab.observe(Lab.<Simulation>open(folder + model.name() + ".json"), 2),
                        folder + model.name() + ".csv");
                Files.writeString(
                        Path.of(folder, model.name() + ".html"),
                        world.caption() + TableView.html(world.particles(), TableView.USUAL_ROWS));
            }
            Files.writeString(Path.of(folder, "table.html"), TableView.html(table, TableView.USUAL_ROWS));
        }
    }

    @Test
    void outputIsTheSameInAnyLocale(@TempDir Path folder) throws Exception {
        Map<String, String> expected = export(folder, "en", "US", "UTF-8");
        assertThat(expected).hasSize(6 + 3 * Model.all().size());
        assertThat(export(folder, "de", "DE", "GBK")).isEqualTo(expected);
        assertThat(export(folder, "tr", "TR", "ISO-8859-9")).isEqualTo(expected);
    }

    private static Map<String, String> export(Path parent, String language, String country, String charset)
            throws Exception {
        Path folder = parent.resolve(language);
        OtherJvm.run(
                List.of("-Duser.language=" + language, "-Duser.country=" + country, "-Dfile.encoding=" + charset),
                Exports.class,
                folder.toString());
        Map<String, String> digests = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                digests.put(
                        file.getFileName().toString(),
                        HexFormat.of()
                                .formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file))));
            }
        }
        return digests;
    }
}
