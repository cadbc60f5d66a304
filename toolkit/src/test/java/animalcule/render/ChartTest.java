package animalcule.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.StopButton;
import animalcule.core.Angles;
import animalcule.core.Pcg32;
import animalcule.core.Rgb;
import animalcule.core.StoppedException;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.markers.Marker;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ChartTest {
    private static final double NAN = Double.NaN;
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    static Stream<double[]> awkwardSeries() {
        SplittableRandom random = new SplittableRandom(3);
        Stream<double[]> chosen = Stream.of(
                new double[0],
                new double[] {5},
                new double[] {0, 0, 0},
                new double[] {NAN, NAN},
                new double[] {INFINITY, -INFINITY},
                new double[] {1, NAN, 2, INFINITY, 3, 4},
                new double[] {1e15, 1e15 + 1},
                new double[] {1e-300, 2e-300},
                new double[] {-Double.MAX_VALUE, Double.MAX_VALUE});
        Stream<double[]> drawn = Stream.generate(() -> {
                    double offset = random.nextInt(-1, 2) * Math.pow(10, random.nextInt(-12, 18));
                    double scale = Math.pow(10, random.nextInt(-14, 18));
                    return random.doubles(4)
                            .map(value -> offset + scale * value)
                            .toArray();
                })
                .limit(40);
        return Stream.concat(chosen, drawn);
    }

    @ParameterizedTest
    @MethodSource("awkwardSeries")
    void anySeriesGivesAChart(double[] values) {
        Table table = Table.create(IntColumn.indexColumn("i", values.length, 0), DoubleColumn.create("v", values));
        for (Figure chart : List.of(
                Plot.lines(table, "i", "v"),
                Plot.scatter(table, "v", "i"),
                Plot.histogram(table, "v"),
                HeatMap.of(table, "i", "i", "v"))) {
            assertThat(Arrays.stream(Images.pixels(chart.panel(380).image()))
                            .distinct()
                            .count())
                    .isGreaterThan(2);
        }
    }

    @Test
    void aLineJoinsRunsOnlyIfEachHasOneRow() {
        Table runs = Table.create(
                IntColumn.create("run", 0, 0, 1, 1),
                IntColumn.create("noise", 5, 5, 5, 5),
                IntColumn.create("step", 1, 2, 1, 2),
                IntColumn.create("y", 3, 4, 5, 6));
        assertThat(Plot.lines(runs, "step", "y").getSeries("y").getYData()).containsExactly(3, 4, NAN, 5, 6);
        assertThat(Plot.linesBy(runs, "step", "y", "noise").getSeriesCollection())
                .singleElement()
                .satisfies(series -> assertThat(series.getYData()).containsExactly(3, 4, NAN, 5, 6));
        assertThat(Plot.lines(runs.rows(1, 3), "run", "y").getSeries("y").getYData())
                .containsExactly(4, 6);
    }

    @Test
    void missingAndInfiniteValuesAreGaps() {
        Table table = Table.create(DoubleColumn.create("x", 1, 2, NAN, 4), DoubleColumn.create("y", 1, INFINITY, 3, 4));
        assertThat(Plot.lines(table, "x", "y").getSeries("y").getYData()).containsExactly(1, NAN, NAN, 4);
    }

    @Test
    void paintingObeysTheStopButton() throws Exception {
        Plot plot = Plot.lines(
                Table.create(DoubleColumn.create("x", 1, 2, 3), DoubleColumn.create("y", 3, 1, 2)), "x", "x", "y");
        plot.getStyler().setLegendVisible(false);
        // Presses the button in the middle of the painting.
        plot.getSeries("x").setMarker(new Marker() {
            @Override
            public void paint(Graphics2D pen, double x, double y, int size) {
                Thread.currentThread().interrupt();
            }
        });
        assertThat(StopButton.press(plot::image, () -> false)).isInstanceOf(StoppedException.class);
    }

    @Test
    void aVeryLongSeriesKeepsItsSpikesGapsAndOutliers() {
        double[] y = new SplittableRandom(1).doubles(1_000_000).toArray();
        y[123_456] = 9;
        y[654_321] = NAN;
        y[777_777] = -4;
        Table table = Table.create(IntColumn.indexColumn("i", y.length, 0), DoubleColumn.create("y", y));
        assertThat(Plot.lines(table, "i", "y").getSeries("y").getYData())
                .hasSizeBetween(3000, 7000)
                .contains(9, NAN, -4);
        assertThat(Plot.scatter(table, "i", "y").getSeries("y").getYData())
                .hasSizeBetween(3000, 7000)
                .contains(9, -4);
    }

    @Test
    void aHistogramCountsEachValueOnce() {
        XYSeries bars = Plot.histogram(Table.create(IntColumn.create("n", 1, 1, 2, 4, 4, 4)), "n")
                .getSeries("n");
        assertThat(IntStream.range(0, 4).mapToDouble(bar -> bars.getYData()[4 * bar + 1]))
                .containsExactly(2.0, 1.0, 0.0, 3.0);
        assertThat(bars.getXData()).startsWith(0.5, 0.5, 1.5, 1.5).endsWith(4.5);
    }

    @Test
    void aHeatMapAveragesRepeats() {
        Table table = Table.create(
                DoubleColumn.create("a", 20, 0.3, 0.1 + 0.2),
                IntColumn.create("b", 1, 2, 2),
                IntColumn.create("v", 7, 1, 2));
        assertThat(HeatMap.of(table, "a", "b", "v").getHeatMapSeries().getHeatData().stream()
                        .map(List::of))
                .containsExactly(List.of(0, 1, 1.5), List.of(1, 0, 7.0));
    }

    @Test
    void savesAsPngAndWellFormedSvg(@TempDir Path folder) throws Exception {
        Plot plot = Plot.lines(Table.create(IntColumn.create("x", 1, 2), IntColumn.create("y", 3, 4)), "x", "y")
                .title("<b>α & °");
        assertThat(ImageIO.read(plot.save(folder.resolve("a.PNG").toString())
                                .path()
                                .toFile())
                        .getWidth())
                .isEqualTo(1520);
        var parser = javax.xml.parsers.DocumentBuilderFactory.newInstance();
        parser.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        File svg = plot.save(folder.resolve("a.svg").toString()).path().toFile();
        assertThat(parser.newDocumentBuilder()
                        .parse(svg)
                        .getElementsByTagName("path")
                        .getLength())
                .isPositive();
        assertThatThrownBy(() -> plot.save("a.doc")).hasMessageContaining(".png or .svg");
    }

    @Test
    void aScribbleKeepsItsLookWithFarFewerStrokes() {
        Pcg32 random = new Pcg32(1, 0);
        // Random points of a ring, so that the strokes fill a disk.
        int[] angles = IntStream.generate(random::nextInt).limit(40_000).toArray();
        Table ring = Table.create(
                DoubleColumn.create("x", Arrays.stream(angles).mapToDouble(Angles::cos)),
                DoubleColumn.create("y", Arrays.stream(angles).mapToDouble(Angles::sin)));
        Plot plot = Plot.lines(ring, "x", "y");
        assertThat(plot.getSeries("y").getXData()).hasSizeLessThan(angles.length / 2);
        BufferedImage image = plot.image();
        int[] middle = image.getRGB(image.getWidth() / 3, image.getHeight() / 3, 400, 200, null, 0, 400);
        assertThat(Arrays.stream(middle).filter(rgb -> !Rgb.isLight(rgb)).count())
                .isGreaterThan(middle.length * 97L / 100);
    }
}
