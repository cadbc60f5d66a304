package animalcule.physarum;

import animalcule.core.BadInputException;
import animalcule.core.CounterRandom;
import animalcule.core.Memory;
import animalcule.core.Numbers;
import animalcule.core.Scene;
import animalcule.core.State;
import animalcule.core.StateReader;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Nodes, and the straight tubes between them. The first nodes are the dish's foods, in order.
 *
 * @param conductivity D, which steps change in place; 0 once a tube has closed
 */
@SuppressWarnings("ArrayRecordComponent") // Read in the hot loop.
record Mesh(List<Scene.Point> nodes, int[] from, int[] to, double[] conductivity) {
    static final int MOST_NODES = 250_000;

    /** An open tube is never thinner, so that the pressures can be solved for. */
    static final double THINNEST = 1e-9;

    /** Mostly the factor of the pressures' equations, and the triangulation in passing. */
    private static final int BYTES_PER_NODE = 2500;

    static final double WIDEST = 1e6;

    /** After an edit, closed tubes open to this share of the widest, so that the flow can find a new way. */
    private static final double REOPENED = 1e-4;

    /** A node lies this far from its square's sides, or more, so that no two are very close. */
    private static final double INSET = 0.15;

    /** In spacings. A longer edge runs straight along the rim, and would be a highway. */
    private static final double LONGEST = 2.5;

    /** A node at a random place in each square of a grid, and the Delaunay graph of those, less what crosses a wall. */
    static Mesh of(Dish dish, double spacing, long seed) {
        int across = (int) Math.ceil(dish.lattice().width() / spacing);
        int squares = across * (int) Math.ceil(dish.lattice().height() / spacing);
        List<Scene.Point> nodes =
                new ArrayList<>(dish.foods().stream().map(Food::place).toList());
        IntSet taken = IntOpenHashSet.toSet(nodes.stream()
                .mapToInt(food -> across * (int) (food.y() / spacing) + (int) (food.x() / spacing)));
        for (int square = 0; square < squares; square++) {
            long bits = CounterRandom.derive(~seed, square);
            int row = square / across;
            Scene.Point node = new Scene.Point(
                    spacing * (square % across + within((int) bits)), spacing * (row + within((int) (bits >> 32))));
            if (!taken.contains(square) && dish.isOpen(dish.lattice().cellAt(node.x(), node.y()))) {
                nodes.add(node);
            }
        }
        List<Plane.Pair> tubes = Plane.delaunay(nodes).stream()
                .filter(pair -> Lattice.distance(nodes.get(pair.one()), nodes.get(pair.other())) <= LONGEST * spacing)
                .filter(pair -> isClear(dish, nodes.get(pair.one()), nodes.get(pair.other())))
                .toList();
        return new Mesh(
                nodes,
                tubes.stream().mapToInt(Plane.Pair::one).toArray(),
                tubes.stream().mapToInt(Plane.Pair::other).toArray(),
                DoubleStream.generate(() -> 1).limit(tubes.size()).toArray());
    }

    /** Refuses a mesh that would not fit, before any of it is made. */
    static void requireRoom(Lattice lattice, double spacing) {
        double nodes = Math.ceil(lattice.width() / spacing) * Math.ceil(lattice.height() / spacing);
        if (nodes > MOST_NODES) {
            throw new BadInputException("A mesh takes up to " + Numbers.grouped(MOST_NODES)
                    + " nodes, and a spacing of " + Numbers.exact(spacing) + " in a " + lattice + " world gives "
                    + Numbers.grouped((long) nodes) + ".");
        }
        Memory.require(
                BYTES_PER_NODE * nodes + lattice.cells() / 2.0,
                () -> "A mesh of " + Numbers.grouped((long) nodes) + " nodes");
    }

    static Mesh read(StateReader state, Dish dish) {
        double[] x = state.doubles("x", StateReader.ANY, 0, dish.lattice().width());
        double[] y = state.doubles("y", x.length, 0, dish.lattice().height());
        List<Scene.Point> nodes = IntStream.range(0, x.length)
                .mapToObj(i -> new Scene.Point(x[i], y[i]))
                .toList();
        int[] from = state.integers("from", StateReader.ANY, 0, x.length - 1);
        Mesh mesh = new Mesh(
                nodes,
                from.clone(),
                state.integers("to", from.length, 0, x.length - 1).clone(),
                state.doubles("conductivity", from.length, 0, WIDEST).clone());
        List<Scene.Point> foods = dish.foods().stream().map(Food::place).toList();
        StateReader.require(x.length <= MOST_NODES + Food.MOST && from.length <= 3L * x.length, "mesh is too large");
        StateReader.require(
                nodes.size() >= foods.size() && nodes.subList(0, foods.size()).equals(foods),
                "first nodes must be its foods");
        StateReader.require(mesh.tubes().allMatch(tube -> mesh.length(tube) > 0), "tubes must each join two places");
        return mesh;
    }

    State.Builder write(State.Builder state) {
        return state.put("x", nodes.stream().mapToDouble(Scene.Point::x).toArray())
                .put("y", nodes.stream().mapToDouble(Scene.Point::y).toArray())
                .put("from", from.clone())
                .put("to", to.clone())
                .put("conductivity", conductivity.clone());
    }

    IntStream tubes() {
        return IntStream.range(0, from.length);
    }

    IntStream openTubes() {
        return tubes().filter(tube -> conductivity[tube] > 0);
    }

    List<Scene.Point> ends(int tube) {
        return List.of(nodes.get(from[tube]), nodes.get(to[tube]));
    }

    double length(int tube) {
        return Plane.length(ends(tube));
    }

    /** By Poiseuille's law, conductivity goes with the fourth power of the radius. */
    double radius(int tube) {
        return Math.sqrt(Math.sqrt(conductivity[tube]));
    }

    /** Takes over the tubes that an earlier mesh has in the same places. */
    void inherit(Mesh earlier) {
        double reopened = Math.max(THINNEST, REOPENED * earlier.widest());
        Map<Set<Scene.Point>, Double> grown = new HashMap<>();
        earlier.openTubes().forEach(tube -> grown.put(Set.copyOf(earlier.ends(tube)), earlier.conductivity[tube]));
        tubes().forEach(tube ->
                conductivity[tube] = Math.max(reopened, grown.getOrDefault(Set.copyOf(ends(tube)), 0.0)));
    }

    double widest() {
        return Arrays.stream(conductivity).max().orElse(0);
    }

    private static double within(int bits) {
        return INSET + (1 - 2 * INSET) * Integer.toUnsignedLong(bits) * 0x1p-32;
    }

    /** Between two samples it also looks at the cells on either side, so that it slips through no corner. */
    private static boolean isClear(Dish dish, Scene.Point one, Scene.Point other) {
        int samples = dish.walls().isEmpty() ? 0 : (int) Math.ceil(2 * Lattice.distance(one, other));
        IntToDoubleFunction x = i -> one.x() + (other.x() - one.x()) * i / samples;
        IntToDoubleFunction y = i -> one.y() + (other.y() - one.y()) * i / samples;
        BiPredicate<Integer, Integer> open =
                (i, j) -> dish.isOpen(dish.lattice().cellAt(x.applyAsDouble(i), y.applyAsDouble(j)));
        return IntStream.range(0, samples)
                .allMatch(i -> open.test(i, i) && (open.test(i, i + 1) || open.test(i + 1, i)));
    }
}
