package animalcule.render;

import java.awt.Graphics2D;

/** Words above a point of a chart. They begin there, or further left if they would run off the chart. */
final class Label extends org.knowm.xchart.internal.chartpart.Annotation {
    private static final int MARGIN = 24;

    private final String text;
    private final double x;
    private final double y;

    Label(String text, double x, double y) {
        super(false);
        this.text = text;
        this.x = x;
        this.y = y;
    }

    @Override
    public void paint(Graphics2D pen) {
        pen.setFont(Fonts.regular(11));
        pen.setColor(ChartTheme.INK);
        int left = Math.min(
                getXAxisScreenValue(x) + 3,
                chart.getWidth() - MARGIN - pen.getFontMetrics().stringWidth(text));
        pen.drawString(text, left, getYAxisScreenValue(y) - 4);
    }
}
