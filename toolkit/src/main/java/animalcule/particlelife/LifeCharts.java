package animalcule.particlelife;

import animalcule.core.Matrix;
import animalcule.render.Plot;
import java.util.Arrays;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;

/** Draws the rule. */
final class LifeCharts {
    private static final int POINTS = 400;

    private LifeCharts() {}

    static Plot forceCurve(Matrix matrix, ForceCurve curve, double radius, String one, String other) {
        int first = matrix.indexOf(one);
        int second = matrix.indexOf(other);
        double[] shares = IntStream.rangeClosed(0, POINTS)
                .mapToDouble(i -> (double) i / POINTS)
                .toArray();
        Table table = Table.create(
                DoubleColumn.create("distance", Arrays.stream(shares).map(u -> u * radius)));
        for (int row : IntStream.of(first, second).distinct().toArray()) {
            int column = first + second - row;
            table.addColumns(DoubleColumn.create(
                    matrix.names().get(row) + " toward " + matrix.names().get(column),
                    Arrays.stream(shares).map(u -> curve.at(u, matrix.get(row, column)))));
        }
        Plot plot = Plot.lines(
                table, "distance", table.columnNames().stream().skip(1).toArray(String[]::new));
        plot.getStyler().setLegendVisible(true);
        return plot.xLabel("distance, in units").yLabel("pull (a push is negative)");
    }
}
