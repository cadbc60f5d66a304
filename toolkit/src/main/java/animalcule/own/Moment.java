package animalcule.own;

import animalcule.analysis.Neighbors;
import animalcule.core.Names;
import animalcule.core.Parameter;
import animalcule.core.Settings;
import animalcule.core.StoppedException;
import animalcule.core.Torus;
import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One step of a world, as its particles see it. */
final class Moment {
    final Herd herd;
    final Torus torus;
    final double radius;

    /** For each name that a rule has asked for, its value by particle. */
    private final Map<String, IntToDoubleFunction> numbers = new HashMap<>();

    private final Settings settings;
    private final Supplier<Neighbors> search;

    Moment(Herd herd, Settings settings) {
        this.herd = herd;
        this.settings = settings;
        torus = OwnParameters.torus(settings);
        radius = settings.get(OwnParameters.RADIUS);
        search = Suppliers.memoize(() -> new Neighbors(torus, herd.x(), herd.y(), radius));
    }

    List<Neighbor> neighborsOf(int id) {
        List<Neighbor> found = new ArrayList<>();
        search.get().around(id, (other, dx, dy) -> found.add(new Neighbor(this, other, id, dx, dy)));
        return found;
    }

    int countNeighbors(int id) {
        int[] count = {0};
        search.get().around(id, (other, dx, dy) -> count[0]++);
        return count[0];
    }

    double number(String name, int id) {
        StoppedException.throwIfInterrupted();
        return numbers.computeIfAbsent(name, this::lookUp).applyAsDouble(id);
    }

    /** The place of a trait among the herd's, or −1. */
    int trait(String name) {
        int exact = Iterables.indexOf(herd.traits(), trait -> trait.name().equals(name));
        return exact >= 0 ? exact : Iterables.indexOf(herd.traits(), trait -> Names.same(trait.name(), name));
    }

    private IntToDoubleFunction lookUp(String name) {
        if (trait(name) >= 0) {
            double[] values = herd.values()[trait(name)];
            return id -> values[id];
        }
        if (!settings.has(name)) {
            throw Names.unknown(
                    "parameter or trait",
                    name,
                    Stream.concat(
                                    settings.parameters().stream().map(Parameter::name),
                                    herd.traits().stream().map(Trait::name))
                            .toList());
        }
        double value = ((Number) settings.get(settings.parameter(name))).doubleValue();
        return id -> value;
    }
}
