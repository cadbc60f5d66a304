package animalcule.render;

import animalcule.analysis.Groups;
import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Look;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Picks;
import animalcule.core.Rgb;
import animalcule.core.StoppedException;
import com.google.common.primitives.Doubles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import tech.tablesaw.api.Table;

/** Line charts, bands, scatter plots and histograms of a table's columns. Missing and infinite values leave gaps. */
public final class Plot extends XYChart implements ChartFigure<Plot> {

    private static final int MOST_SERIES = 200;
    private static final int CURVE_POINTS = 300;
    private static final int BAND_OPACITY = 52;
    private static final int MOST_BINS = 10_000;
    private static final int MOST_AUTOMATIC_BINS = 80;

    private int colorsUsed;

    Plot(String xLabel, String yLabel) {
        this(xLabel, yLabel, ChartTheme.HEIGHT);
    }

    Plot(String xLabel, String yLabel, int height) {
        super(ChartTheme.WIDTH, height);
        ChartTheme.apply(getStyler());
        getStyler().setMarkerSize(6);
        getStyler().setXAxisTickMarkSpacingHint(90);
        getStyler().setPlotContentSize(0.97);
        getStyler().setXAxisTickLabelsFormattingFunction(ChartTheme::number);
        getStyler().setYAxisTickLabelsFormattingFunction(ChartTheme::number);
        setXAxisTitle(xLabel);
        setYAxisTitle(yLabel);
    }

    public static Plot lines(Table table, String x, String... ys) {
        return of(table, x, ys, XYSeriesRenderStyle.Line);
    }

    /** One line for each value of the columns {@code by}, such as the seed. */
    public static Plot linesBy(Table table, String x, String y, String... by) {
        return grouped(table, x, y, by, XYSeriesRenderStyle.Line);
    }

    /** Dots in one color for each value of the columns {@code by}. */
    public static Plot scatterBy(Table table, String x, String y, String... by) {
        return grouped(table, x, y, by, XYSeriesRenderStyle.Scatter);
    }

