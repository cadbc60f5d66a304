package animalcule.particlelife;

import animalcule.analysis.Cluster;
import animalcule.core.Columns;
import animalcule.core.Focus;
import animalcule.core.Numbers;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** A census as tables, by species, by place and by cluster. */
final class LifeTables {
    private static final List<String> NINTHS =
            List.of("top left", "top", "top right", "left", "center", "right", "bottom left", "bottom", "bottom right");

    /** A cluster's mean velocity, and how fast it turns about its center, clockwise, in degrees per unit of time. */
    private record Drift(double vx, double vy, double spin) {
        static Drift of(Crowd crowd, Cluster cluster) {
            double vx = 0;
            double vy = 0;
            double momentum = 0;
            double inertia = 0;
            for (int i = 0; i < cluster.size(); i++) {
                int id = cluster.members()[i];
                vx += crowd.vx()[id];
                vy += crowd.vy()[id];
                momentum += cluster.dx()[i] * crowd.vy()[id] - cluster.dy()[i] * crowd.vx()[id];
                inertia += cluster.dx()[i] * cluster.dx()[i] + cluster.dy()[i] * cluster.dy()[i];
            }
            return new Drift(
                    vx / cluster.size(), vy / cluster.size(), inertia == 0 ? 0 : momentum / inertia * 180 / Math.PI);
        }

        double speed() {
            return Math.sqrt(vx * vx + vy * vy);
        }
    }

    private LifeTables() {}

    static Table species(LifeCensus census) {
        double[] counts = census.bySpecies(id -> 1);
        double[] speeds = census.bySpecies(id -> Math.sqrt(census.crowd.speedSquared(id)));
        return Table.create(
                "Species",
                StringColumn.create("species", census.names),
                Columns.of("count", true, Arrays.stream(counts)),
                DoubleColumn.create(
                        "mean_speed", IntStream.range(0, counts.length).mapToDouble(i -> speeds[i] / counts[i])),
                DoubleColumn.create("energy", census.bySpecies(id -> census.crowd.speedSquared(id) / 2)));
    }

    static Table ninths(LifeCensus census) {
        int[][] counts = new int[census.names.size()][NINTHS.size()];
        Crowd crowd = census.crowd;
        for (int id = 0; id < crowd.count(); id++) {
            counts[crowd.species()[id]][
                    3 * (int) (3.0 * crowd.y()[id] / census.torus.height())
                            + (int) (3.0 * crowd.x()[id] / census.torus.width())]++;
        }
        Table table = Table.create(
                "Ninths of the world",
                StringColumn.create("ninth", NINTHS),
                IntColumn.create(
                        "all",
                        IntStream.range(0, NINTHS.size())
                                .map(ninth -> Arrays.stream(counts)
                                        .mapToInt(each -> each[ninth])
                                        .sum())));
        return withSpecies(table, census, species -> Arrays.stream(counts[species]));
    }

    static Table clusters(LifeCensus census) {
        List<Cluster> clusters = census.clusters();
        List<Drift> drifts = clusters.stream()
                .map(cluster -> Drift.of(census.crowd, cluster))
                .toList();
        Table table = Table.create(
                "Clusters",
                IntColumn.create("size", clusters.stream().mapToInt(Cluster::size)),
                DoubleColumn.create("x", clusters.stream().mapToDouble(Cluster::x)),
                DoubleColumn.create("y", clusters.stream().mapToDouble(Cluster::y)),
                DoubleColumn.create("radius", clusters.stream().mapToDouble(Cluster::radius)),
                DoubleColumn.create("vx", drifts.stream().mapToDouble(Drift::vx)),
                DoubleColumn.create("vy", drifts.stream().mapToDouble(Drift::vy)),
                DoubleColumn.create("speed", drifts.stream().mapToDouble(Drift::speed)),
                DoubleColumn.create("spin", drifts.stream().mapToDouble(Drift::spin)));
        return withSpecies(
                table, census, species -> clusters.stream().mapToInt(cluster -> members(census, cluster, species)));
    }

    static Focus.Sight sight(LifeCensus census, Cluster cluster) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("particles", Numbers.grouped(cluster.size()));
        facts.put("speed", Numbers.rounded(Drift.of(census.crowd, cluster).speed(), 2));
        facts.put(
                "made of",
                IntStream.range(0, census.names.size())
                        .filter(species -> members(census, cluster, species) > 0)
                        .mapToObj(species ->
                                Numbers.grouped(members(census, cluster, species)) + " " + census.names.get(species))
                        .collect(Collectors.joining(", ")));
        return new Focus.Sight("cluster", cluster.x(), cluster.y(), cluster.radius(), facts);
    }

    private static int members(LifeCensus census, Cluster cluster, int species) {
        return (int) Arrays.stream(cluster.members())
                .filter(id -> census.crowd.species()[id] == species)
                .count();
    }

    /** A species may be named like a column that is already there. */
    private static Table withSpecies(Table table, LifeCensus census, IntFunction<IntStream> counts) {
        for (int species = 0; species < census.names.size(); species++) {
            StringBuilder name = new StringBuilder(census.names.get(species));
            while (table.containsColumn(name.toString())) {
                name.append(" (species)");
            }
            table.addColumns(IntColumn.create(name.toString(), counts.apply(species)));
        }
        return table;
    }
}
