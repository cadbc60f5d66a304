package animalcule.render;

import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Numbers;
import animalcule.core.Rgb;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.Color;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.style.theme.XChartTheme;
import tech.tablesaw.api.Table;

/** The mean of one column for each pair of values of two others, with a color bar. Pairs without a value stay blank. */
public final class HeatMap extends HeatMapChart implements ChartFigure<HeatMap> {
    private static final int MOST_LEVELS = 1000;

    private HeatMap() {
        super(ChartTheme.WIDTH, ChartTheme.HEIGHT + 80, new XChartTheme());
        ChartTheme.apply(getStyler());
        getStyler().setPlotGridLinesVisible(false);
        getStyler().setPlotContentSize(1);
        getStyler().setDrawBorder(true); // In each tile's own color, which closes the seams between them.
        getStyler().setXAxisTickMarkSpacingHint(44);

        getStyler()
                .setRangeColors(IntStream.rangeClosed(0, 8)
                        .mapToObj(i -> new Color(Rgb.viridis(i / 8.0)))
                        .toArray(Color[]::new));
    }

    public static HeatMap of(Table table, String x, String y, String value) {
        double[] across = tidied(Plot.drawable(table, x));
        double[] up = tidied(Plot.drawable(table, y));
        double[] heat = Plot.drawable(table, value);
        double[] columns = levels(across, x);
        double[] rows = levels(up, y);
        Map<Integer, Double> means = IntStream.range(0, heat.length)
                .filter(i -> !Double.isNaN(across[i] + up[i] + heat[i]))
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> Arrays.binarySearch(columns, across[i]) * rows.length + Arrays.binarySearch(rows, up[i]),
                        TreeMap::new,
                        Collectors.averagingDouble(i -> heat[i])));
        List<Number[]> tiles = new ArrayList<>();
        means.forEach((tile, mean) -> tiles.add(new Number[] {tile / rows.length, tile % rows.length, mean}));
        if (tiles.isEmpty()) {
            tiles.add(new Number[] {columns.length + 1, rows.length + 1, 0}); // XChart wants one, and skips it.
        }
        HeatMap map = new HeatMap();
        map.roundColorBar(means.values());
        map.addSeries(value, labels(columns), labels(rows), tiles);
        return map.title(ChartTheme.label(value)).xLabel(ChartTheme.label(x)).yLabel(ChartTheme.label(y));
    }

    @CanIgnoreReturnValue
    @Override
    public HeatMap size(int width, int height) {
        Look.Size size = new Look.Size(width, height);
        setWidth(size.width());
        setHeight(size.height());
        return this;
    }

    @Override
    public HeatMap self() {
        return this;
    }

    /** XChart labels the bar's ends with every digit, so they are moved out to round numbers. */
    private void roundColorBar(Collection<Double> values) {
        if (values.isEmpty()) {
            return;
        }
        BigDecimal low = BigDecimal.valueOf(Collections.min(values));
        BigDecimal high = BigDecimal.valueOf(Collections.max(values));
        BigDecimal span = high.compareTo(low) > 0 ? high.subtract(low) : high.abs();
        int decimals = 2 - (span.precision() - span.scale());
        getStyler().setMin(low.setScale(decimals, RoundingMode.FLOOR).doubleValue());
        getStyler().setMax(high.setScale(decimals, RoundingMode.CEILING).doubleValue());
    }

    /** Cut to the digits of a label, so that 0.1 + 0.2 and 0.3 share a tile. */
    private static double[] tidied(double[] values) {
        MathContext digits = new MathContext(ChartTheme.DIGITS);
        return Arrays.stream(values)
                .map(value -> Double.isNaN(value)
                        ? value
                        : new BigDecimal(value).round(digits).doubleValue())
                .toArray();
    }

    private static double[] levels(double[] values, String column) {
        double[] levels = Arrays.stream(values)
                .filter(Double::isFinite)
                .distinct()
                .sorted()
                .toArray();
        if (levels.length > MOST_LEVELS) {
            throw new BadInputException("A heat map takes up to " + Numbers.grouped(MOST_LEVELS)
                    + " different values of " + column + ", not " + Numbers.grouped(levels.length) + ".");
        }
        return levels;
    }

    private static List<String> labels(double[] levels) {
        return levels.length == 0
                ? List.of(" ")
                : Arrays.stream(levels).mapToObj(ChartTheme::number).toList();
    }
}
