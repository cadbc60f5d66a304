package animalcule.pps;

import animalcule.analysis.Cluster;
import animalcule.analysis.Spacing;
import animalcule.core.Angles;
import animalcule.core.Focus;
import animalcule.core.Measurement;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.Torus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.FloatColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The numbers and tables that describe a census. */
final class PpsMeasurements {
    // The article's typical sizes, by which it turns colors into counts.
    private static final double PARTICLES_PER_CELL = 48;
    private static final double PARTICLES_PER_SPORE = 18;

    private static final double CROWD_RADIUS = 5;
    private static final int CROWD = 14;

    private PpsMeasurements() {}

    static List<Measurement> of(Supplier<Census> census) {
        List<Measurement> all = new ArrayList<>(List.of(
                Measurement.count(
                        "cells",
                        "Clusters of 23 or more particles",
                        () -> census.get().total(Structure.Kind.CELL)),
                Measurement.count(
                        "spores",
                        "Clusters of 8 to 22 particles",
                        () -> census.get().total(Structure.Kind.SPORE)),
                Measurement.number(
                        "cells_by_color",
                        "Blue and yellow particles, divided by 48",
                        () -> (census.get().total(Shade.BLUE) + census.get().total(Shade.YELLOW)) / PARTICLES_PER_CELL),
                Measurement.number(
                        "spores_by_color",
                        "Magenta particles, divided by 18",
                        () -> census.get().total(Shade.MAGENTA) / PARTICLES_PER_SPORE),
                Measurement.number(
                        "mean_neighbors",
                        "The mean of N; 0 in an empty world",
                        () -> census.get().meanNeighbors())));
        for (Shade shade : Shade.ALL) {
            all.add(Measurement.count(
                    shade.label(),
                    "Particles with " + shade.meaning,
                    () -> census.get().total(shade)));
        }
        return List.copyOf(all);
    }

    static double homogeneityIndex(Torus torus, Population population) {
        return Spacing.crowdedShare(torus, population.x(), population.y(), CROWD_RADIUS, CROWD);
    }

    static Table particles(Population population) {
        return Table.create(
                "Particles",
                FloatColumn.create("x", population.x()),
                FloatColumn.create("y", population.y()),
                DoubleColumn.create(
                        "heading", Arrays.stream(population.heading()).mapToDouble(Angles::toDegrees)));
    }

    static Table details(Census census, int[] right) {
        return particles(census.population)
                .insertColumn(0, IntColumn.create("id", census.population.id()))
                .addColumns(
                        IntColumn.create("neighbors", census.neighbors),
                        IntColumn.create(
                                "left",
                                IntStream.range(0, right.length).map(rank -> census.neighbors[rank] - right[rank])),
                        IntColumn.create("right", right),
                        DoubleColumn.create(
                                "nearest", Spacing.nearest(census.torus, census.population.x(), census.population.y())),
                        StringColumn.create(
                                "color",
                                IntStream.range(0, census.neighbors.length)
                                        .mapToObj(rank -> census.shade(rank).label())));
    }

    static Table structures(Census census) {
        List<Cluster> clusters =
                census.structures().stream().map(Structure::cluster).toList();
        Table table = Table.create(
                "Structures",
                StringColumn.create("kind", census.structures().stream().map(found -> Parameter.text(found.kind()))),
                IntColumn.create("size", clusters.stream().mapToInt(Cluster::size)),
                DoubleColumn.create("x", clusters.stream().mapToDouble(Cluster::x)),
                DoubleColumn.create("y", clusters.stream().mapToDouble(Cluster::y)),
                DoubleColumn.create("radius", clusters.stream().mapToDouble(Cluster::radius)));
        for (Shade shade : Shade.ALL) {
            if (shade != Shade.GREEN) {
                table.addColumns(IntColumn.create(
                        shade.label(), clusters.stream().mapToInt(cluster -> census.total(shade, cluster))));
            }
        }
        return table;
    }

    static Focus.Sight sight(Census census, Cluster cluster) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("particles", Numbers.grouped(cluster.size()));
        facts.put("radius", Numbers.rounded(cluster.radius(), 2));
        for (Shade shade : Shade.ALL) {
            if (shade != Shade.GREEN) {
                facts.put(shade.label(), Numbers.grouped(census.total(shade, cluster)));
            }
        }
        return new Focus.Sight(
                Parameter.text(Structure.of(cluster).kind()), cluster.x(), cluster.y(), cluster.radius(), facts);
    }
}
