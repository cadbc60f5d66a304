package animalcule.analysis;

import animalcule.core.Focus;
import animalcule.core.Picks;
import animalcule.core.Torus;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/** Follows one cluster: at each look, it is the one that has the most of its last members. */
public final class ClusterFocus implements Focus {
    private final Trackable world;
    private final Function<Cluster, Sight> description;
    private int[] ids;

    private ClusterFocus(Trackable world, Function<Cluster, Sight> description, int[] ids) {
        this.world = world;
        this.description = description;
        this.ids = ids;
    }

    /** The nearest cluster, if the point is less than {@code reach} outside it. */
    public static Optional<Focus> at(
            Trackable world, double x, double y, double reach, Function<Cluster, Sight> description) {
        Sighting sighting = world.sighting();
        Torus torus = sighting.torus();
        ToDoubleFunction<Cluster> gap = cluster ->
                torus.distance(torus.x().wrap(x), torus.y().wrap(y), (float) cluster.x(), (float) cluster.y())
                        - cluster.radius();
        return sighting.clusters().stream()
                .filter(cluster -> gap.applyAsDouble(cluster) < reach)
                .min(Comparator.comparingDouble(gap))
                .map(cluster -> new ClusterFocus(world, description, Picks.of(sighting.ids(), cluster.members())));
    }

    @Override
    public Optional<Sight> find() {
        Sighting sighting = world.sighting();
        ToLongFunction<Cluster> shared = cluster -> Arrays.stream(cluster.members())
                .filter(member -> Arrays.binarySearch(ids, sighting.ids()[member]) >= 0)
                .count();
        Optional<Cluster> found = sighting.clusters().stream()
                .max(Comparator.comparingLong(shared))
                .filter(cluster -> shared.applyAsLong(cluster) > 0);
        found.ifPresent(cluster -> ids = Picks.of(sighting.ids(), cluster.members()));
        return found.map(description);
    }
}
