package animalcule.particlelife;

import static animalcule.particlelife.Worlds.column;
import static animalcule.particlelife.Worlds.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import animalcule.core.BadInputException;
import animalcule.files.ProjectFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppSaveTest {
    private static final String PARTICLES = "x\ty\tvx\tvy\tcolor\n0.5\t0.5\t0.1\t0\t0\n0.526\t0.5\t0\t-1.0E-2\t1\n";

    @TempDir
    Path folder;

    private ParticleLife open(Map<String, String> entries) throws IOException {
        Path file = folder.resolve("save.ZIP");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return (ParticleLife) ProjectFile.open(file);
    }

    @Test
    void itStepsAsTheAppWould() throws IOException {
        ParticleLife world = open(Map.of(
                        "particles.tsv", PARTICLES,
                        "matrix.tsv", "0.0\t0.5\n-0.25\t1.0\n",
                        "physics.toml", "boundaries = \"clamped\"\nradius = 0.04\nfriction = 0.7\nforce = 3.0\n"))
                .step();
        double kept = Math.pow(0.7, 60 * 0.02);
        double gain = 0.04 * 3 * 0.02;
        assertThat(column(world, "vx"))
                .containsExactly(row(1000 * (0.1 * kept + 0.5 * gain), 1000 * 0.25 * gain), within(1e-4));
        assertThat(column(world, "vy")).containsExactly(row(0, -10 * kept), within(1e-4));
        assertThat(world.settings().toMap()).containsEntry("walls", true).containsEntry("species", 2);
    }

    @Test
    void whatIsMissingTakesTheAppsDefault() throws IOException {
        assertThat(open(Map.of("save/matrix.tsv", "1")).settings().toMap())
                .containsEntry("count", 10_000)
                .containsEntry("radius", 20.0)
                .containsEntry("force", 20.0)
                .containsEntry("species", 1);
        ParticleLife bare = open(Map.of("particles.tsv", PARTICLES));
        assertThat(bare.matrix().size()).isEqualTo(6);
        assertThat(Oracle.parameter(bare, "friction")).isCloseTo(0.177, within(0.0005));
    }

    @ParameterizedTest
    @CsvSource({
        "img.png, x, holds none of",
        "physics.toml, radius = -1, radius in physics.toml",
        "physics.toml, radius, not valid TOML",
        "physics.toml, boundaries = \"open\", clamped",
        "matrix.tsv, 1 0, matrix.tsv: A matrix must be square"
    })
    void aBadEntryIsNamed(String name, String text, String cause) {
        assertThatThrownBy(() -> open(Map.of(name, text)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("save.ZIP", cause);
    }
}
