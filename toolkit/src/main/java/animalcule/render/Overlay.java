package animalcule.render;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.style.Styler;
import tech.tablesaw.api.Table;

/** Adds a chart beside a film's frames, and a label on them. */
public final class Overlay {
    private static final int NARROWEST_CHART = 300;
    private static final int LOWEST_CHART = 200;

    private final int pictureWidth;
    private final int background;
    private final List<String> series;
    private final @Nullable BufferedImage sheet;

    /** With no series there is no chart, and the frames keep their size. */
    public Overlay(int pictureWidth, int height, int background, List<String> series) {
        this.pictureWidth = pictureWidth;
        this.background = background;
        this.series = series;
        sheet = series.isEmpty()
                ? null
                : new BufferedImage(
                        pictureWidth + Math.max(NARROWEST_CHART, height / 2 * 2), height, BufferedImage.TYPE_INT_RGB);
    }

    public int width() {
        return sheet == null ? pictureWidth : sheet.getWidth();
    }

    /** The colors that it adds. */
    public List<Integer> inks() {
        return IntStream.concat(
                        IntStream.of(ChartTheme.inkOn(background)),
                        IntStream.range(0, series.size())
                                .map(i -> ChartTheme.color(series.get(i), i).getRGB() & 0xffffff))
                .boxed()
                .toList();
    }

    /** Draws the chart anew, on an axis that spans the whole film. */
    public void chart(Table rows, long firstStep, long lastStep) {
        BufferedImage target = Objects.requireNonNull(sheet);
        Plot plot = Plot.lines(rows, "step", series.toArray(String[]::new));
        ChartTheme.setBackground(plot.getStyler(), background);
        plot.getStyler().setXAxisMin((double) firstStep).setXAxisMax((double) Math.max(lastStep, firstStep + 1));
        plot.getStyler()
                .setLegendPosition(Styler.LegendPosition.OutsideS)
                .setLegendLayout(Styler.LegendLayout.Horizontal);
        Graphics2D pen = Images.pen(target);
        pen.translate(pictureWidth, 0);
        plot.paint(pen, target.getWidth() - pictureWidth, Math.max(LOWEST_CHART, target.getHeight()));
        pen.dispose();
    }

    /** Draws on the picture itself, which may be what is returned. */
    public BufferedImage compose(BufferedImage picture, String label) {
        if (!label.isEmpty()) {
            write(label, picture);
        }
        if (sheet == null) {
            return picture;
        }
        Graphics2D pen = sheet.createGraphics();
        pen.drawImage(picture, 0, 0, new Color(background), null);
        pen.dispose();
        return sheet;
    }

    private void write(String label, BufferedImage picture) {
        int size = Math.max(11, picture.getHeight() / 34);
        Graphics2D pen = Images.pen(picture);
        pen.setFont(Fonts.bold(size));
        pen.setColor(new Color(background));
        // As wide as that many zeros, so that the plate does not twitch.
        pen.fillRect(0, 0, pen.getFontMetrics().stringWidth(label.replaceAll("\\d", "0")) + size, size * 7 / 4);
        pen.setColor(new Color(ChartTheme.inkOn(background)));
        pen.drawString(label, size / 2, size * 5 / 4);
        pen.dispose();
    }
}