    private static Plot grouped(Table table, String x, String y, String[] by, XYSeriesRenderStyle style) {
        Groups groups = series(table, by);
        if (groups.count() == 0) {
            return lines(table, x, y);
        }
        Plot plot = new Plot(ChartTheme.label(x), ChartTheme.label(y));
        double[] across = drawable(table, x);
        double[] up = drawable(table, y);
        for (int group = 0; group < groups.count(); group++) {
            RunBreaks rows = new RunBreaks(table, groups.rows(group));
            plot.add(groups.label(group), rows.pick(across), rows.pick(up), style);
        }
        plot.getStyler().setLegendVisible(groups.count() > 1 && groups.count() <= ChartTheme.COLORS);
        return plot;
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

    /** Adds a black curve, such as a fit, across the chart. */
    @CanIgnoreReturnValue
    public Plot curve(String name, DoubleUnaryOperator curve) {
        Extent span = extent(XYSeries::getXData);
        boolean logarithmic = getStyler().isXAxisLogarithmic();
        double[] x = IntStream.rangeClosed(0, CURVE_POINTS)
                .mapToDouble(i -> (double) i / CURVE_POINTS)
                .map(share -> logarithmic
                        ? span.low() * Math.pow(span.high() / span.low(), share)
                        : span.low() + share * (span.high() - span.low()))
                .toArray();
        XYSeries series =
                addLine(name, x, Arrays.stream(x).map(curve).map(Plot::drawable).toArray());
        series.setLineColor(ChartTheme.INK);

        getStyler().setLegendVisible(true);
        return this;
    }

    /** Draws the points of the series of that name as large diamonds. */
    @CanIgnoreReturnValue
    public Plot stress(String series) {
        Names.find("series", series, getSeriesCollection(), XYSeries::getName).setMarker(StoppableMarker.DIAMOND);
        return this;
    }

    /** Makes both axes logarithmic, on which a power law is a straight line. */
    @CanIgnoreReturnValue
    public Plot logLog() {
        if (extent(XYSeries::getXData).low() <= 0 || extent(XYSeries::getYData).low() <= 0) {
            throw new BadInputException("Logarithmic axes need values above 0. Leave the other rows out.");
        }
        // XChart labels only powers of ten, so each axis runs from one to another.
        Extent x = extent(XYSeries::getXData).inDecades();
        Extent y = extent(XYSeries::getYData).inDecades();
        getStyler().setXAxisLogarithmic(true).setXAxisMin(x.low()).setXAxisMax(x.high());
        getStyler().setYAxisLogarithmic(true).setYAxisMin(y.low()).setYAxisMax(y.high());
        return this;
    }

    @CanIgnoreReturnValue
    @Override
    public Plot size(int width, int height) {
        Look.Size size = new Look.Size(width, height);
        setWidth(size.width());
        setHeight(size.height());
        return this;
    }

    @Override
    public Plot self() {
        return this;
    }

    static Groups series(Table table, String... by) {
        Groups groups = new Groups(table, by);
        if (groups.count() > MOST_SERIES) {
            throw new BadInputException("A chart takes up to " + MOST_SERIES + " lines, and " + String.join(" and ", by)
                    + " would give " + Numbers.grouped(groups.count()) + ".");
        }
        return groups;
    }

    @CanIgnoreReturnValue
    XYSeries addLine(String name, double[] x, double[] y) {
        return add(name, x, y, XYSeriesRenderStyle.Line);
    }

    /** A line in a band. The band has a gap wherever one of its edges does. */
    void addBand(String name, double[] x, double[] y, double[] low, double[] high) {
        Color color = addLine(name, x, y).getLineColor();
        for (int from = 0, to = 0; to <= x.length; to++) {
            if (to == x.length || Double.isNaN(x[to] + low[to] + high[to])) {
                if (to - from > 1) {
                    int[] part = IntStream.range(from, to).toArray();
                    addArea(
                            uniqueName(name),
                            Picks.of(x, part),
                            Picks.of(low, part),
                            Picks.of(high, part),
                            new Color(color.getRed(), color.getGreen(), color.getBlue(), BAND_OPACITY));
                }
                from = to + 1;
            }
        }
    }

    /** Filled between two curves, and left out of the legend. */
    @CanIgnoreReturnValue
    XYSeries addArea(String name, double[] x, double[] low, double[] high, Color fill) {
        int[] back = IntStream.range(0, x.length).map(i -> x.length - 1 - i).toArray();
        XYSeries area =
                addSeries(name, Doubles.concat(x, Picks.of(x, back)), Doubles.concat(low, Picks.of(high, back)));
        area.setXYSeriesRenderStyle(XYSeriesRenderStyle.PolygonArea);
        area.setLineStyle(SeriesLines.NONE);
        area.setMarker(StoppableMarker.NONE);
        area.setFillColor(fill);
        area.setShowInLegend(false);
        return area;
    }

    private static Plot of(Table table, String x, String[] ys, XYSeriesRenderStyle style) {
        if (ys.length == 0) {
            throw new BadInputException("Name at least one column to plot against " + x + ".");
        }
        List<String> names = Arrays.stream(ys).distinct().toList();
        Plot plot =
                new Plot(ChartTheme.label(x), names.size() <= 3 ? ChartTheme.label(String.join(", ", names)) : "value");
        plot.getStyler().setLegendVisible(names.size() > 1);
        RunBreaks rows =
                new RunBreaks(table, IntStream.range(0, table.rowCount()).toArray());
        double[] across = rows.pick(drawable(table, x));
        for (String name : names) {
            plot.add(name, across, rows.pick(drawable(table, name)), style);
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
        Color color = ChartTheme.color(name, colorsUsed++);
        boolean scatter = style == XYSeriesRenderStyle.Scatter;
        int[] kept = Thinning.of(across, up, scatter);
        XYSeries series = addSeries(
                uniqueName(name),
                Arrays.stream(kept)
                        .mapToDouble(i -> i == Thinning.GAP ? someX : across[i])
                        .toArray(),
                Arrays.stream(kept)
                        .mapToDouble(i -> i == Thinning.GAP ? Double.NaN : up[i])
                        .toArray());
        series.setLabel(ChartTheme.label(name));
        series.setXYSeriesRenderStyle(style);
        series.setLineColor(color);
        series.setMarkerColor(color);
        series.setLineStyle(
                scatter ? SeriesLines.NONE : new BasicStroke(1.8f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        series.setMarker(scatter || hasLonePoint(up) ? StoppableMarker.DOT : StoppableMarker.NONE);
        return series;
    }

    /** XChart wants each series to have a name of its own. Labels may repeat. */
    String uniqueName(String name) {
        return getSeries(name) == null
                ? name
                : name + " " + getSeriesCollection().size();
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
        return Arrays.stream(Columns.numbers(table, column)).map(Plot::drawable).toArray();
    }

    private static double drawable(double value) {
        return Math.abs(value) <= Extent.LARGEST ? value : Double.NaN;
    }

    private static double[] finite(Table table, String column) {
        return Arrays.stream(drawable(table, column)).filter(Double::isFinite).toArray();
    }
}
