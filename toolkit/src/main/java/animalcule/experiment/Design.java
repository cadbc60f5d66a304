package animalcule.experiment;

import animalcule.core.BadInputException;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Which runs a sweep makes: each listed point, crossed with a grid, crossed with the seeds. Runs are numbered from 0,
 * with the seed changing fastest.
 *
 * @param points values for the same parameters in each; one empty point if none were listed
 * @param entries the entries of the matrix that were set one by one
 */
record Design<S extends Simulation>(
        Setup<S> setup,
        List<Map<String, Object>> points,
        Map<String, List<Object>> grid,
        List<Long> seeds,
        Map<String, Object> entries) {
    static final int MOST_RUNS = 1_000_000;

    Design {
        requireFewEnough(grid.values().stream()
                .mapToDouble(List::size)
                .reduce((double) points.size() * seeds.size(), (product, size) -> product * size));
        for (String name : points.get(0).keySet()) {
            if (grid.containsKey(name)) {
                throw new BadInputException(name + " cannot be both varied and listed in the points.");
            }
        }
    }

    static <S extends Simulation> Design<S> of(Setup<S> setup) {
        return new Design<>(setup, List.of(Map.of()), Map.of(), List.of(setup.seed()), editedEntries(setup));
    }

    private static Map<String, Object> editedEntries(Setup<?> setup) {
        return setup.model()
                .species()
                .map(species -> species.editedEntries(setup.settings()))
                .orElse(Map.of());
    }

    static void requireFewEnough(double runs) {
        if (runs > MOST_RUNS) {
            throw new BadInputException("A sweep takes up to " + Numbers.grouped(MOST_RUNS) + " runs, not "
                    + Numbers.rounded(runs, 3) + ".");
        }
    }

    Design<S> vary(String name, List<?> values) {
        requireFewEnough(values.size());
        if (Names.same(name, "seed") || Names.same(name, "seeds")) {
            throw new BadInputException("The seed is not a parameter: give a count or a list as seeds.");
        }
        String parameter = setup.origin().parameter(name).name();
        Map<String, List<Object>> next = new LinkedHashMap<>(grid);
        next.put(
                parameter,
                distinct(
                        "value of " + parameter,
                        values.stream().map(value -> read(name, value)).toList()));
        return new Design<>(setup, points, next, seeds, entries);
    }

    /** Gives a parameter one value in all runs. */
    Design<S> set(String name, Object value) {
        String parameter = setup.origin().parameter(name).name();
        if (names().contains(parameter)) {
            throw new BadInputException(parameter + " is varied in this sweep, so it cannot be set: vary it anew.");
        }
        if (setup.settings().has(name)) {
            Setup<S> changed = setup.set(name, value);
            return new Design<>(changed, points, grid, seeds, isMatrix(parameter) ? editedEntries(changed) : entries);
        }
        Map<String, Object> next = new HashMap<>(entries);
        next.put(parameter, read(name, value));
        return new Design<>(variesMatrix() ? setup : setup.set(name, value), points, grid, seeds, next);
    }

    /** The entries to set anew in each run, since a varied matrix replaces the one that held them. */
    Map<String, Object> keptEntries() {
        Map<String, Object> kept = new TreeMap<>(variesMatrix() ? entries : Map.of());
        names().forEach(kept::remove);
        return kept;
    }

    private boolean variesMatrix() {
        return names().stream().anyMatch(this::isMatrix);
    }

    private boolean isMatrix(String parameter) {
        return setup.model()
                .species()
                .filter(species -> species.matrix.name().equals(parameter))
                .isPresent();
    }

    Design<S> list(List<? extends Map<String, ?>> given) {
        List<Map<String, Object>> read = new ArrayList<>();
        for (Map<String, ?> point : given) {
            Map<String, Object> values = new LinkedHashMap<>();
            point.forEach(
                    (name, value) -> values.put(setup.origin().parameter(name).name(), read(name, value)));
            read.add(values);
            if (values.size() != point.size()
                    || !values.keySet().equals(read.get(0).keySet())) {
                throw new BadInputException("Every point must give the same parameters once each, and point "
                        + read.size() + " gives " + point.keySet() + ".");
            }
        }
        return new Design<>(setup, distinct("point", read), grid, seeds, entries);
    }

    Design<S> seeded(List<Long> given) {
        return new Design<>(setup, points, grid, distinct("seed", given), entries);
    }

    int runs() {
        return grid.values().stream().mapToInt(List::size).reduce(points.size() * seeds.size(), Math::multiplyExact);
    }

    List<String> names() {
        return Stream.concat(points.get(0).keySet().stream(), grid.keySet().stream())
                .toList();
    }

    /** A run's values, in the order of {@link #names}. */
    List<Object> values(int run) {
        List<List<Object>> combinations = Lists.cartesianProduct(List.copyOf(grid.values()));
        int place = run / seeds.size();
        return Stream.concat(
                        points.get(0).keySet().stream().map(points.get(place / combinations.size())::get),
                        combinations.get(place % combinations.size()).stream())
                .toList();
    }

    long seed(int run) {
        return seeds.get(run % seeds.size());
    }

    S start(int run) {
        Setup<S> changed = setup.seed(seed(run));
        List<Object> values = values(run);
        for (String name : setup.origin().inOrder(names())) {
            changed = changed.set(name, values.get(names().indexOf(name)));
        }
        for (Map.Entry<String, Object> entry : keptEntries().entrySet()) {
            changed = changed.set(entry.getKey(), entry.getValue());
        }
        return changed.start();
    }

    /** A checked value, as a number, a boolean or a text. */
    private Object read(String name, Object value) {
        Object read = setup.origin().parameter(name).read(value);
        return read instanceof Enum<?> ? Parameter.text(read) : read;
    }

    /** A run made twice would count twice in every summary. */
    private static <T> List<T> distinct(String kind, List<T> values) {
        if (values.isEmpty()) {
            throw new BadInputException("A sweep needs at least one " + kind + ".");
        }
        Set<T> seen = new HashSet<>();
        for (T value : values) {
            if (!seen.add(value)) {
                throw new BadInputException("The same " + kind + " is given twice: " + Parameter.text(value) + ".");
            }
        }
        return List.copyOf(values);
    }
}
