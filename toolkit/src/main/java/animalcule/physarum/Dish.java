package animalcule.physarum;

import animalcule.core.BadInputException;
import animalcule.core.Disk;
import animalcule.core.Names;
import animalcule.core.Scene;
import animalcule.core.State;
import animalcule.core.StateReader;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a mold grows in. It is never changed: each edit gives another.
 *
 * @param map how each cell attracts or repels, from 1 to −1; empty if none does
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of cells cannot be boxed.
record Dish(Lattice lattice, BitSet walls, float[] map, List<Food> foods) {
    Dish {
        Food.requireFewEnough(foods.size());
        Map<Scene.Point, Food> taken = new HashMap<>();
        for (Food food : foods) {
            if (!(food.x() >= 0 && food.x() < lattice.width() && food.y() >= 0 && food.y() < lattice.height())) {
                throw new BadInputException(food.describe() + " is outside the " + lattice
                        + " world. Places in other units can be given as cities.");
            }
            if (walls.get(lattice.cellAt(food.x(), food.y()))) {
                throw new BadInputException(food.describe() + " is in a wall.");
            }
            Food other = taken.put(new Scene.Point(food.x() + 0.0, food.y() + 0.0), food);
            if (other != null) {
                throw new BadInputException(
                        food.describe() + " is in the very place of " + Names.quote(other.name()) + ".");
            }
        }
    }

    static Dish empty(Lattice lattice) {
        return new Dish(lattice, new BitSet(), new float[0], List.of());
    }

    static Dish read(StateReader state, Lattice lattice) {
        List<String> names = state.texts("food_name", StateReader.ANY);
        double[] x = state.doubles("food_x", names.size(), 0, lattice.width());
        double[] y = state.doubles("food_y", names.size(), 0, lattice.height());
        double[] weight = state.doubles("food_weight", names.size(), 0, Food.MOST_WEIGHT);
        int[] measured = state.integers("food_measured", names.size(), 0, 1);
        int[] runs = state.integers("walls", StateReader.ANY, 0, lattice.cells());
        StateReader.require(
                runs.length % 2 == 0 && IntStream.range(1, runs.length).allMatch(i -> runs[i - 1] < runs[i]),
                "walls must be a rising list of pairs");
        BitSet walls = new BitSet();
        for (int i = 0; i < runs.length; i += 2) {
            walls.set(runs[i], runs[i + 1]);
        }
        float[] map = state.floats("map", StateReader.ANY, -1, 1);
        StateReader.require(
                map.length == 0 || map.length == lattice.cells(), "map must have a value for each cell, or none");
        return new Dish(
                lattice,
                walls,
                map.clone(),
                IntStream.range(0, names.size())
                        .mapToObj(i -> new Food(names.get(i), x[i], y[i], weight[i], measured[i] == 1))
                        .toList());
    }

    State.Builder write(State.Builder state) {
        return state.put("walls", wallRuns())
                .put("map", map.clone())
                .put("food_name", foods.stream().map(Food::name).toList())
                .put("food_x", foods.stream().mapToDouble(Food::x).toArray())
                .put("food_y", foods.stream().mapToDouble(Food::y).toArray())
                .put("food_weight", foods.stream().mapToDouble(Food::weight).toArray())
                .put(
                        "food_measured",
                        foods.stream().mapToInt(food -> food.measured() ? 1 : 0).toArray());
    }

    /** The first cell of each run of walls, and the one after its last. */
    private int[] wallRuns() {
        IntList runs = new IntArrayList();
        for (int from = walls.nextSetBit(0); from >= 0; from = walls.nextSetBit(runs.getInt(runs.size() - 1))) {
            runs.add(from);
            runs.add(walls.nextClearBit(from));
        }
        return runs.toIntArray();
    }

    boolean isOpen(int cell) {
        return cell != Lattice.OUTSIDE && !walls.get(cell);
    }

    int openCells() {
        return lattice.cells() - walls.cardinality();
    }

    Dish withFoods(List<Food> changed) {
        return new Dish(lattice, walls, map, changed);
    }

    /** Under the first of the usual names that is free. */
    Dish plusFood(double x, double y) {
        Set<String> names = foods.stream().map(Food::name).collect(Collectors.toSet());
        String name = IntStream.iterate(foods.size(), i -> i + 1)
                .mapToObj(Food::usualName)
                .filter(free -> !names.contains(free))
                .findFirst()
                .orElseThrow();
        return withFoods(
                Stream.concat(foods.stream(), Stream.of(new Food(name, x, y))).toList());
    }

    Dish weighted(String name, double weight) {
        Food named = Names.find("food", name, foods, Food::name);
        return withFoods(foods.stream()
                .map(food -> food.name().equals(named.name()) ? food.weighing(weight) : food)
                .toList());
    }

    Dish withMap(float[] changed) {
        return new Dish(lattice, walls, changed, foods);
    }

    Dish plusWalls(IntStream cells) {
        BitSet more = (BitSet) walls.clone();
        cells.forEach(more::set);
        return new Dish(lattice, more, map, foods);
    }

    /** A brush's wall spares the foods. */
    Dish walled(Disk disk) {
        IntSet spared = IntOpenHashSet.toSet(foods.stream().mapToInt(food -> lattice.cellAt(food.x(), food.y())));
        return plusWalls(Arrays.stream(lattice.covered(disk)).filter(cell -> !spared.contains(cell)));
    }

    /** With walls outside the largest circle that fits. */
    Dish round() {
        Scene.Point middle = new Scene.Point(lattice.width() / 2.0, lattice.height() / 2.0);
        double radius = Math.min(middle.x(), middle.y());
        return plusWalls(IntStream.range(0, lattice.cells())
                .filter(cell -> Lattice.distance(lattice.center(cell), middle) > radius));
    }

    Dish painted(Disk disk, float value) {
        float[] changed = Arrays.copyOf(map, lattice.cells());
        Arrays.stream(lattice.covered(disk)).forEach(cell -> changed[cell] = value);
        return withMap(changed);
    }

    /** Without the walls, the map and the foods in a disk. */
    Dish erased(Disk disk) {
        int[] cells = lattice.covered(disk);
        BitSet fewer = (BitSet) walls.clone();
        Arrays.stream(cells).forEach(fewer::clear);
        return new Dish(
                lattice,
                fewer,
                map.length == 0 ? map : painted(disk, 0).map,
                foods.stream()
                        .filter(food -> Arrays.binarySearch(cells, lattice.cellAt(food.x(), food.y())) < 0)
                        .toList());
    }

    /** Stretched over another lattice. */
    Dish resized(Lattice other) {
        double across = (double) other.width() / lattice.width();
        double down = (double) other.height() / lattice.height();
        IntUnaryOperator source = cell -> lattice.cellAt(
                other.center(cell).x() / across, other.center(cell).y() / down);
        BitSet stretchedWalls = new BitSet();
        float[] stretchedMap = new float[map.length == 0 ? 0 : other.cells()];
        IntStream.range(0, walls.isEmpty() ? 0 : other.cells())
                .filter(cell -> walls.get(source.applyAsInt(cell)))
                .forEach(stretchedWalls::set);
        for (int cell = 0; cell < stretchedMap.length; cell++) {
            stretchedMap[cell] = map[source.applyAsInt(cell)];
        }
        List<Food> moved = foods.stream()
                .map(food -> food.at(new Scene.Point(food.x() * across, food.y() * down)))
                .toList();
        moved.forEach(food -> stretchedWalls.clear(other.cellAt(food.x(), food.y())));
        return new Dish(other, stretchedWalls, stretchedMap, moved);
    }
}
