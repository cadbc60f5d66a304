package animalcule.edges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import animalcule.OtherJvm;
import animalcule.core.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class OversizedFilesTest {
    /** Gives each file in a folder to the reader that its name ends in, and prints the outcome. */
    static final class Reading {
        private Reading() {}

        public static void main(String[] arguments) {
            for (File file : new File(arguments[0]).listFiles()) {
                Readers.Case reader = Readers.named(file.getName().replaceFirst(".* ", ""));
                System.out.println(file.getName() + ": "
                        + catchThrowable(() -> reader.use().accept(file.toPath())));
            }
        }
    }

    @TempDir
    Path folder;

    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void eachIsRefusedInASmallHeap() throws Exception {
        for (Readers.Case reader : Readers.all()) {
            // The test's own packing of these entries would read them whole.
            if (!reader.file().startsWith("app-")) {
                try (RandomAccessFile zeros = new RandomAccessFile(
                        folder.resolve("zeros " + reader.file()).toFile(), "rw")) {
                    zeros.setLength(100_000_000);
                }
            }
        }
        String objects = "[" + "{},".repeat(2_000_000) + "{}]";
        write("rows pps-particles.txt", "x,y,heading\n" + "0,0,0\n".repeat(3_000_000));
        write("lines physarum-maze.txt", "#\n".repeat(1_999_999));
        write("lines physarum-matrix.txt", "0\n".repeat(499_999));
        write("objects sweep.json", "{\"points\":" + objects + "}");
        write(
                "objects pps-project.json",
                "{\"format\":\"animalcule-project\",\"version\":1,\"parameters\":{\"width\":" + objects + "}}");
        write("objects joined.jsonl", objects + "\n");
        write("objects match.jsonl", objects + "\n");
        zip("rows app.zip", 6000, i -> "0\t0\t0\t0\t0\n".repeat(500));
        zip("names app.zip", 20_000, i -> "0\t0\t0\t0\t" + i + "a".repeat(4000) + "\n");
        zip("bomb app.zip", 210, i -> "0".repeat(1_000_000));

        int files = folder.toFile().list().length;
        String outcomes = OtherJvm.run(List.of("-Xmx32m", "-XX:+UseSerialGC"), Reading.class, folder.toString());

        assertThat(outcomes.lines())
                .hasSize(files)
                .allMatch(line -> line.contains(": " + BadInputException.class.getName()));
        assertThat(outcomes).contains("unpacks to 210 MB");
    }

    private void write(String name, String text) {
        Readers.write(folder.resolve(name), text);
    }

    private void zip(String name, int pieces, IntFunction<String> piece) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            zip.setLevel(1);
            zip.putNextEntry(new ZipEntry("particles.tsv"));
            zip.write("x\ty\tvx\tvy\tcolor\n".getBytes(StandardCharsets.UTF_8));
            for (int i = 0; i < pieces; i++) {
                zip.write(piece.apply(i).getBytes(StandardCharsets.UTF_8));
            }
        }
    }
}
