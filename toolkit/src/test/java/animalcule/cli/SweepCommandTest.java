package animalcule.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.experiment.Sweep;
import animalcule.experiment.SweepFile;
import animalcule.files.TableFile;
import animalcule.pps.Pps;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SweepCommandTest {
    private static final String DOCUMENT = """
            {"model": "pps", "preset": "a-cell-divides", "set": {"width": 30, "height": 30},
             "points": [{"alpha": 180, "beta": 17}, {"beta": 5, "alpha": 40}],
             "vary": {"density": {"from": 0.02, "to": 0.04, "step": 0.01}, "order": ["random"]},
             "seeds": 2, "steps": 50, "every": 20, "measurements": ["blue", "green"],
             "until": {"died": "blue + yellow < 38"}, "check_every": 5}
            """;

    @TempDir
    Path folder;

    private record Result(int code, String out, String err) {}

    private static Result lab(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Main.run(
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Result(code, out.toString(), err.toString());
    }

    private Path document(String text) throws IOException {
        return Files.writeString(folder.resolve("food.json"), text);
    }

    private Path part(int part) {
        return folder.resolve("food." + part + "-of-5.jsonl");
    }

    @Test
    void theDocumentIsTheSameSweepAsInJavaAndSavesAgain() throws IOException {
        Sweep<Pps> java = Sweep.of(Pps.preset("a-cell-divides").world(30, 30))
                .points(List.of(Map.of("alpha", 180, "beta", 17), Map.of("alpha", 40, "beta", 5)))
                .vary("density", 0.02, 0.03, 0.04)
                .vary("order", "random")
                .seeds(2)
                .steps(50)
                .every(20)
                .only("blue", "green")
                .until("died", "blue + yellow < 38")
                .checkEvery(5);
        String table = Files.readString(
                TableFile.save(java.run(), folder.resolve("java.csv")).path());
        assertThat(lab("sweep", document(DOCUMENT)).out).isEqualTo(table).contains("died", "finished");
        assertThat(lab(
                                "sweep",
                                java.save(folder.resolve("saved.json").toString())
                                        .path())
                        .out)
                .isEqualTo(table);
        assertThatThrownBy(() -> java.measure("mine", dish -> 0)
                        .save(folder.resolve("code.json").toString()))
                .hasMessageContaining("Java code");
    }

    @Test
    void thePartsJoinToTheWholeTable() throws IOException {
        Path document = document(DOCUMENT);
        for (int part = 1; part <= 5; part++) {
            assertThat(lab("sweep", document, "--shard", part + "/5").code).isZero();
        }
        assertThat(lab("join", part(5), part(2), part(1), part(3), part(4), part(2)).out)
                .isEqualTo(lab("sweep", document).out);
        assertThat(lab("join", part(1), part(2), part(4), part(5)).err).contains("lack 2 of 12 runs, from run 2 on");
        Files.delete(part(3));
        lab("sweep", document(DOCUMENT.replace("38", "37")), "--shard", "3/5");
        assertThat(lab("join", part(1), part(2), part(3), part(4), part(5)).err)
                .contains(part(3) + ": These results are from another sweep");
    }

    @Test
    void anInputIsFoundBesideTheDocument() throws IOException {
        Files.writeString(folder.resolve("pair.csv"), "x,y,heading\n1,1,0\n2,1,0\n");
        Path document = document(
                "{\"model\":\"pps\",\"inputs\":{\"particles\":\"pair.csv\"},\"steps\":0,\"measurements\":[\"green\"]}");
        assertThat(lab("sweep", document).out).endsWith("0,1,0,finished,2,\n");
        assertThat(lab("sweep", document, "--out", folder.resolve("pair.csv")).err)
                .contains("would overwrite an input");
        assertThatThrownBy(() -> SweepFile.open(document)
                        .save(folder.resolve("copy.json").toString()))
                .hasMessageContaining("your own data");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "seeds": 2       | "seed": 2                      | Did you mean seeds?
            "seeds": 2       | "seeds": 2.5                   | seeds must be a whole number
            "seeds": 2       | "seeds": 99999999999           | up to 1,000,000 runs
            "seeds": 2       | "seeds": 2, "version": 2       | format version 2
            "seeds": 2       | "format": "animalcule-project" | not a sweep document
            "steps": 50,     | ''                             | steps is missing
            "steps": 50      | "steps": -1                    | 0 or more
            "to": 0.04       | "too": 0.04                    | vary.density must be a list
            ["random"]       | [null]                         | vary.order must be a list
            "width": 30      | "Density": 30                  | density is given twice
            "beta": 5,       | ''                             | Every point must give the same
            "check_every": 5}| "check_every": 5,}             | not valid JSON at line 5
            "steps": 50      | "steps": 5e1                   | steps is missing, or is not a whole number
            "green"          | "gren"                         | Did you mean green?
            "check_every": 5}| "check_every": 5               | cut short
            """)
    void aBadDocumentIsRefusedInOneLine(String good, String bad, String message) throws IOException {
        Result result = lab("sweep", document(DOCUMENT.replace(good, bad)));
        assertThat(result.code).isEqualTo(2);
        assertThat(result.err).contains(message).hasLineCount(1);
        assertThat(folder.resolve("food.jsonl")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0/5", "6/5", "3", "a/b", "1/0"})
    void aBadShardIsRefused(String shard) throws IOException {
        Result result = lab("sweep", document(DOCUMENT), "--shard", shard);
        assertThat(result.code).isEqualTo(2);
        assertThat(result.err).contains("K/N");
    }
}
