package animalcule.edges;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.DecodedGif;
import animalcule.core.Look;
import animalcule.core.SavedFile;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.core.Snapshot;
import animalcule.experiment.Recorder;
import animalcule.experiment.Schedule;
import animalcule.media.Animation;
import animalcule.media.Clip;
import animalcule.media.Film;
import animalcule.notebook.Lab;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PicturesTest {
    @TempDir
    Path folder;

    private Clip save(Animation animation) {
        return animation.save(folder.resolve("film.gif").toString());
    }

    @ParameterizedTest
    @MethodSource(Small.ALL)
    void twoHundredFramesOfTenStepsEndAtStepTwoThousandOnACopy(Setup<?> setup) throws IOException {
        Simulation world = setup.start();
        Clip clip = save(
                Animation.of(world).frames(200).stepsPerFrame(10).size(40, 30).record());

        assertThat(DecodedGif.read(clip).frames()).isEqualTo(200);
        assertThat(clip.end().hash()).isEqualTo(setup.start().step(2000).hash());
        assertThat(world.steps()).isZero();
    }

    @ParameterizedTest
    @MethodSource(Small.ALL)
    void anySizeDecodesAsItself(Setup<?> setup) throws IOException {
        for (List<Integer> size : List.of(List.of(801, 601), List.of(1, 1), List.of(800, 600))) {
            BufferedImage last = DecodedGif.read(
                            save(Animation.of(setup.start()).frames(2).size(size.get(0), size.get(1))))
                    .last();

            assertThat(List.of(last.getWidth(), last.getHeight())).isEqualTo(size);
        }
    }

    /** The bound is the one that AnimationTest sets for each coloring of the PPS. */
    @ParameterizedTest
    @ValueSource(strings = {"particle-life", "physarum", "tubes", "primordia"})
    void faintTrailsOnGrayDecodeCloseToThePng(String model) throws IOException {
        Animation animation = Animation.of(Small.of(model).start())
                .frames(30)
                .stepsPerFrame(1)
                .size(160, 120)
                .background("#202020")
                .trails(0.9);
        int[] exact = animation.lastFrame().image().getRGB(0, 0, 160, 120, null, 0, 160);
        int[] decoded = DecodedGif.read(save(animation)).last().getRGB(0, 0, 160, 120, null, 0, 160);

        assertThat(IntStream.range(0, exact.length)
                        .filter(i -> exact[i] != 0xff202020)
                        .map(i -> Math.abs((exact[i] >> 8 & 255) - (decoded[i] >> 8 & 255)))
                        .average()
                        .orElseThrow())
                .isLessThan(8);
    }

    /** Tubes cannot die: with no food, their step is refused. */
    @ParameterizedTest
    @ValueSource(strings = {"pps", "particle-life", "physarum", "primordia"})
    void aWorldThatDiesGivesAWholeFilmAndChart(String model) throws IOException {
        Simulation dying = Small.of(model).start();
        Snapshot dead = Small.of(model)
                .set(
                        switch (model) {
                            case "pps" -> "density";
                            case "primordia" -> "founders";
                            default -> "count";
                        },
                        0)
                .start()
                .step(20)
                .snapshot();
        Film film = new Film(Look.of(dying.model()).size(40, 30), new Schedule(100, 1), 25);
        Recorder recorder = new Recorder(dying, dying.measurements());
        SavedFile file = film.save(
                dying,
                folder.resolve("end.gif"),
                shoot -> film.schedule().run(dying, "", () -> {
                    if (dying.steps() == 20) {
                        dying.become(dead);
                    }
                    recorder.sample();
                    shoot.run();
                    return true;
                }));

        assertThat(dying.count()).isZero();
        assertThat(DecodedGif.read(file).frames()).isEqualTo(100);
        assertThat(recorder.rows()).isEqualTo(100);
        String[] measurements = dying.stats().keySet().toArray(String[]::new);
        assertThat(Lab.lines(recorder.table(), "step", measurements).image().getWidth())
                .isPositive();
    }
}
