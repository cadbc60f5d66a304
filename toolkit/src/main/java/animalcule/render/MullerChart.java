package animalcule.render;

import animalcule.analysis.Phylogeny;
import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Numbers;
import com.google.common.collect.Streams;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.knowm.xchart.XYSeries;
import tech.tablesaw.api.Table;

/** A Muller plot: each taxon's share of the population over time, with its descendants nested inside it. */
public final class MullerChart {
    /** A branch that never reaches this share is counted with its parent. */
    private static final double LEAST_SHARE = 0.01;

    private static final long MOST_CELLS = 20_000_000;

    private final Phylogeny phylogeny;
    private final double[] steps;

    /** By taxon and step: the share of it and all its descendants. */
    private final Map<Integer, double[]> clades = new HashMap<>();

    private MullerChart(Phylogeny phylogeny, Table history, String idColumn, String countColumn) {
        this.phylogeny = phylogeny;
        double[] when = Columns.numbers(history, "step");
        double[] ids = Columns.numbers(history, idColumn);
        double[] counts = Columns.numbers(history, countColumn);
        steps = Arrays.stream(when).distinct().sorted().toArray();
        if (steps.length < 2 || (long) steps.length * phylogeny.taxa().size() > MOST_CELLS) {
            throw new BadInputException("A Muller plot of these needs 2 to "
                    + Numbers.grouped(MOST_CELLS / Math.max(1, phylogeny.taxa().size())) + " different steps, not "
                    + Numbers.grouped(steps.length) + ".");
        }
        double[] totals = new double[steps.length];
        int[] rows = IntStream.range(0, when.length)
                .filter(row -> !Double.isNaN(ids[row] + counts[row]))
                .toArray();
        Arrays.stream(rows).forEach(row -> totals[Arrays.binarySearch(steps, when[row])] += counts[row]);
        for (int row : rows) {
            int step = Arrays.binarySearch(steps, when[row]);
            clade(phylogeny.taxon((int) ids[row]))[step] += counts[row] / Math.max(1, totals[step]);
        }
        phylogeny
                .childrenFirst()
                .forEach(taxon ->
                        taxon.parent().ifPresent(parent -> add(clade(taxon), 1, clade(phylogeny.taxon(parent)))));
    }

    /** The table has a row for each step and taxon. The ten commonest taxa get a color and a name, and the rest are gray. */
    public static Plot of(
            Phylogeny phylogeny, Table history, String idColumn, String countColumn, IntFunction<String> labels) {
        return new MullerChart(phylogeny, history, idColumn, countColumn).draw(labels);
    }

    /** Parents first, so that their children are painted over their middle. */
    private Plot draw(IntFunction<String> labels) {
        Plot plot = new Plot("step", "share of the population").size(ChartTheme.WIDTH + 200, ChartTheme.HEIGHT);
        plot.getStyler()
                .setXAxisMin(steps[0])
                .setXAxisMax(steps[steps.length - 1])
                .setYAxisMin(0.0)
                .setYAxisMax(1.0)
                .setXAxisTickMarkSpacingHint(130);
        Map<Integer, double[]> floors = new HashMap<>();
        Map<XYSeries, Double> areas = new LinkedHashMap<>();
        double[] ground = new double[steps.length];
        for (Phylogeny.Taxon taxon : phylogeny.taxa()) {
            if (taxon.parent().isEmpty() || isShown(taxon)) {
                double[] next = taxon.parent().isEmpty()
                        ? ground
                        : Objects.requireNonNull(floors.get(taxon.parent().getAsInt()));
                double[] low = next.clone();
                add(clade(taxon), 1, next);
                double[] own = clade(taxon).clone();
                phylogeny.children(taxon).stream().filter(this::isShown).forEach(child -> add(clade(child), -1, own));
                XYSeries band = plot.addArea(
                        plot.uniqueName(labels.apply(taxon.id())), steps, low, next.clone(), Color.LIGHT_GRAY);
                band.setLineStyle(new BasicStroke(0.6f)).setLineColor(Color.WHITE);
                areas.put(band, Arrays.stream(own).sum());
                add(own, 0.5, low);
                floors.put(taxon.id(), low);
            }
        }
        Streams.forEachPair(
                areas.keySet().stream().sorted(Comparator.comparing(areas::get, Comparator.reverseOrder())),
                FamilyColors.INKS.stream(),
                (band, rgb) -> band.setFillColor(new Color(rgb)).setShowInLegend(true));
        return plot;
    }

    private boolean isShown(Phylogeny.Taxon taxon) {
        return Arrays.stream(clade(taxon)).anyMatch(share -> share >= LEAST_SHARE);
    }

    private double[] clade(Phylogeny.Taxon taxon) {
        return clades.computeIfAbsent(taxon.id(), id -> new double[steps.length]);
    }

    private static void add(double[] values, double factor, double[] sums) {
        Arrays.setAll(sums, i -> sums[i] + factor * values[i]);
    }
}
