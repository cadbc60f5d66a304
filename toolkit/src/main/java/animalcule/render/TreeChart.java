package animalcule.render;

import animalcule.analysis.History.Span;
import animalcule.analysis.Phylogeny;
import animalcule.analysis.Phylogeny.Taxon;
import animalcule.core.BadInputException;
import animalcule.core.Numbers;
import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws a phylogeny along a time axis: each life is a line, joined to its parent's where it begins. */
public final class TreeChart {
    private static final int MOST_TAXA = 20_000;
    private static final int MOST_NUMBERED = 60;
    private static final int ROW_PIXELS = 24;
    private static final int FRAME_PIXELS = 110;
    private static final int TALLEST = 1100;

    private final Phylogeny phylogeny;
    private final IntUnaryOperator colors;
    private final long now;
    private final Map<Integer, Double> heights = new HashMap<>();
    private final Plot plot;
    private final float boldPixels;
    private int rows;

    /** {@code now} is where the lines of the living end. */
    public TreeChart(Phylogeny phylogeny, IntUnaryOperator colors, long now) {
        this(phylogeny, colors, now, Integer::toString);
    }

    /** The labels are left out of a tree that is too large for them. */
    public TreeChart(Phylogeny phylogeny, IntUnaryOperator colors, long now, IntFunction<String> labels) {
        if (phylogeny.taxa().size() > MOST_TAXA) {
            throw new BadInputException("A tree shows up to " + Numbers.grouped(MOST_TAXA) + " individuals, not "
                    + Numbers.grouped(phylogeny.taxa().size())
                    + ". Draw one family, or save the phylogeny for another program.");
        }
        this.phylogeny = phylogeny;
        this.colors = colors;
        this.now = now;
        phylogeny.childrenFirst().forEach(this::place);
        int height = Math.min(TALLEST, FRAME_PIXELS + ROW_PIXELS * Math.max(5, rows));
        boldPixels = Math.max(1.5f, Math.min(5, 0.6f * (height - FRAME_PIXELS) / Math.max(1, rows)));
        plot = new Plot("step", "", height);
        plot.getStyler().setYAxisTicksVisible(false).setPlotGridHorizontalLinesVisible(false);
        plot.getStyler().setYAxisMin(-rows + 0.4).setYAxisMax(1.0);
        plot.getStyler().setMarkerSize(Math.round(boldPixels) + 3);
        drawLives(labels);
    }

    /** Says in the legend what a plain line is. */
    @CanIgnoreReturnValue
    public TreeChart plain(String meaning) {
        key(meaning, plainPixels());
        return this;
    }

    @CanIgnoreReturnValue
    public TreeChart bold(String meaning, List<Span> spans) {
        Map<Integer, Strokes> strokes = new TreeMap<>();
        spans.stream()
                .filter(span -> heights.containsKey(span.id()))
                .forEach(span ->
                        strokes(strokes, span.id()).add(span.from(), height(span.id()), span.to(), height(span.id())));
        draw(strokes, boldPixels);
        key(meaning, boldPixels);
        return this;
    }

    /** Marks the ends of the lives with one outcome by a cross, and those with another by a diamond. */
    @CanIgnoreReturnValue
    public TreeChart endings(String crossed, String diamond) {
        mark(crossed, SeriesMarkers.CROSS);
        mark(diamond, SeriesMarkers.DIAMOND);
        return this;
    }

    public Plot plot() {
        return plot;
    }

    /** One that ends in its children lies midway between them. Any other has a row of its own, below its offspring. */
    private void place(Taxon taxon) {
        List<Taxon> heirs = phylogeny.children(taxon).stream()
                .filter(child -> child.origin() == taxon.end().orElse(-1))
                .toList();
        heights.put(
                taxon.id(),
                heirs.size() < 2
                        ? -rows++
                        : (height(heirs.get(0).id())
                                        + height(Iterables.getLast(heirs).id()))
                                / 2);
    }

    private void drawLives(IntFunction<String> labels) {
        Map<Integer, Strokes> strokes = new TreeMap<>();
        for (Taxon taxon : phylogeny.taxa()) {
            double y = height(taxon.id());
            long end = taxon.end().orElse(now);
            strokes(strokes, taxon.id()).add(taxon.origin(), y, end, y);
            taxon.parent()
                    .ifPresent(parent ->
                            strokes(strokes, taxon.id()).add(taxon.origin(), height(parent), taxon.origin(), y));
            if (heights.size() <= MOST_NUMBERED) {
                plot.addAnnotation(new Label(labels.apply(taxon.id()), (double) taxon.origin(), y));
            }
        }
        if (strokes.isEmpty()) {
            plot.addLine("none", new double[0], new double[0]).setShowInLegend(false);
        }
        draw(strokes, plainPixels());
    }

    private float plainPixels() {
        return Math.max(0.6f, boldPixels / 4);
    }

    private void mark(String outcome, Marker marker) {
        List<Taxon> ended = phylogeny.taxa().stream()
                .filter(taxon -> taxon.outcome().equals(outcome))
                .toList();
        if (!ended.isEmpty()) {
            XYSeries series = plot.addSeries(
                    outcome,
                    ended.stream().mapToDouble(taxon -> taxon.end().orElse(now)).toArray(),
                    ended.stream().mapToDouble(taxon -> height(taxon.id())).toArray());
            series.setXYSeriesRenderStyle(XYSeriesRenderStyle.Scatter);
            series.setLineStyle(SeriesLines.NONE);
            series.setMarker(marker).setMarkerColor(ChartTheme.INK);
        }
    }

    private void key(String meaning, float pixels) {
        style(plot.addLine(meaning, new double[] {now}, new double[] {Double.NaN}), Color.GRAY, pixels);
    }

    private void draw(Map<Integer, Strokes> byColor, float pixels) {
        byColor.forEach((rgb, strokes) -> {
            XYSeries series =
                    plot.addSeries(plot.uniqueName("lives"), strokes.x.toDoubleArray(), strokes.y.toDoubleArray());
            style(series, new Color(rgb), pixels);
            series.setShowInLegend(false);
        });
    }

    private static void style(XYSeries series, Color color, float pixels) {
        series.setLineColor(color);
        series.setLineStyle(new BasicStroke(pixels, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        series.setMarker(StoppableMarker.NONE);
    }

    private Strokes strokes(Map<Integer, Strokes> byColor, int id) {
        return byColor.computeIfAbsent(colors.applyAsInt(id), rgb -> new Strokes());
    }

    private double height(int id) {
        return Objects.requireNonNull(heights.get(id));
    }

    /** Straight lines, with a gap after each. */
    private static final class Strokes {
        final DoubleArrayList x = new DoubleArrayList();
        final DoubleArrayList y = new DoubleArrayList();

        void add(long fromX, double fromY, long toX, double toY) {
            x.addElements(x.size(), new double[] {fromX, toX, toX});
            y.addElements(y.size(), new double[] {fromY, toY, Double.NaN});
        }
    }
}
