package animalcule.notebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.files.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelSpecTest {
    @TempDir
    Path folder;

    @Test
    void installsBesideOtherKernelsWithItsOwnJar() throws IOException {
        Path kernels = JupyterFolders.kernelsUnder(folder.resolve("my env"));
        Path ijava = Files.writeString(
                Files.createDirectories(kernels.resolve("java")).resolve("ijava-1.4.0.jar"), "theirs");
        Path found = new JupyterFolders(Map.of(), "Linux", folder).findIJava(kernels);
        Path installed = new KernelSpec(
                        Files.writeString(folder.resolve("built.jar"), "ours"), found, Optional.of("1500m"))
                .install(kernels);

        JsonNode spec = Json.MAPPER.readTree(installed.resolve("kernel.json").toFile());
        assertThat(spec.get("argv").valueStream().map(JsonNode::asText))
                .contains(
                        "-Xmx1500m",
                        "--add-modules=jdk.incubator.vector",
                        installed.resolve("animalcule.jar") + File.pathSeparator + ijava);
        assertThat(spec.at("/env/IJAVA_STARTUP_SCRIPT").asText()).contains("Lab.setUp()");
        assertThat(KernelSpec.imports()).contains("import animalcule.pps.*;");
        assertThat(installed.resolve("animalcule.jar")).hasContent("ours");
        assertThat(kernels.resolve("java").toFile().list()).containsExactly("ijava-1.4.0.jar");
    }

    @ParameterizedTest
    @CsvSource({
        "Linux,home/.local/share/jupyter/kernels",
        "Mac OS X,home/Library/Jupyter/kernels",
        "Windows 11,roaming/jupyter/kernels"
    })
    void knowsEachSystemsUserFolder(String system, Path expected) {
        assertThat((Object) new JupyterFolders(Map.of("APPDATA", "roaming"), system, Path.of("home")).userKernels())
                .isEqualTo(expected);
    }

    @Test
    void aHeapThatJavaCouldNotStartWithIsRefused() {
        assertThatThrownBy(() -> new KernelSpec(folder, folder, Optional.of("2")))
                .hasMessageContaining("such as 1500m");
    }
}
