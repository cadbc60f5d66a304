package animalcule.cli;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.OtherJvm;
import animalcule.files.Json;
import animalcule.pps.Pps;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
    @TempDir
    Path folder;

    private record Outcome(int code, String out, String err) {}

    /** "@" stands for the temporary folder. */
    private Outcome lab(String line) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] arguments = Arrays.stream(line.split(" ", -1))
                .map(word -> word.replace("@", folder + "/"))
                .toArray(String[]::new);
        return new Outcome(
                Main.run(new PrintWriter(out, true), new PrintWriter(err, true), arguments),
                out.toString(),
                err.toString());
    }

    private JsonNode json(String line) throws IOException {
        Outcome outcome = lab(line);
        assertThat(outcome.err).isEmpty();
        assertThat(outcome.code).isZero();
        return Json.MAPPER.readTree(outcome.out);
    }

    @Test
    void printsOneObjectThatAgreesWithTheLibrary() throws IOException {
        JsonNode result = json(
                "run pps --preset bubbles --set density=0.05 --seed -3 --warmup 10 --steps 20 --threads 2 --kernel scalar");
        Pps expected = Pps.preset("bubbles").density(0.05).seed(-3).start().step(30);
        assertThat(result.fieldNames())
                .toIterable()
                .containsExactly("model", "step", "count", "hash", "kernel", "ns_per_particle_step", "stats");
        assertThat(Stream.of("model", "step", "count", "hash", "kernel")
                        .map(key -> result.get(key).asText()))
                .containsExactly("pps", "30", "1500", expected.hash(), "scalar");
        assertThat(result.get("stats").toString()).isEqualTo(Json.MAPPER.writeValueAsString(expected.stats()));
        assertThat(result.get("ns_per_particle_step").asDouble()).isPositive();
    }

    @Test
    void aRunInTwoPartsWithOutputsEqualsThePlainRun() throws IOException {
        json("run pps --set noise=30 --steps 100 --every 7 --stats @a.csv --out @a.gif --size 80x60 --save @a.json");
        JsonNode resumed = json(
                "run --open @a.json --steps 50 --every 7 --stats @b.csv --out @b.png --size 81x61 --set trails=0.5");
        assertThat(resumed.get("hash"))
                .isEqualTo(json("run pps --set noise=30 --steps 150").get("hash"));
        assertThat(Files.readAllLines(folder.resolve("a.csv")))
                .hasSize(15)
                .last()
                .asString()
                .startsWith("98,");
        assertThat(Files.readAllLines(folder.resolve("b.csv")))
                .hasSize(8)
                .last()
                .asString()
                .startsWith("149,");
        assertThat(ImageIO.read(folder.resolve("b.png").toFile()).getWidth()).isEqualTo(81);
    }

    @Test
    void particlesGoInAndOutInIdOrder() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "x,y,heading\n150,100,0\n10,10,90\n");
        json("run pps --particles @in.csv --set speed=2 --steps 1 --save-particles @out.csv");
        assertThat(lab("run pps --particles @out.csv --steps 1 --stats @out.csv").err)
                .contains("overwrite the input");
        assertThat(folder.resolve("out.csv")).hasContent("x,y,heading\n148,100,180\n10,8,270\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run pps                                            | --steps
            run --steps 1                                      | MODEL
            run ppz --steps 1                                  | Did you mean pps?
            run pps --steps -1                                 | --steps
            run pps --steps 1 --preset soup                    | primordial-soup
            run pps --steps 1 --set radius=NaN                 | radius must be
            run pps --steps 1 --set radus=1                    | Did you mean radius?
            run pps --steps 1 --set radius                     | KEY=VALUE
            run pps --steps 1 --threads 0                      | threads
            run pps --steps 1 --every 0                        | every
            run pps --steps 1 --particles @none.csv            | none.csv: no such file
            run --open @none.json --steps 1                    | none.json: no such file
            run --open @none.json --steps 1 --seed 2           | --open takes no
            run pps --steps 1 --every 2 --out @a.gif           | give 0
            run pps --steps 99999999999 --out @a.doc           | a.doc
            run pps --steps 99999999999 --save @               | is a folder
            run pps --steps 99999999999 --save @a --stats @a   | two outputs
            run pps --steps 1 --stats @a.json                  | must end in .csv
            run pps --steps 1 --every 2 --stats @a.csv         | no row
            run pps --steps 1 --out @a.png --size 0x5          | size
            """)
    void badInputExitsTwoWithOneLine(String line, String cause) {
        Outcome outcome = lab(line);
        assertThat(outcome.code).isEqualTo(2);
        assertThat(outcome.out).isEmpty();
        assertThat(outcome.err).hasLineCount(1).contains(cause);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aProjectIsReplacedOnlyByAProject() throws IOException {
        json("run pps --steps 1 --save @run");
        assertThat(lab("run --open @run --steps 1 --stats @run").err).contains("overwrite the input");
        assertThat(lab("run --open @run --steps 1 --save-particles @run").err).contains("overwrite the input");
        assertThat(json("run --open @run --steps 1 --save @run").get("step").asInt())
                .isEqualTo(2);
    }

    @Test
    void aSignalKeepsTheFinishedRowsAndLeavesNoDraft() throws Exception {
        Process process = OtherJvm.command(
                        List.of(),
                        Main.class,
                        "run",
                        "pps",
                        "--steps",
                        "100000",
                        "--every",
                        "1",
                        "--stats",
                        "a.csv",
                        "--out",
                        "a.gif")
                .directory(folder.toFile())
                .start();
        while (process.isAlive() && Arrays.stream(folder.toFile().listFiles()).noneMatch(draft -> draft.length() > 0)) {
            Thread.sleep(20);
        }
        process.toHandle().destroy();
        assertThat(process.waitFor()).isNotZero();
        assertThat(folder.toFile().list()).containsExactly("a.csv");
        assertThat(Files.readAllLines(folder.resolve("a.csv")).get(1)).startsWith("1,");
    }

    @Test
    void aRefusedStepExitsOneWithOneLine() throws IOException {
        Files.writeString(folder.resolve("m.csv"), ";fox;hare\nfox;0;0,5\nhare;-1;0\n");
        Files.writeString(folder.resolve("in.csv"), "x,y,vx,vy,species\n9,9,0,0,HARE\n400,9,900,0,0\n");
        String run = "run particle-life --matrix @m.csv --particles @in.csv --set friction=0 --steps 1 ";
        json(run + "--save-particles @out.csv");
        assertThat(folder.resolve("out.csv")).hasContent("x,y,vx,vy,species\n9,9,0,0,hare\n418,9,900,0,fox\n");
        Outcome refused = lab(run + "--set timestep=0.1 --save @last.json");
        assertThat(json("run --open @last.json --set timestep=0.02 --steps 1").get("hash"))
                .isEqualTo(json(run.strip()).get("hash"));
        assertThat(refused.code).isOne();
        assertThat(refused.out).isEmpty();
        assertThat(refused.err).hasLineCount(1).contains("particle 1 would have moved 90 units");
        assertThat(lab(run + "--set species=3").err).contains("the matrix has 2 rows");
        assertThat(lab(run + "--set names=a,b").err).contains("in.csv: Unknown species \"HARE\"");
    }
}
