package animalcule.studies;

import animalcule.core.Angles;
import animalcule.core.Columns;
import animalcule.experiment.Sweep;
import animalcule.physarum.Physarum;
import animalcule.physarum.Tubes;
import animalcule.render.Plot;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.complex.Complex;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * The experiments of Jones (2010) and of Tero and others (2010). Their settings and results are second-hand, from the
 * notes that docs/reproduction.md names.
 */
public final class PhysarumPapers {
    /** The step of Jones's last picture in his Figure 4. */
    public static final int BRANCHING_STEPS = 4151;

    static final List<String> MERITS = List.of("total_length", "mean_distance", "fault_tolerance");

    private PhysarumPapers() {}

    /** Figure 4: the lacunae of a network that keeps branching. */
    public static Sweep<Physarum> branching() {
        return Sweep.of(Physarum.preset("branching"))
                .seeds(100)
                .steps(BRANCHING_STEPS)
                .only("lacunae");
    }

    /** Tokyo by agents, all the way from a sheet to a broken tree. */
    public static Sweep<Physarum> tokyoByAgents() {
        return Sweep.of(Physarum.preset("tokyo"))
                .seeds(20)
                .steps(10_000)
                .every(500)
                .only(MERITS.toArray(String[]::new));
    }

    /** Tokyo by tubes, at the paper's three inflows. */
    public static Sweep<Tubes> tokyoByTubes() {
        return Sweep.of(Tubes.preset("tokyo"))
                .vary("inflow", 0.2, 2.2, 3.0)
                .seeds(20)
                .steps(2000)
                .only(MERITS.toArray(String[]::new));
    }

    /** Tero's values for the railway, the mean of 21 living molds, and his own model. */
    public static Table published() {
        return Table.create(
                "Tero et al. 2010, second-hand",
                StringColumn.create(
                        "network", "railway", "living mold", "Tero's model", "Tero's model", "Tero's model"),
                DoubleColumn.create("inflow", Double.NaN, Double.NaN, 0.2, 2.2, 3.0),
                DoubleColumn.create("total_length", 1.8, 1.75, 1.05, 1.39, 1.56),
                DoubleColumn.create("mean_distance", 0.85, 0.85, Double.NaN, 0.87, 0.85),
                DoubleColumn.create("fault_tolerance", 0.96, 0.86, 0, 0.92, 0.97));
    }

    /** Fault tolerance against cost: the rows of two tables of measurements, and the published values as large diamonds. */
    public static Plot costChart(Table agents, Table tubes) {
        Table all = merits(agents, "our agents")
                .append(merits(tubes, "our tubes"))
                .append(published().selectColumns("total_length", "fault_tolerance", "network"));
        Plot chart = Plot.scatterBy(all.dropRowsWithMissingValues(), "total_length", "fault_tolerance", "network");
        published().stringColumn("network").asSet().forEach(chart::stress);
        return chart.xLabel("cost: total length over the spanning tree's").yLabel("fault tolerance");
    }

    /** The distance from stripe to stripe, in cells: that of the strongest wave in the trail. */
    public static double wavelength(Physarum mold) {
        float[][] trail = mold.trail();
        Complex[][] alongRows = Arrays.stream(trail)
                .map(row -> waves(IntStream.range(0, row.length)
                        .mapToObj(x -> new Complex(row[x]))
                        .toArray(Complex[]::new)))
                .toArray(Complex[][]::new);
        double strongest = 0;
        double wavelength = Double.NaN;
        for (int across = 0; across <= trail[0].length / 2; across++) {
            int column = across;
            Complex[] waves =
                    waves(Arrays.stream(alongRows).map(row -> row[column]).toArray(Complex[]::new));
            for (int down = across == 0 ? 1 : 0; down < waves.length; down++) {
                if (waves[down].abs() > strongest) {
                    strongest = waves[down].abs();
                    wavelength = 1
                            / StrictMath.hypot(
                                    (double) across / trail[0].length,
                                    (double) Math.min(down, waves.length - down) / waves.length);
                }
            }
        }
        return wavelength;
    }

    /** A Fourier transform of any length. Commons Math's takes only powers of two. */
    private static Complex[] waves(Complex[] values) {
        int size = values.length;
        return IntStream.range(0, size)
                .mapToObj(wave -> {
                    double real = 0;
                    double imaginary = 0;
                    for (int i = 0; i < size; i++) {
                        int angle = (int) (((long) (wave * i % size) << Integer.SIZE) / size);
                        real += values[i].getReal() * Angles.cos(angle) + values[i].getImaginary() * Angles.sin(angle);
                        imaginary +=
                                values[i].getImaginary() * Angles.cos(angle) - values[i].getReal() * Angles.sin(angle);
                    }
                    return new Complex(real, imaginary);
                })
                .toArray(Complex[]::new);
    }

    private static Table merits(Table runs, String name) {
        return Table.create(
                DoubleColumn.create("total_length", Columns.numbers(runs, "total_length")),
                DoubleColumn.create("fault_tolerance", Columns.numbers(runs, "fault_tolerance")),
                StringColumn.create("network", Collections.nCopies(runs.rowCount(), name)));
    }
}
