package animalcule.media;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.DecodedGif;
import animalcule.pps.Pps;
import animalcule.pps.PpsSetup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnimationTest {
    private static final PpsSetup SMALL = Pps.preset("a-cell-divides");

    @TempDir
    Path folder;

    private Clip save(Animation animation) {
        return animation.save(folder.resolve("film.gif").toString());
    }

    @ParameterizedTest
    @CsvSource({"30,300", "60,150", "100,90", "0.5,18000"})
    void theDurationIsRightAtAnyRate(double rate, int hundredths) throws IOException {
        List<Integer> delays = DecodedGif.read(save(Animation.of(SMALL.start())
                        .frames(90)
                        .framesPerSecond(rate)
                        .size(8, 6)))
                .delays();
        assertThat(delays.stream().mapToInt(Integer::intValue).sum()).isEqualTo(hundredths);
        assertThat(delays).allMatch(delay -> delay >= 2);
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
        int[] decoded = DecodedGif.read(save(animation.transparent())).last().getRGB(0, 0, 320, 240, null, 0, 320);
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
        assertThat(DecodedGif.read(save(Animation.of(fine)
                                .frames(300)
                                .stepsPerFrame(1)
                                .size(400, 400)
                                .colors("heading")))
                        .frames())
                .isEqualTo(300);
    }
}
