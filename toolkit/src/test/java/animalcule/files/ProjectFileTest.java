package animalcule.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.core.BadInputException;
import animalcule.pps.Pps;
import animalcule.pps.PpsSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectFileTest {
    @TempDir
    Path folder;

    private final PpsSetup small = Pps.preset("noisy-world").world(30, 20);

    @Test
    void anEditedProjectGoesOnToTheSameBits() {
        Pps original = small.start()
                .step(20)
                .dropCell(3, 3)
                .set("order", "random")
                .set("beta", 16.1)
                .step(5);
        Path file = ProjectFile.save(original, folder.resolve("my soup.json")).path();
        Pps opened = (Pps) ProjectFile.open(file);
        assertThat(opened.add(9, 9, 4, 5).step(50).hash())
                .isEqualTo(original.add(9, 9, 4, 5).step(50).hash());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            "version":1       | "version":2,"novelty":0 | format version 2
            "format":         | "formt":                | not a project file
            "seed":           | "sead":1,"seed":        | Unknown key "sead". Did you mean seed?
            "seed":           | "sead":                 | seed is missing
            "radius":         | "raduis":               | Did you mean radius?
            "radius":5.0,     | ''                      | parameters.radius is missing
            "radius":5.0      | "radius":-5             | radius must be a number
            "radius":5.0      | "radius":5,"Radius":6   | given twice
            "radius":5.0      | "radius":null           | parameters.radius
            "model":"pps"     | "model":"ppz"           | Unknown model
            "step":0          | "step":-1               | step must be
            "step":0          | "step":0.5              | step
            "step":0          | "step":0,"step":1       | Duplicate field 'step'
            "width":30.0      | "width":3               | outside 0 to 3
            "id":[0,1,        | "id":[1,1,              | ids must ascend
            "id":[0,          | "id":[                  | must have 47 values
            "id":[0,          | "id":[null,             | state.integers.id
            "x":[             | "z":[                   | state.floats.x is missing
            "next_id":48      | "next_id":7             | next_id
            """)
    void aDamagedFileIsRefusedWithItsPathAndTheReason(String good, String bad, String reason) throws IOException {
        Path file =
                ProjectFile.save(small.start(), folder.resolve("damaged.json")).path();
        assertThat(Files.readString(file)).contains(good);
        Files.writeString(file, Files.readString(file).replace(good, bad));
        assertThatThrownBy(() -> ProjectFile.open(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("damaged.json", reason);
    }

    @Test
    void everyTruncationIsRefused() throws IOException {
        Path file = ProjectFile.save(small.density(0.01).start(), folder.resolve("cut.json"))
                .path();
        String whole = Files.readString(file);
        for (int length = 1; length < whole.length(); length++) {
            Files.writeString(file, whole.substring(0, length));
            assertThatThrownBy(() -> ProjectFile.open(file))
                    .as("at %d", length)
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("cut short");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "null", "[]", "{}", "x,y,heading", "{\"a\":[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[["})
    void otherFilesAreRefused(String content) throws IOException {
        Path file = Files.writeString(folder.resolve("other.json"), content);
        assertThatThrownBy(() -> ProjectFile.open(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("other.json");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{\"step\":NaN} | token 'NaN'", "// mine | comment?"})
    void aRefusalGivesNoAdviceForProgrammers(String content, String ending) throws IOException {
        Path file = Files.writeString(folder.resolve("typed.json"), content);

        assertThatThrownBy(() -> ProjectFile.open(file)).hasMessageEndingWith(ending);
    }
}
