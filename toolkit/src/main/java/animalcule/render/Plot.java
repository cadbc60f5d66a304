package animalcule.render;

import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Numbers;
import animalcule.core.Rgb;
import animalcule.core.StoppedException;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import tech.tablesaw.api.Table;

/** Line charts, scatter plots and histograms of a table's columns. Missing and infinite values leave gaps. */
public final class Plot extends XYChart implements ChartFigure<Plot> {

    private static final int MOST_BINS = 10_000;
    private static final int MOST_AUTOMATIC_BINS = 80;

    private Plot(String xLabel, String yLabel) {
        super(ChartTheme.WIDTH, ChartTheme.HEIGHT);
        ChartTheme.apply(getStyler());
        getStyler().setMarkerSize(6);
        getStyler().setPlotContentSize(0.97);
        getStyler().setXAxisTickLabelsFormattingFunction(ChartTheme::number);
        getStyler().setYAxisTickLabelsFormattingFunction(ChartTheme::number);
        setXAxisTitle(xLabel);
        setYAxisTitle(yLabel);
    }

    public static Plot lines(Table table, String x, String... ys) {
        return of(table, x, ys, XYSeriesRenderStyle.Line);
    }

    public static Plot scatter(Table table, String x, String... ys) {
        return of(table, x, ys, XYSeriesRenderStyle.Scatter);
    }

    /** Whole numbers get bins of a whole width, centered on them. */
    public static Plot histogram(Table table, String column) {
        double[] values = finite(table, column);
        Extent extent = Extent.of(Arrays.stream(values));
        if (values.length > 0
                && Arrays.stream(values).allMatch(value -> value == Math.rint(value) && Math.abs(value) < 1e7)) {
            double span = extent.high() - extent.low() + 1;
            double width = Math.ceil(span / Math.min(MOST_AUTOMATIC_BINS, 4 * Math.sqrt(values.length)));
            int bins = (int) Math.ceil(span / width);
            return bars(column, values, new Extent(extent.low() - 0.5, extent.low() - 0.5 + bins * width), bins);
        }
        return histogram(table, column, (int) Math.min(MOST_AUTOMATIC_BINS, Math.sqrt(values.length) + 1));
    }

    public static Plot histogram(Table table, String column, int bins) {
        if (bins < 1 || bins > MOST_BINS) {
            throw new BadInputException("bins must be from 1 to " + Numbers.grouped(MOST_BINS) + ", not " + bins + ".");
        }
        double[] values = finite(table, column);
        Extent extent = Extent.of(Arrays.stream(values));
        return bars(column, values, extent.isDegenerate() ? extent.widened() : extent, bins);
    }

    @Override
    public Plot self() {
        return this;
    }

    private static Plot of(Table table, String x, String[] ys, XYSeriesRenderStyle style) {
        if (ys.length == 0) {
            throw new BadInputException("Name at least one column to plot against " + x + ".");
        }
        List<String> names = Arrays.stream(ys).distinct().toList();
        Plot plot =
                new Plot(ChartTheme.label(x), names.size() <= 3 ? ChartTheme.label(String.join(", ", names)) : "value");
        plot.getStyler().setLegendVisible(names.size() > 1);
        double[] across = drawable(table, x);
        for (String name : names) {
            plot.add(name, across, drawable(table, name), style);
        }
        return plot;
    }

    private static Plot bars(String column, double[] values, Extent extent, int bins) {
        double width = (extent.high() - extent.low()) / bins;
        double[] counts = new double[bins];
        for (double value : values) {
            counts[Math.min(bins - 1, (int) ((value - extent.low()) / width))]++;
        }
        // Each bar is four corners of one outline.
        double[] x = new double[4 * bins];
        double[] y = new double[4 * bins];
        Arrays.setAll(x, i -> extent.low() + width * ((i + 2) >> 2));
        Arrays.setAll(y, i -> i % 4 == 1 || i % 4 == 2 ? counts[i / 4] : 0);
        Plot plot = new Plot(ChartTheme.label(column), "count");
        plot.getStyler().setLegendVisible(false);
        XYSeries series = plot.add(column, x, y, XYSeriesRenderStyle.Area);
        series.setLineStyle(new BasicStroke(1));
        series.setFillColor(new Color(Rgb.mix(series.getLineColor().getRGB(), 0xffffff, 0.55)));
        return plot;
    }

