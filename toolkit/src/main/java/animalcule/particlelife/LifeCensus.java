package animalcule.particlelife;

import animalcule.analysis.Cluster;
import animalcule.analysis.ClusterFinder;
import animalcule.analysis.Neighbors;
import animalcule.core.Matrix;
import animalcule.core.Measurement;
import animalcule.core.Torus;
import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What is measured of one step. The costly parts are worked out when they are first asked for. */
final class LifeCensus {
    static final int LEAST_CLUSTER = 10;

    /** Particles closer than this share of the radius are in one cluster. It is well inside the core, so only a pull holds them there. */
    private static final double LINK = 0.2;

    final Torus torus;
    final Crowd crowd;
    final List<String> names;
    final double radius;

    private final Supplier<long[]> pairs = Suppliers.memoize(this::countPairs);
    private final Supplier<List<Cluster>> clusters = Suppliers.memoize(this::findClusters);

    LifeCensus(Torus torus, Crowd crowd, List<String> names, double radius) {
        this.torus = torus;
        this.crowd = crowd;
        this.names = names;
        this.radius = radius;
    }

    static List<Measurement> measurements(Supplier<LifeCensus> present) {
        return List.of(
                Measurement.number(
                        "mean_speed",
                        "The mean of the particles' speeds",
                        () -> present.get().meanSpeed()),
                Measurement.count(
                        "clusters",
                        "Groups of 10 or more, linked within a fifth of the radius",
                        () -> present.get().clusters().size()),
                Measurement.number(
                        "energy",
                        "The sum of ½v² over all particles",
                        () -> present.get().sum(present.get().crowd::speedSquared) / 2),
                Measurement.number(
                        "drift",
                        "The speed of the particles' center of mass",
                        () -> present.get().drift()),
                Measurement.number(
                        "mean_neighbors",
                        "The mean number of others within the radius",
                        () -> present.get().meanNeighbors()),
                Measurement.number(
                        "likeness",
                        "The share of all neighbors that are of a particle's own species; 0 if there are none",
                        () -> present.get().likeness()));
    }

    double meanSpeed() {
        return sum(id -> Math.sqrt(crowd.speedSquared(id))) / Math.max(1, crowd.count());
    }

    List<Cluster> clusters() {
        return clusters.get();
    }

    /** For each species, the sum of something over its particles. */
    double[] bySpecies(IntToDoubleFunction value) {
        double[] sums = new double[names.size()];
        for (int id = 0; id < crowd.count(); id++) {
            sums[crowd.species()[id]] += value.applyAsDouble(id);
        }
        return sums;
    }

    Matrix mixing() {
        double[] counts = bySpecies(id -> 1);
        return Matrix.of(
                        names.size(),
                        (row, column) -> pairs.get()[row * names.size() + column] / Math.max(1, counts[row]))
                .named(names);
    }

    private double sum(IntToDoubleFunction value) {
        return Arrays.stream(bySpecies(value)).reduce(0, Double::sum);
    }

    private double drift() {
        double x = sum(id -> crowd.vx()[id]);
        double y = sum(id -> crowd.vy()[id]);
        return Math.sqrt(x * x + y * y) / Math.max(1, crowd.count());
    }

    private double meanNeighbors() {
        return (double) Arrays.stream(pairs.get()).sum() / Math.max(1, crowd.count());
    }

    private double likeness() {
        long alike = IntStream.range(0, names.size())
                .mapToLong(own -> pairs.get()[own * names.size() + own])
                .sum();
        return (double) alike / Math.max(1, Arrays.stream(pairs.get()).sum());
    }

    private long[] countPairs() {
        return new Neighbors(torus, crowd.x(), crowd.y(), radius).countPairs(crowd.species(), names.size());
    }

    private List<Cluster> findClusters() {
        return ClusterFinder.find(torus, crowd.x(), crowd.y(), id -> true, LINK * radius, LEAST_CLUSTER);
    }
}
