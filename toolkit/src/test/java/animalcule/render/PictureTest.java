package animalcule.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import animalcule.core.Look;
import animalcule.core.Scene;
import animalcule.pps.Pps;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureTest {
    private static final int GREEN = 0xff3fb950;
    private static final int BACKGROUND = 0xff0b0e14;

    private final Pps lone = Pps.preset("primordial-soup").empty().start().add(50, 25, 0);

    @Test
    void aDiscHasItsPlaceAndArea() {
        BufferedImage image = Picture.of(lone)
                .colors("#fff")
                .background("#000")
                .particleSize(5)
                .image();
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(800, 600);
        assertThat(image.getRGB(200, 100)).isEqualTo(0xffffffff);
        assertThat(Arrays.stream(Images.pixels(image)).map(rgb -> rgb & 255).sum() / 255.0)
                .isCloseTo(Math.PI * 100, withinPercentage(1));
    }

    @Test
    void zoomAndCenterLookAcrossTheEdges() {
        BufferedImage image = Picture.of(lone.add(199, 149, 0))
                .size(100, 100)
                .zoom(10)
                .center(1, 1)
                .image();
        assertThat(image.getRGB(30, 30)).isEqualTo(GREEN);
        assertThat(image.getRGB(50, 50)).isEqualTo(BACKGROUND);
    }

    @Test
    void aPictureKeepsItsMoment() {
        Picture before = Picture.of(lone);
        lone.erase(50, 25, 1);
        assertThat(before.image().getRGB(200, 100)).isEqualTo(GREEN);
    }

    @Test
    void aTransparentPngKeepsTrueColorsAtSoftEdges(@TempDir Path folder) throws IOException {
        Path file = Picture.of(lone)
                .colors("#ffffff")
                .transparent()
                .save(folder.resolve("a.png").toString())
                .path();
        int[] pixels = ImageIO.read(file.toFile()).getRGB(0, 0, 800, 600, null, 0, 800);
        assertThat(pixels[0] >>> 24).isZero();
        assertThat(Arrays.stream(pixels).filter(argb -> argb >>> 24 > 0 && argb >>> 24 < 255))
                .isNotEmpty()
                .allMatch(argb -> (argb & 0xffffff) == 0xffffff);
    }

    @Test
    void theFourColoringsDiffer() {
        Picture soup = Picture.of(Pps.preset("big-bang").start());
        assertThat(Stream.of("article", "neighbors", "heading", "single")
                        .map(colors -> Arrays.hashCode(
                                Images.pixels(soup.colors(colors).image()))))
                .doesNotHaveDuplicates();
    }

    @Test
    void anOutlineShowsOnEverySideOfACornerThatItsCellCovers() {
        BufferedImage image = Picture.of(lone.dropCell(0, 0)).outlines().image();
        for (int corner = 0; corner < 4; corner++) {
            int[] pixels = image.getRGB(corner % 2 * 760, corner / 2 * 560, 40, 40, null, 0, 40);
            assertThat(Arrays.stream(pixels)
                            .filter(rgb -> (rgb & 255) > 200 && (rgb >> 16 & 255) > 200)
                            .count())
                    .isGreaterThan(10);
        }
    }

    @Test
    void trailsFadeByTheirShareAndLeaveNoGhost() {
        Look look = Look.of(lone.model())
                .set("colors", "single")
                .set("color", "#fff")
                .set("background", "#202020")
                .set("trails", 0.9);
        Painter painter = new Painter(lone.scene(look).world(), look);
        painter.paint(lone.scene(look));
        Scene nothing = lone.erase(50, 25, 1).scene(look);
        for (int frame = 1; frame <= 70; frame++) {
            assertThat((double) (painter.paint(nothing).getRGB(200, 100) & 255))
                    .isCloseTo(32 + 223 * Math.pow(0.9, frame), within(0.6));
        }
    }

    @Test
    void aGridPutsItsPicturesInRows() {
        List<Picture> three = Stream.of("#ff0000", "#00ff00", "#0000ff")
                .map(color -> Picture.of(lone).size(100, 50).background(color))
                .toList();
        BufferedImage grid = Grid.of(three).columns(2).image();
        assertThat(List.of(grid.getRGB(1, 1), grid.getRGB(107, 1))).containsExactly(0xffff0000, 0xff00ff00);
        assertThat(IntStream.range(50, grid.getHeight()).filter(y -> grid.getRGB(1, y) == 0xff0000ff))
                .hasSize(50);
    }

    @Test
    void theRuleDiagramTellsTheTurnThatTheEngineTakes() {
        lone.add(51, 27, 0).add(49, 26, 0).add(50, 22, 0).add(60, 25, 0);
        assertThat(lone.explain(0).panel().caption()).isEqualTo("L = 1, R = 2 · turn = 180° + 17° × 3 × 1 = 231°");
        assertThat(lone.step().particles().doubleColumn("heading").getDouble(0)).isCloseTo(231, within(1e-6));
    }
}
