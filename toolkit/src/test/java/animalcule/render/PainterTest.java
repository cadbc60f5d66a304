package animalcule.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import animalcule.core.Look;
import animalcule.core.Model;
import animalcule.core.Scene;
import animalcule.core.Torus;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PainterTest {
    private static final Look LOOK = Look.of(Model.all().get(0)).size(80, 40).set("background", "#000000");

    private static BufferedImage paint(Torus world, Optional<Scene.Raster> raster, Scene.Discs discs, Look look) {
        return new Painter(world, look)
                .paint(new Scene(world, raster, List.of(), discs, List.of(), List.of(), List.of()));
    }

    @ParameterizedTest
    @CsvSource({"8, false, 0000ff", "8000, false, 0000ff", "8, true, 000000"})
    void aRasterGoesOnAcrossAnEdgeButNotAWall(int columns, boolean walls, String beyond) {
        Scene.Raster halves = new Scene.Raster(columns, 4, (column, row) -> column < columns / 2 ? 0xff0000 : 0x0000ff);
        BufferedImage image = paint(Torus.of(8, 4, walls), Optional.of(halves), Scene.Discs.NONE, LOOK.center(0, 2));
        assertThat(image.getRGB(60, 20) & 0xffffff).isEqualTo(0xff0000);
        assertThat(image.getRGB(20, 20) & 0xffffff).isEqualTo(Integer.parseInt(beyond, 16));
    }

    @Test
    void aDiscOfHalfTheSizeCoversAQuarterOfTheArea() {
        Scene.Discs discs =
                new Scene.Discs(new float[] {2, 6}, new float[] {2, 2}, new int[] {255, 255}, 3, new float[] {1, 0.5f});
        BufferedImage image = paint(Torus.of(8, 4), Optional.empty(), discs, LOOK);
        IntToDoubleFunction area = left -> Arrays.stream(image.getRGB(left, 0, 40, 40, null, 0, 40))
                        .map(rgb -> rgb & 255)
                        .sum()
                / 255.0;
        assertThat(area.applyAsDouble(0)).isCloseTo(Math.PI * 15 * 15, withinPercentage(2));
        assertThat(area.applyAsDouble(40)).isCloseTo(Math.PI * 7.5 * 7.5, withinPercentage(2));
    }
}
