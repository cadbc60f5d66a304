package animalcule.render;

import animalcule.core.Matrix;
import animalcule.core.Numbers;
import animalcule.core.Rgb;
import com.google.common.base.Ascii;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A matrix as a labeled heat map: orange above zero, blue below, and each entry written in its tile. */
public final class MatrixChart implements Figure {
    private static final int SHARPNESS = ChartFigure.SHARPNESS;
    private static final int POSITIVE = 0xe08214;
    private static final int NEGATIVE = 0x2f7fc1;
    private static final int NEUTRAL = 0xf6f6f4;
    private static final int MARGIN = 14;
    private static final int LONGEST_LABEL = 18;

    private final Matrix matrix;
    private final String title;

    public MatrixChart(Matrix matrix) {
        this(matrix, "");
    }

    private MatrixChart(Matrix matrix, String title) {
        this.matrix = matrix;
        this.title = title;
    }

    public MatrixChart title(String text) {
        return new MatrixChart(matrix, text);
    }

    /** Its width in a notebook. It is painted at twice that. */
    public int width() {
        return 2 * MARGIN + labelWidth() + tile() * matrix.size();
    }

    @Override
    public Panel panel(int widest) {
        double scale = Math.min(SHARPNESS, (double) widest / width());
        int left = MARGIN + labelWidth();
        boolean upright = labelWidth() - 40 > tile();
        int top = MARGIN + (upright ? labelWidth() : 44);
        int height = top + tile() * matrix.size() + MARGIN;
        BufferedImage image =
                new BufferedImage((int) (width() * scale), (int) (height * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = Images.pen(image);
        pen.scale(scale, scale);
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 0, width(), height);
        paintTiles(pen, left, top);
        double middle = tile() * matrix.size() / 2.0;
        pen.setFont(Fonts.bold(13));
        write(pen, "reacts to", left + middle, MARGIN + 4, 0.5, false);
        write(pen, "species", MARGIN + 4, top + middle, 0.5, true);
        pen.setFont(Fonts.regular(13));
        for (int i = 0; i < matrix.size(); i++) {
            double along = (i + 0.5) * tile();
            write(pen, label(i), left - 8, top + along, 1, false);
            write(pen, label(i), left + along, top - 12, upright ? 0 : 0.5, upright);
        }
        pen.dispose();
        return new Panel(image, title, "", List.of());
    }

    private void paintTiles(Graphics2D pen, int left, int top) {
        double largest = Arrays.stream(matrix.rows())
                .flatMapToDouble(Arrays::stream)
                .map(Math::abs)
                .filter(Double::isFinite)
                .reduce(1, Math::max);
        pen.setFont(Fonts.regular(tile() < 50 ? 11 : 14));
        for (int row = 0; row < matrix.size(); row++) {
            for (int column = 0; column < matrix.size(); column++) {
                double value = matrix.get(row, column);
                if (Double.isFinite(value)) {
                    pen.setColor(new Color(
                            Rgb.mix(NEUTRAL, value > 0 ? POSITIVE : NEGATIVE, 0.9 * Math.abs(value) / largest)));
                    pen.fillRoundRect(left + column * tile() + 1, top + row * tile() + 1, tile() - 2, tile() - 2, 6, 6);
                    String text = Numbers.rounded(Math.rint(value * 100) / 100, Math.abs(value) < 1 ? 2 : 3);
                    write(pen, text, left + (column + 0.5) * tile(), top + (row + 0.5) * tile(), 0.5, false);
                }
            }
        }
    }

    /** {@code anchor} is the share of the text that comes before the point. */
    private static void write(Graphics2D pen, String text, double x, double y, double anchor, boolean upright) {
        Graphics2D turned = (Graphics2D) pen.create();
        turned.translate(x, y);
        turned.rotate(upright ? -Math.PI / 2 : 0);
        turned.setColor(ChartTheme.INK);
        turned.drawString(
                text,
                (float) (-anchor * pen.getFontMetrics().stringWidth(text)),
                pen.getFont().getSize2D() * 0.36f);
        turned.dispose();
    }

    private String label(int index) {
        return Ascii.truncate(matrix.names().get(index), LONGEST_LABEL, "…");
    }

    private int labelWidth() {
        FontRenderContext plain = new FontRenderContext(null, true, true);
        return 36
                + IntStream.range(0, matrix.size())
                        .map(i -> (int) Fonts.regular(13)
                                .getStringBounds(label(i), plain)
                                .getWidth())
                        .max()
                        .orElse(0);
    }

    private int tile() {
        return Math.max(38, Math.min(76, 320 / matrix.size()));
    }
}
