package animalcule.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.OtherJvm;
import animalcule.core.SavedFile;
import animalcule.core.Simulation;
import animalcule.files.Draft;
import animalcule.files.TableFile;
import animalcule.media.Animation;
import animalcule.particlelife.ParticleLife;
import animalcule.physarum.Physarum;
import animalcule.pps.Pps;
import animalcule.primordia.Genome;
import animalcule.primordia.Primordia;
import com.google.common.collect.Lists;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class DisplaysTest {
    private static final String HOSTILE = "<img src=x onerror=alert(1)>";

    /** Shows a long animation, and prints its HTML. */
    static final class LongAnimation {
        private LongAnimation() {}

        public static void main(String[] arguments) throws IOException {
            Animation animation = Lab.animate(Pps.preset("a-cell-divides").start())
                    .frames(3000)
                    .stepsPerFrame(1);
            System.out.print(Displays.animation(animation).getData(MIMEType.TEXT_HTML));
        }
    }

    @Test
    void usersTextStaysText() {
        String html = TableView.html(
                Table.create(HOSTILE, StringColumn.create(HOSTILE, HOSTILE, "$x$")), TableView.USUAL_ROWS);
        assertThat(html).doesNotContain("<img", "$x$").contains("&lt;img src=x onerror=alert(1)&gt;");
        assertThat(Html.link(new SavedFile(Path.of("a b/\"#" + HOSTILE), 1)))
                .doesNotContain("<img")
                .contains("href=\"./a%20b/%22%23%3Cimg");
    }

    @Test
    void aLongTableShowsItsEnds() {
        String text = TableView.text(Table.create("Long", IntColumn.indexColumn("n", 5000, 1)), TableView.USUAL_ROWS);
        assertThat(text.lines())
                .containsExactly(
                        "n", "1", "2", "3", "4", "5", "6", "…", "4997", "4998", "4999", "5000", "Long · 5,000 rows");
    }

    @Test
    void aSimulationShowsItsSeedAndStaysPut() throws IOException {
        Pps pps = Pps.preset("a-cell-divides").seed(Long.MIN_VALUE).start();
        String hash = pps.hash();
        assertThat((String) Displays.simulation(pps).getData(MIMEType.TEXT_PLAIN))
                .contains("seed -9223372036854775808", "step 0", "1 cell, 0 spores");
        assertThat((String) Displays.animation(Lab.animate(pps).frames(2)).getData(MIMEType.TEXT_HTML))
                .contains("src=\"data:image/gif;base64,R0lGODlh");
        assertThat(pps.hash()).isEqualTo(hash);
    }

    @Test
    void threeThousandFramesInASmallHeapAreLinked(@TempDir Path folder) throws Exception {
        Process process = OtherJvm.command(List.of(OtherJvm.VECTORS, "-Xmx256m"), LongAnimation.class)
                .directory(folder.toFile())
                .start();
        String html = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        File[] kept = folder.resolve("exports").toFile().listFiles();
        assertThat(kept).singleElement().matches(file -> file.length() > Draft.LARGEST_EMBEDDED);
        assertThat(html).hasSizeLessThan(500).contains("href=\"./exports/" + kept[0].getName());
    }

    static Stream<Simulation> hostileSpecies() {
        return Stream.of(
                ParticleLife.preset("seeded-random")
                        .count(8)
                        .set("names", HOSTILE + ", =1+1")
                        .start(),
                Physarum.preset("branching")
                        .count(8)
                        .species(2)
                        .set("names", HOSTILE + ", =1+1")
                        .start(),
                Primordia.preset("calm")
                        .founders(4)
                        .genomes(Genome.of(HOSTILE, 2), Genome.of("=1+1", 2))
                        .start());
    }

    @ParameterizedTest
    @MethodSource("hostileSpecies")
    void aSpeciesNameStaysTextInHtmlAndCsv(Simulation world) {
        StringWriter csv = new StringWriter();
        StringBuilder html = new StringBuilder();
        for (Table table : Lists.asList(world.particles(), world.reports().toArray(Table[]::new))) {
            TableFile.write(table, csv);
            html.append(TableView.html(table, TableView.MOST_ROWS));
        }

        assertThat(csv.toString()).contains("'=1+1").doesNotContainPattern("(?m)(^|,)\"?=");
        assertThat(html).contains("&lt;img src=x").doesNotContain("<img");
    }
}
