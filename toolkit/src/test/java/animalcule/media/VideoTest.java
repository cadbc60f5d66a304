package animalcule.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.core.Look;
import animalcule.core.StoppedException;
import animalcule.experiment.Option;
import animalcule.experiment.Recorder;
import animalcule.experiment.Schedule;
import animalcule.pps.Pps;
import animalcule.render.Images;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

/** What needs no decoder. The checks in .ci play the files with FFmpeg and Chromium. */
class VideoTest {
    private static final Pps SOUP = Pps.preset("a-cell-divides").noise(20).start();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"gif", "mp4", "webm"})
    void oneRunGivesTheFilmAndItsTable(String format) {
        Clip clip = Animation.of(SOUP)
                .frames(12)
                .stepsPerFrame(7)
                .size(160, 120)
                .chart("Blue")
                .record("cells")
                .stepCounter()
                .save(folder.resolve("a." + format).toString());
        Pps plain = SOUP.copy();
        Table observed = Recorder.observe(
                plain, 84, List.of(new Option.Every<>(7), new Option.Only<>(List.of("blue", "cells"))));
        assertThat(clip.table().printAll()).isEqualTo(observed.printAll());
        assertThat(clip.end().hash()).isEqualTo(plain.hash());
    }

    @Test
    void theChartGrowsBesideThePictureAndTheCounterIsOnIt() {
        Animation plain = Animation.of(SOUP).frames(20).size(400, 300);
        int[] picture = Images.pixels(plain.lastFrame().image());
        BufferedImage charted = plain.chart("blue").lastFrame().image();
        assertThat(charted.getRGB(0, 0, 400, 300, null, 0, 400)).isEqualTo(picture);
        assertThat(charted.getRGB(650, 0, 50, 300, null, 0, 50)).contains(0xff0072b2);
        int[] counted = Images.pixels(plain.stepCounter().lastFrame().image());
        assertThat(IntStream.range(0, picture.length).filter(i -> counted[i] != picture[i]))
                .isNotEmpty()
                .allMatch(i -> i % 400 < 100 && i / 400 < 30);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mp4", "webm"})
    void theSameRunGivesTheSameFile(String format) throws InterruptedException {
        Animation film = Animation.of(SOUP).frames(9).size(80, 60);
        Path first = film.save(folder.resolve("1." + format).toString()).file().path();
        Thread.sleep(1000); // MP4 has dates, in seconds.
        assertThat(film.save(folder.resolve("2." + format).toString()).file().path())
                .hasSameBinaryContentAs(first);
    }

    @ParameterizedTest
    @CsvSource({"mp4, 16, 16", "mp4, 333, 200", "webm, 16, 16", "webm, 900, 20"})
    void pureNoiseFitsTheEncodersBuffers(String format, int width, int height) throws IOException {
        Movie.Plan plan = new Movie.Plan(width, height, 1, 25);
        int[] noise = new SplittableRandom(1)
                .ints((long) width * height)
                .map(bits -> (bits & 0x010101) * 255)
                .toArray();
        try (FileChannel file =
                FileChannel.open(folder.resolve("n"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            Movie movie = format.equals("mp4") ? new Mp4(file, plan) : new WebM(file, plan);
            assertThat(movie.newEncoder().encode(noise).remaining()).isGreaterThan(width * height / 2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mp4", "webm"})
    void aStopLeavesNoFile(String format) {
        Film film = new Film(Look.of(SOUP.model()).size(80, 60), new Schedule(100, 1), 25);
        Pps actor = SOUP.copy();
        assertThatThrownBy(() -> film.save(
                        actor,
                        folder.resolve("a." + format),
                        shoot -> film.schedule().run(actor, "", () -> {
                            if (actor.steps() == 20) {
                                Thread.currentThread().interrupt();
                            }
                            shoot.run();
                            return true;
                        })))
                .isInstanceOf(StoppedException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(folder).isEmptyDirectory();
    }
}
