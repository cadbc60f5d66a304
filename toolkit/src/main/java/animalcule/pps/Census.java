package animalcule.pps;

import animalcule.analysis.Cluster;
import animalcule.analysis.ClusterFinder;
import animalcule.core.Torus;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Neighbors, colors and structures at one step, in id order. */
final class Census {
    final Torus torus;
    final Population population;
    final int[] neighbors;

    private final double radius;
    private final Shade[] shades;
    private final int[] totals = new int[Shade.ALL.size()];
    private @Nullable List<Structure> structures;

    @SuppressWarnings("EnumOrdinal") // A map lookup for each of millions of particles is too slow.
    Census(Swarm swarm, Engine engine, float radius) {
        this.radius = radius;
        torus = swarm.torus;
        neighbors = engine.countNeighbors(radius);
        int[] inCore = engine.countNeighbors(Shade.CORE_RADIUS);
        population = swarm.population();
        shades = new Shade[swarm.count];
        for (int i = 0; i < shades.length; i++) {
            shades[i] = Shade.of(neighbors[i], inCore[i]);
            totals[shades[i].ordinal()]++;
        }
    }

    Shade shade(int rank) {
        return shades[rank];
    }

    int total(Shade shade) {
        return totals[Shade.ALL.indexOf(shade)];
    }

    int total(Shade shade, Cluster cluster) {
        return (int) Arrays.stream(cluster.members())
                .filter(rank -> shades[rank] == shade)
                .count();
    }

    double meanNeighbors() {
        return Arrays.stream(neighbors).average().orElse(0);
    }

    List<Structure> structures() {
        if (structures == null) {
            structures = ClusterFinder.find(
                            torus,
                            population.x(),
                            population.y(),
                            rank -> shades[rank] != Shade.GREEN,
                            Structure.LINK * radius,
                            Structure.SMALLEST_SPORE)
                    .stream()
                    .map(Structure::of)
                    .toList();
        }
        return structures;
    }

    int total(Structure.Kind kind) {
        return (int) structures().stream().filter(found -> found.kind() == kind).count();
    }
}
