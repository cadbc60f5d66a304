package animalcule.physarum;

import animalcule.core.Angles;
import animalcule.core.Memory;
import animalcule.core.Scene;
import animalcule.core.StoppedException;
import com.google.common.math.Quantiles;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the network in a set of cells: it follows their skeleton from junction to junction. */
final class Tracer {
    private static final int BYTES_PER_CELL = 12;
    private static final int CHORDS = 12;
    private static final int SAMPLES_ALONG = 9;

    /** A skeleton strays this far from the line that it stands for, in cells. */
    private static final double JITTER = 1.2;

    private final Lattice lattice;
    private final BitSet shape;
    private final Skeleton skeleton;
    private final Sketch sketch;
    private final Int2ObjectMap<Sketch.Spot> spots = new Int2ObjectOpenHashMap<>();

    /** The directions already taken from each cell. */
    private final byte[] walked;

    private Tracer(Dish dish, BitSet shape) {
        this.lattice = dish.lattice();
        this.shape = shape;
        skeleton = new Skeleton(
                lattice,
                shape,
                IntOpenHashSet.toSet(dish.foods().stream().mapToInt(food -> lattice.cellAt(food.x(), food.y()))));
        sketch = new Sketch(dish);
        walked = new byte[lattice.cells()];
    }

    /** Specks and pinholes are ignored, as they are in counting lacunae. */
    static Blueprint trace(Dish dish, BitSet cells) {
        Lattice lattice = dish.lattice();
        Memory.require(
                (double) BYTES_PER_CELL * lattice.cells(), () -> "Finding the network of a " + lattice + " world");
        BitSet shape = (BitSet) cells.clone();
        shape.andNot(Regions.small(lattice, shape));
        shape.or(Regions.small(lattice, Regions.complement(lattice, shape)));
        shape.andNot(dish.walls());
        dish.walls().stream().forEach(wall -> sealCorners(dish, wall, shape));
        if (!lattice.closed() && shape.cardinality() == lattice.cells()) {
            shape.clear(); // An even sheet with no edge has no lines.
        }
        dish.foods().forEach(food -> shape.set(lattice.cellAt(food.x(), food.y())));
        return new Tracer(dish, shape).follow(dish.foods());
    }

    /** A line may step diagonally, but not between two walls that touch at a corner. */
    private static void sealCorners(Dish dish, int wall, BitSet shape) {
        Lattice lattice = dish.lattice();
        for (int across = -1; across <= 1; across += 2) {
            int corner = lattice.beside(wall, across, 1);
            if (corner != Lattice.OUTSIDE && !dish.isOpen(corner) && shape.get(lattice.beside(wall, across, 0))) {
                shape.clear(lattice.beside(wall, 0, 1));
            }
        }
    }

    private Blueprint follow(List<Food> foods) {
        for (Food food : foods) {
            int cell = lattice.cellAt(food.x(), food.y());
            Sketch.Spot spot = sketch.spot(food.place(), food, thickness(cell) / 2);
            Sketch.Spot sharer = spots.putIfAbsent(cell, spot);
            if (sharer != null) {
                sketch.stroke(sharer, spot, List.of(), thickness(cell));
            }
        }
        int[] cells = shape.stream().filter(skeleton::has).toArray();
        Arrays.stream(cells).filter(this::isNode).forEach(this::leave);
        // What is left are rings with no junction.
        Arrays.stream(cells).filter(cell -> walked[cell] == 0).forEach(this::leave);
        sketch.tidy();
        return sketch.finish(JITTER);
    }

    private boolean isNode(int cell) {
        return Integer.bitCount(skeleton.links(cell)) != 2 || spots.containsKey(cell);
    }

    private void leave(int node) {
        StoppedException.throwIfInterrupted();
        Sketch.Spot from = spot(node);
        while (untaken(node) != 0) {
            IntList way = new IntArrayList();
            int cell = node;
            do {
                int direction = Integer.numberOfTrailingZeros(untaken(cell));
                walked[cell] |= (byte) (1 << direction);
                cell = skeleton.neighbor(cell, direction);
                walked[cell] |= (byte) (1 << (direction ^ 4));
                way.add(cell);
            } while (!isNode(cell));
            double thickness = Quantiles.median()
                    .compute(IntStream.range(0, Math.min(SAMPLES_ALONG, way.size()))
                            .mapToDouble(i -> thickness(
                                    way.getInt((2 * i + 1) * way.size() / (2 * Math.min(SAMPLES_ALONG, way.size())))))
                            .toArray());
            sketch.stroke(
                    from,
                    spot(cell),
                    way.intStream()
                            .limit(way.size() - 1L)
                            .mapToObj(lattice::center)
                            .toList(),
                    thickness);
        }
    }

    private int untaken(int cell) {
        return skeleton.links(cell) & ~walked[cell] & 255;
    }

    private Sketch.Spot spot(int cell) {
        return spots.computeIfAbsent(cell, (int key) -> sketch.spot(lattice.center(cell), null, thickness(cell) / 2));
    }

    /** The shortest chord of the shape through a cell. All chords grow together, so the long ones cost nothing. */
    private double thickness(int cell) {
        Scene.Point center = lattice.center(cell);
        int[] reach = new int[2 * CHORDS];
        int shortest = 2 * (lattice.width() + lattice.height());
        for (int halves = 1; halves < shortest; halves++) {
            for (int ray = 0; ray < reach.length; ray++) {
                if (reach[ray] == 0
                        && !covers(center.toward(ray * (Angles.QUARTER_TURN / CHORDS * 2), (halves + 0.5) / 2))) {
                    reach[ray] = halves;
                    int opposite = reach[(ray + CHORDS) % reach.length];
                    shortest = opposite == 0 ? shortest : Math.min(shortest, halves + opposite);
                }
            }
        }
        return shortest / 2.0;
    }

    private boolean covers(Scene.Point point) {
        int cell = lattice.cellAt(point.x(), point.y());
        return cell != Lattice.OUTSIDE && shape.get(cell);
    }
}
