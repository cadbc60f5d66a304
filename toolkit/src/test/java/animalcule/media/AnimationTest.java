package animalcule.media;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.StopButton;
import animalcule.core.Look;
import animalcule.core.SavedFile;
import animalcule.core.StoppedException;
import animalcule.experiment.Schedule;
import animalcule.pps.Pps;
import animalcule.pps.PpsSetup;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

class AnimationTest {
    private static final PpsSetup SMALL = Pps.preset("a-cell-divides");

    @TempDir
    Path folder;

    private record Gif(int frames, List<Integer> delays, BufferedImage last) {
        static Gif read(Clip clip) throws IOException {
            ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
            try (ImageInputStream in =
                    ImageIO.createImageInputStream(clip.file().path().toFile())) {
                reader.setInput(in);
                int frames = reader.getNumImages(true);
                List<Integer> delays = new ArrayList<>();
                for (int i = 0; i < frames; i++) {
                    IIOMetadataNode root =
                            (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                    delays.add(Integer.valueOf(((IIOMetadataNode) root.getElementsByTagName("GraphicControlExtension")
                                    .item(0))
                            .getAttribute("delayTime")));
                }
                return new Gif(frames, delays, reader.read(frames - 1));
            }
        }
    }

    private Clip save(Animation animation) {
        return animation.save(folder.resolve("film.gif").toString());
    }

    @Test
    void twoHundredFramesOfTenStepsEndAtStepTwoThousandOnACopy() throws IOException {
        Pps pps = SMALL.start();
        Clip clip = save(Animation.of(pps).frames(200).stepsPerFrame(10).size(80, 60));
        assertThat(Gif.read(clip).frames).isEqualTo(200);
        assertThat(clip.end().hash()).isEqualTo(SMALL.start().step(2000).hash());
        assertThat(pps.steps()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"30,300", "60,150", "100,90", "0.5,18000"})
    void theDurationIsRightAtAnyRate(double rate, int hundredths) throws IOException {
        List<Integer> delays = Gif.read(save(Animation.of(SMALL.start())
                        .frames(90)
                        .framesPerSecond(rate)
                        .size(8, 6)))
                .delays;
        assertThat(delays.stream().mapToInt(Integer::intValue).sum()).isEqualTo(hundredths);
        assertThat(delays).allMatch(delay -> delay >= 2);
    }

    @ParameterizedTest
    @CsvSource({"801,601", "1,1", "800,600"})
    void anySizeDecodesAsItself(int width, int height) throws IOException {
        BufferedImage last = Gif.read(save(Animation.of(SMALL.start()).frames(2).size(width, height))).last;
        assertThat(List.of(last.getWidth(), last.getHeight())).containsExactly(width, height);
    }

    @ParameterizedTest
    @ValueSource(strings = {"article", "neighbors", "heading", "single"})
    void faintTrailsOnGrayDecodeCloseToThePng(String colors) throws IOException {
        Animation animation = Animation.of(SMALL.start())
                .frames(30)
                .stepsPerFrame(1)
                .size(320, 240)
                .background("#202020")
                .trails(0.9)
                .colors(colors);
        int[] exact = animation.lastFrame().image().getRGB(0, 0, 320, 240, null, 0, 320);
        int[] decoded = Gif.read(save(animation.transparent())).last.getRGB(0, 0, 320, 240, null, 0, 320);
        double error = 0;
        int inked = 0;
        for (int i = 0; i < exact.length; i++) {
            if (exact[i] == 0xff202020) {
                assertThat(decoded[i]).isEqualTo(exact[i]);
            } else {
                inked++;
                error += Math.abs((exact[i] >> 8 & 255) - (decoded[i] >> 8 & 255));
            }
        }
        assertThat(error / inked).isLessThan(8);
    }

    @Test
    void fiftyThousandOnePixelParticlesForThreeHundredFrames() throws IOException {
        Pps fine = Pps.preset("primordial-soup").world(790.6, 790.6).start();
        assertThat(Gif.read(save(Animation.of(fine)
                                .frames(300)
                                .stepsPerFrame(1)
                                .size(400, 400)
                                .colors("heading")))
                        .frames)
                .isEqualTo(300);
    }

    @Test
    void anEmptyWorldGivesAWholeFilm() throws IOException {
        Pps dying = SMALL.start();
        Film film = new Film(Look.of(dying.model()).size(40, 30), new Schedule(100, 1), 25);
        SavedFile file = film.save(
                dying,
                folder.resolve("end.gif"),
                shoot -> film.schedule().run(dying, "", () -> {
                    dying.erase(0, 0, dying.steps() == 20 ? 1000 : 0);
                    shoot.run();
                    return true;
                }));
        Gif gif = Gif.read(new Clip(file, "", dying, Table.create()));
        assertThat(gif.frames).isEqualTo(100);
        assertThat(gif.last.getRGB(0, 0, 40, 30, null, 0, 40)).containsOnly(0xff0b0e14);
    }

    @Test
    void aStoppedExportLeavesTheEarlierFile() throws Exception {
        Path earlier = Files.writeString(folder.resolve("film.gif"), "earlier");
        Object outcome = StopButton.press(
                () -> save(Animation.of(SMALL.start()).frames(100_000).stepsPerFrame(1000)),
                () -> folder.toFile().list().length > 1);
        assertThat(outcome).isInstanceOf(StoppedException.class);
        assertThat(folder.toFile().list()).containsExactly("film.gif");
        assertThat(earlier).hasContent("earlier");
    }
}
