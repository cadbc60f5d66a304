package animalcule.physarum;

import animalcule.core.Chainable;
import animalcule.core.Disk;
import animalcule.core.Kernel;
import animalcule.core.Look;
import animalcule.core.Measurement;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Origin;
import animalcule.core.Scene;
import animalcule.core.Setup;
import animalcule.core.State;
import animalcule.core.StateReader;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

/**
 * A running slime mold, by Tero's model: a mesh of tubes, which widen with the flow between foods and wither without it.
 *
 * <pre>{@code Tubes.preset("tokyo").start().step(2_000).network()}</pre>
 */
public final class Tubes extends Chainable<Tubes> {
    /** The network leaves out tubes below this share of the thinnest one that the foods cannot do without. */
    private static final double FAINT_SHARE = 0.1;

    /** And those below this share of the widest, unless a food needs them. */
    private static final double FAINTEST_SHARE = 1e-3;

    private final List<Measurement> measurements = Stream.concat(
                    Merits.measurements(this::dish, this::blueprint).stream(),
                    Stream.of(Measurement.count("open_tubes", "Tubes that have not closed", () ->
                            (double) mesh().openTubes().count())))
            .toList();
    private Dish firstDish;
    private Dish dish;
    private Mesh mesh;
    private @Nullable TubesEngine engine;
    private @Nullable Blueprint blueprint;

    Tubes(Origin origin, Dish dish, Mesh mesh) {
        super(origin);
        this.firstDish = dish;
        this.dish = dish;
        this.mesh = mesh;
    }

    public static TubesSetup preset(String name) {
        return Names.find("preset", name, presets(), TubesSetup::name);
    }

    public static List<TubesSetup> presets() {
        return TubesModel.PRESETS;
    }

    /** The tubes that the foods need, and the others that are not much thinner. */
    public synchronized Network network() {
        return new Network(blueprint(), copy());
    }

    /** The tubes that have at least that conductivity. */
    public synchronized Network network(double threshold) {
        double least = Network.threshold(threshold);
        return new Network(blueprint(tube -> mesh.conductivity()[tube] >= least), copy());
    }

    /** A row for each tube: its nodes, by their rows in {@link #particles}, its length and its conductivity. */
    public synchronized Table tubes() {
        return Table.create(
                "Tubes",
                IntColumn.create("from", mesh.from().clone()),
                IntColumn.create("to", mesh.to().clone()),
                DoubleColumn.create("length", mesh.tubes().mapToDouble(mesh::length)),
                DoubleColumn.create("conductivity", mesh.conductivity().clone()));
    }

    public synchronized Table foods() {
        return Food.table(dish.foods());
    }

    /** After this and any other edit, closed tubes open a little, so that the flow can find new ways. */
    @CanIgnoreReturnValue
    public synchronized Tubes addFood(double x, double y) {
        return regrow(dish.plusFood(x, y));
    }

    /** Makes a disk a wall, but for the foods in it. */
    @CanIgnoreReturnValue
    public synchronized Tubes addWall(double x, double y, double radius) {
        return regrow(dish.walled(new Disk(x, y, radius)));
    }

    /** Removes the walls and foods in a disk. */
    @CanIgnoreReturnValue
    public synchronized Tubes erase(double x, double y, double radius) {
        return regrow(dish.erased(new Disk(x, y, radius)));
    }

    /** The mesh's nodes, foods first. */
    @Override
    public synchronized Table particles() {
        return Table.create(
                "Nodes",
                DoubleColumn.create("x", mesh.nodes().stream().mapToDouble(Scene.Point::x)),
                DoubleColumn.create("y", mesh.nodes().stream().mapToDouble(Scene.Point::y)));
    }

    @Override
    public synchronized int count() {
        return mesh.nodes().size();
    }

    @Override
    public List<Measurement> measurements() {
        return measurements;
    }

    @Override
    public synchronized Scene scene(Look look) {
        return TubesLook.scene(dish, mesh, this::blueprint, look);
    }

    @Override
    public synchronized String summary() {
        return Numbers.counted(mesh.openTubes().count(), "open tube") + " · "
                + Numbers.counted(dish.foods().size(), "food");
    }

    /** This model has no loops on the Vector API. */
    @Override
    public synchronized Kernel kernel() {
        return Kernel.SCALAR;
    }

    @Override
    public synchronized Setup<?> setup() {
        return presets().get(0).like(origin()).with(DishPlan.of(firstDish::resized));
    }

    @Override
    protected void advance() {
        if (engine == null) {
            engine = new TubesEngine(mesh, dish);
        }
        engine.step(settings(), seed(), steps());
        blueprint = null;
    }

    @Override
    protected void load(State state) {
        Lattice lattice = TubesParameters.lattice(settings());
        Mesh.requireRoom(lattice, settings().get(TubesParameters.SPACING));
        adopt(StateReader.read(state, entries -> {
            dish = Dish.read(entries, lattice);
            return Mesh.read(entries, dish);
        }));
        firstDish = dish;
    }

    @Override
    protected State state() {
        return mesh.write(dish.write(new State.Builder())).build();
    }

    private Tubes regrow(Dish changed) {
        if (changed.walls().equals(dish.walls()) && changed.foods().equals(dish.foods())) {
            return this;
        }
        Mesh grown = Mesh.of(changed, settings().get(TubesParameters.SPACING), seed());
        if (steps() > 0) {
            grown.inherit(mesh);
        }
        dish = changed;
        return adopt(grown);
    }

    @CanIgnoreReturnValue
    private Tubes adopt(Mesh changed) {
        mesh = changed;
        engine = null;
        blueprint = null;
        edited();
        return this;
    }

    private synchronized Dish dish() {
        return dish;
    }

    private synchronized Mesh mesh() {
        return mesh;
    }

    private synchronized Blueprint blueprint() {
        if (blueprint == null) {
            Ways ways = Ways.of(mesh);
            double threshold =
                    Math.max(FAINT_SHARE * ways.thinnestNeeded(dish.foods().size()), FAINTEST_SHARE * mesh.widest());
            BitSet needed = ways.toFoods(mesh, dish.foods().size());
            blueprint = blueprint(tube -> mesh.conductivity()[tube] >= threshold || needed.get(tube));
        }
        return blueprint;
    }

    private Blueprint blueprint(IntPredicate included) {
        Sketch sketch = new Sketch(dish);
        Map<Integer, Sketch.Spot> spots = new HashMap<>();
        dish.foods().forEach(food -> spots.put(spots.size(), sketch.spot(food.place(), food, 0)));
        IntFunction<Sketch.Spot> spot = node ->
                spots.computeIfAbsent(node, key -> sketch.spot(mesh.nodes().get(node), null, 0));
        mesh.openTubes()
                .filter(included)
                .forEach(tube -> sketch.stroke(
                        spot.apply(mesh.from()[tube]), spot.apply(mesh.to()[tube]), List.of(), mesh.radius(tube)));
        return sketch.finish(0);
    }
}
