package animalcule.pps;

import animalcule.analysis.Cluster;
import animalcule.core.Focus;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.Torus;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Follows one cell or spore: at each look, it is the structure that has the most of its last members. */
final class StructureFocus implements Focus {
    /** How far outside a structure a click may land, in units. */
    private static final double REACH = 4;

    private final Supplier<Census> present;
    private int[] ids;

    private StructureFocus(Supplier<Census> present, int[] ids) {
        this.present = present;
        this.ids = ids;
    }

    static Optional<Focus> at(Supplier<Census> present, double x, double y) {
        Census census = present.get();
        Torus torus = census.torus;
        ToDoubleFunction<Cluster> gap = cluster ->
                torus.distance(torus.x().wrap(x), torus.y().wrap(y), (float) cluster.x(), (float) cluster.y())
                        - cluster.radius();
        return census.structures().stream()
                .map(Structure::cluster)
                .filter(cluster -> gap.applyAsDouble(cluster) < REACH)
                .min(Comparator.comparingDouble(gap))
                .map(cluster -> new StructureFocus(present, ids(census, cluster).toArray()));
    }

    @Override
    public Optional<Sight> find() {
        Census census = present.get();
        ToLongFunction<Structure> shared = structure -> ids(census, structure.cluster())
                .filter(id -> Arrays.binarySearch(ids, id) >= 0)
                .count();
        Optional<Structure> found = census.structures().stream()
                .max(Comparator.comparingLong(shared))
                .filter(structure -> shared.applyAsLong(structure) > 0);
        found.ifPresent(structure -> ids = ids(census, structure.cluster()).toArray());
        return found.map(structure -> describe(census, structure));
    }

    private static Sight describe(Census census, Structure structure) {
        Cluster cluster = structure.cluster();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("particles", Numbers.grouped(cluster.size()));
        facts.put("radius", Numbers.rounded(cluster.radius(), 2));
        for (Shade shade : Shade.ALL) {
            if (shade != Shade.GREEN) {
                facts.put(shade.label(), Numbers.grouped(census.total(shade, cluster)));
            }
        }
        return new Sight(Parameter.text(structure.kind()), cluster.x(), cluster.y(), cluster.radius(), facts);
    }

    /** Ascending, as the ranks are. */
    private static IntStream ids(Census census, Cluster cluster) {
        return Arrays.stream(cluster.members()).map(rank -> census.population.id()[rank]);
    }
}
