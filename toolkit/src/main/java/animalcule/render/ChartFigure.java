package animalcule.render;

import animalcule.core.AtomicFile;
import animalcule.core.SavedFile;
import animalcule.core.UserPath;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.knowm.xchart.ChartEncoder;
import org.knowm.xchart.internal.chartpart.IChart;

/** What the toolkit adds to an XChart chart: labels that chain, saving, and a place in a grid. */
public interface ChartFigure<T extends ChartFigure<T>> extends IChart, Figure {
    /** Charts are painted at twice their nominal size, to stay sharp on dense screens and on slides. */
    int SHARPNESS = 2;

    int NARROWEST = 400;

    T self();

    /** Sets the nominal size, in pixels. */
    @CanIgnoreReturnValue
    T size(int width, int height);

    void setTitle(String title);

    void setXAxisTitle(String title);

    void setYAxisTitle(String title);

    @CanIgnoreReturnValue
    default T title(String text) {
        setTitle(text);
        return self();
    }

    @CanIgnoreReturnValue
    default T xLabel(String text) {
        setXAxisTitle(text);
        return self();
    }

    @CanIgnoreReturnValue
    default T yLabel(String text) {
        setYAxisTitle(text);
        return self();
    }

    @Override
    default Panel panel(int widest) {
        int width = getWidth();
        int height = getHeight();
        // In a narrow place the chart is laid out anew, since its labels would shrink out of sight.
        int narrowed = Math.min(width, Math.max(NARROWEST, widest));
        size(narrowed, narrowed < width ? Math.min(height, narrowed * 4 / 5) : height);
        try {
            return Panel.bare(paint(this, Math.min(SHARPNESS, (double) widest / narrowed)));
        } finally {
            size(width, height);
        }
    }

    /** Saves the chart as PNG or SVG, by the file's ending. */
    @CanIgnoreReturnValue
    @Override
    default SavedFile save(String file) {
        Path path = UserPath.of(file);
        return AtomicFile.format(path, "png", "svg").equals("png")
                ? Figure.super.save(file)
                : AtomicFile.write(path, out -> ChartEncoder.saveChart(this, out, "svg"));
    }

    /** Paints any XChart chart. */
    static BufferedImage paint(IChart chart, double scale) {
        BufferedImage image = new BufferedImage(
                (int) Math.max(1, chart.getWidth() * scale),
                (int) Math.max(1, chart.getHeight() * scale),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = Images.pen(image);
        pen.scale(scale, scale);
        chart.paint(pen, chart.getWidth(), chart.getHeight());
        pen.dispose();
        return image;
    }
}