    @CanIgnoreReturnValue
    private XYSeries add(String name, double[] x, double[] y, XYSeriesRenderStyle style) {
        // XChart refuses an empty series, and takes only a NaN y as a gap.
        double someX = Arrays.stream(x).filter(Double::isFinite).findFirst().orElse(0);
        double[] across = new double[Math.max(1, x.length)];
        double[] up = new double[across.length];
        Arrays.setAll(across, i -> i < x.length && !Double.isNaN(x[i]) ? x[i] : someX);
        Arrays.setAll(up, i -> i < x.length && !Double.isNaN(x[i]) ? y[i] : Double.NaN);
        Color color = ChartTheme.color(name, getSeriesCollection().size());
        boolean scatter = style == XYSeriesRenderStyle.Scatter;
        int[] kept = up.length <= Thinning.LONGEST_WHOLE
                ? IntStream.range(0, up.length).toArray()
                : scatter ? Thinning.ofDots(across, up) : Thinning.ofLine(across, up);
        XYSeries series = addSeries(name, pick(across, kept), pick(up, kept));
        series.setLabel(ChartTheme.label(name));
        series.setXYSeriesRenderStyle(style);
        series.setLineColor(color);
        series.setMarkerColor(color);
        series.setLineStyle(
                scatter ? SeriesLines.NONE : new BasicStroke(1.8f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        series.setMarker(new StoppableMarker(scatter || hasLonePoint(up)));
        return series;
    }

    private static double[] pick(double[] values, int[] indices) {
        return Arrays.stream(indices).mapToDouble(i -> values[i]).toArray();
    }

    private static boolean hasLonePoint(double[] y) {
        IntPredicate drawn = i -> i >= 0 && i < y.length && !Double.isNaN(y[i]);
        return IntStream.range(0, y.length).anyMatch(i -> drawn.test(i) && !drawn.test(i - 1) && !drawn.test(i + 1));
    }

    /** Gives each axis that the user has not bounded a margin, while it is painted. */
    @Override
    public void paint(Graphics2D pen, int width, int height) {
        StoppedException.throwIfInterrupted(); // Now, since the JDK clears the flag when it reads a font.
        XYStyler style = getStyler();
        boolean freeX = style.getXAxisMin() == null && style.getXAxisMax() == null && !style.isXAxisLogarithmic();
        boolean freeY = style.getYAxisMin() == null && style.getYAxisMax() == null && !style.isYAxisLogarithmic();
        if (freeX) {
            Extent x = extent(XYSeries::getXData).padded();
            style.setXAxisMin(x.low()).setXAxisMax(x.high());
        }
        if (freeY) {
            Extent y = extent(XYSeries::getYData).padded();
            style.setYAxisMin(y.low()).setYAxisMax(y.high());
        }
        try {
            super.paint(pen, width, height);
        } finally {
            if (freeX) {
                style.setXAxisMin(null).setXAxisMax(null);
            }
            if (freeY) {
                style.setYAxisMin(null).setYAxisMax(null);
            }
        }
    }

    private Extent extent(Function<XYSeries, double[]> values) {
        return Extent.of(getSeriesCollection().stream().map(values).flatMapToDouble(Arrays::stream));
    }

    static double[] drawable(Table table, String column) {
        return Arrays.stream(Columns.numbers(table, column))
                .map(value -> Math.abs(value) <= Extent.LARGEST ? value : Double.NaN)
                .toArray();
    }

    private static double[] finite(Table table, String column) {
        return Arrays.stream(drawable(table, column)).filter(Double::isFinite).toArray();
    }
}
