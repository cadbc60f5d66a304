package animalcule.physarum;

import animalcule.core.BadInputException;
import animalcule.core.Chainable;
import animalcule.core.CounterRandom;
import animalcule.core.Disk;
import animalcule.core.Look;
import animalcule.core.Matrix;
import animalcule.core.Measurement;
import animalcule.core.Memory;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Origin;
import animalcule.core.Palette;
import animalcule.core.Pcg32;
import animalcule.core.Scene;
import animalcule.core.Settings;
import animalcule.core.Setup;
import animalcule.core.State;
import animalcule.core.StateReader;
import animalcule.render.Picture;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/**
 * A running slime mold, by Jones's model: agents lay a trail that spreads and fades, and steer toward more of it.
 *
 * <pre>{@code Physarum.preset("branching").start().step(2_000)}</pre>
 */
public final class Physarum extends Chainable<Physarum> {
    private static final long HAND_STREAM = 2;

    /** The flocks and their sort, and one copy in passing. */
    private static final int BYTES_PER_AGENT = 40;

    private static final int BYTES_PER_AGENT_IN_TRAFFIC = 24;

    private final List<Measurement> measurements = PhysarumCensus.measurements(this::census);
    private Dish firstDish;
    private Dish dish;
    private Trails trails;
    private List<Flock> flocks;
    private long handDraws;
    private @Nullable PhysarumEngine engine;
    private @Nullable PhysarumCensus census;

    Physarum(Origin origin, Dish dish, Agents agents, Trails trails) {
        super(origin);
        var unused = origin.matrix(); // Throws if it does not fit.
        this.firstDish = dish;
        this.dish = dish;
        this.trails = trails;
        flocks = flocks(agents, origin.settings());
    }

    public static PhysarumSetup preset(String name) {
        return Names.find("preset", name, presets(), PhysarumSetup::name);
    }

    public static List<PhysarumSetup> presets() {
        return PhysarumPresets.ALL;
    }

    /** Refuses a world that would not fit, before any of it is made. */
    static void requireRoom(Settings settings, long agents) {
        if (agents > Agents.MOST) {
            throw new BadInputException("A world takes up to " + Numbers.grouped(Agents.MOST) + " agents, not "
                    + Numbers.grouped(agents) + ".");
        }
        Frame frame = Frame.of(PhysarumParameters.lattice(settings), settings);
        boolean exclusion = settings.get(PhysarumParameters.EXCLUSION);
        boolean closed = frame.lattice().closed();
        int grids = 2 * Trails.layerCount(settings.get(PhysarumParameters.SPECIES.count))
                + 1
                + (exclusion ? 1 : 0)
                + (closed ? 1 : 0);
        Memory.require(
                (double) Float.BYTES * grids * frame.size()
                        + (double) agents * (BYTES_PER_AGENT + (exclusion || closed ? BYTES_PER_AGENT_IN_TRAFFIC : 0)),
                () -> "A " + frame.lattice() + " world with a count of " + Numbers.counted(agents, "agent"));
    }

    /** The trails of all species and foods together, as {@code trail[y][x]}. */
    public synchronized float[][] trail() {
        return trails.rows(census().total());
    }

    public synchronized float[][] trail(String species) {
        return trails.rows(census().trails.layers[matrix().indexOf(species)]);
    }

    /** Replaces a species' trail by a function of a cell's center, x and y. */
    @CanIgnoreReturnValue
    public synchronized Physarum paintTrail(String species, DoubleBinaryOperator strength) {
        int layer = matrix().indexOf(species);
        float[] cells = new float[dish.lattice().cells()];
        for (int cell = 0; cell < cells.length; cell++) {
            Scene.Point center = dish.lattice().center(cell);
            double value = dish.isOpen(cell) ? strength.applyAsDouble(center.x(), center.y()) : 0;
            if (!(value >= 0 && value <= Trails.STRONGEST / 1e6)) {
                throw new BadInputException("A trail must be from 0 to 1e24, and at (" + center.x() + ", " + center.y()
                        + ") this is " + Numbers.exact(value) + ".");
            }
            cells[cell] = (float) value + 0f;
        }
        finishStep();
        trails.layers[layer] = trails.frame.framed(cells);
        return changed();
    }

    /** The lines along which the trail is at its mean or above. */
    public synchronized Network network() {
        return new Network(census().network(), copy());
    }

    /** The lines along which the trail is at least that strong. */
    public synchronized Network network(double threshold) {
        return new Network(census().network(Network.threshold(threshold)), copy());
    }

    /** A diagram of what one agent feels where it stands, and of the turn that would follow. */
    public synchronized Picture explain(int id) {
        if (id < 0 || id >= count()) {
            throw new BadInputException("There is no agent " + id + " among " + Numbers.counted(count(), "agent")
                    + ", which count from 0.");
        }
        return SensorDiagram.of(copy(), id);
    }

    /** A row for each species: its agents, and the measurements of its own trail. */
    public synchronized Table species() {
        return census().species(matrix().names());
    }

    public synchronized Table foods() {
        return Food.table(dish.foods());
    }

    public synchronized Matrix matrix() {
        return origin().matrix();
    }

    /** Changes the matrix from the next step on. It must have as many species as the world. */
    @CanIgnoreReturnValue
    public synchronized Physarum matrix(Matrix changed) {
        change(origin().withMatching(changed));
        return this;
    }

    @CanIgnoreReturnValue
    public synchronized Physarum addFood(double x, double y) {
        dish = dish.plusFood(x, y);
        return changed();
    }

    /** Makes a disk a wall, but for the foods in it. The agents there are removed. */
    @CanIgnoreReturnValue
    public synchronized Physarum addWall(double x, double y, double radius) {
        Disk disk = new Disk(x, y, radius);
        dish = dish.walled(disk);
        return clear(disk);
    }

    /** Sets the map in a disk: from −1, which repels, to 1, which attracts. */
    @CanIgnoreReturnValue
    public synchronized Physarum paintMap(double x, double y, double radius, double value) {
        dish = dish.painted(new Disk(x, y, radius), DishPlan.mapValue(value));
        return changed();
    }

    /** Adds agents at random places in a disk. With exclusion, it adds no more than there are free cells. */
    @CanIgnoreReturnValue
    public synchronized Physarum add(String species, double x, double y, double radius, int count) {
        if (count < 0) {
            throw new BadInputException("count must be 0 or more, not " + count + ".");
        }
        int kind = matrix().indexOf(species);
        boolean exclusion = settings().get(PhysarumParameters.EXCLUSION);
        Agents old = agents();
        BitSet taken = (BitSet) dish.walls().clone();
        IntStream.range(0, exclusion ? old.count() : 0).forEach(id -> taken.set(old.cell(id, dish.lattice())));
        IntList free = IntArrayList.toList(
                Arrays.stream(dish.lattice().covered(new Disk(x, y, radius))).filter(cell -> !taken.get(cell)));
        int added = exclusion || free.isEmpty() ? Math.min(count, free.size()) : count;
        requireRoom(settings(), (long) old.count() + added);
        Pcg32 random = new Pcg32(CounterRandom.derive(seed(), handDraws++), HAND_STREAM);
        flocks =
                flocks(old.plus(Inoculum.draw(dish.lattice(), free, added, exclusion, id -> kind, random)), settings());
        return changed();
    }

    /** Removes all in a disk: agents, trail, walls, map and foods. */
    @CanIgnoreReturnValue
    public synchronized Physarum erase(double x, double y, double radius) {
        Disk disk = new Disk(x, y, radius);
        dish = dish.erased(disk);
        return clear(disk);
    }

    @Override
    public synchronized Table particles() {
        return agents().table(matrix().names());
    }

    @Override
    public synchronized List<Table> reports() {
        return flocks.size() > 1 ? List.of(species()) : List.of();
    }

    @Override
    public synchronized List<Scene.Key> kinds() {
        return Palette.keys(PhysarumParameters.SPECIES.names(settings()));
    }

    @Override
    public synchronized int count() {
        return flocks.stream().mapToInt(flock -> flock.count).sum();
    }

    @Override
    public List<Measurement> measurements() {
        return measurements;
    }

    @Override
    public synchronized Scene scene(Look look) {
        return PhysarumLook.scene(census(), kinds(), look);
    }

    @Override
    public synchronized String summary() {
        return Numbers.counted(count(), "agent")
                + (dish.foods().isEmpty()
                        ? ""
                        : " · " + Numbers.counted(dish.foods().size(), "food"));
    }

    @Override
    public synchronized Setup<?> setup() {
        return presets().get(0).like(origin()).with(DishPlan.of(firstDish::resized));
    }

    @Override
    protected void advance() {
        if (engine == null) {
            trails = trails.reframed(Frame.of(dish.lattice(), settings()));
            engine = new PhysarumEngine(flocks, trails, dish, origin(), kernel(), threads());
        }
        engine.step(steps());
        census = null;
    }

    @Override
    protected void reconfigure() {
        finishStep();
        engine = null;
        census = null;
    }

    @Override
    protected void load(State state) {
        int species = settings().get(PhysarumParameters.SPECIES.count);
        requireRoom(settings(), state.integers().getOrDefault("x", new int[0]).length);
        flocks = StateReader.read(state, entries -> {
            dish = Dish.read(entries, PhysarumParameters.lattice(settings()));
            trails = Trails.read(entries, Frame.of(dish.lattice(), settings()), species);
            handDraws = entries.counter("hand_draws");
            return flocks(Agents.read(entries, dish, species), settings());
        });
        firstDish = dish;
        changed();
    }

    @Override
    protected State state() {
        finishStep();
        return agents().write(trails.write(dish.write(new State.Builder())))
                .put("hand_draws", handDraws)
                .build();
    }

    synchronized Agents agents() {
        finishStep();
        Agents agents = Agents.blank(count());
        flocks.forEach(flock -> flock.copyTo(agents));
        return agents;
    }

    synchronized PhysarumCensus census() {
        finishStep();
        if (census == null) {
            census = new PhysarumCensus(trails, dish, flocks);
        }
        return census;
    }

    private void finishStep() {
        if (engine != null) {
            engine.finish();
        }
    }

    private static List<Flock> flocks(Agents agents, Settings settings) {
        return IntStream.range(0, settings.get(PhysarumParameters.SPECIES.count))
                .mapToObj(species -> new Flock(agents, species))
                .toList();
    }

    /** Removes the agents and the trail in a disk. */
    private Physarum clear(Disk disk) {
        finishStep();
        BitSet slots = new BitSet();
        int[] cells = dish.lattice().covered(disk);
        Arrays.stream(cells).map(trails.frame::slot).forEach(slots::set);
        trails.clear(Arrays.stream(cells));
        int[] newIds = new int[count()];
        for (Flock flock : flocks) {
            for (int i = 0; i < flock.count; i++) {
                newIds[flock.id[i]] = slots.get(trails.frame.slotAt(flock.x[i], flock.y[i])) ? -1 : 0;
            }
        }
        for (int id = 0, kept = 0; id < newIds.length; id++) {
            newIds[id] = newIds[id] < 0 ? -1 : kept++;
        }
        flocks.forEach(flock -> flock.renumber(newIds));
        return changed();
    }

    @CanIgnoreReturnValue
    private Physarum changed() {
        edited();
        reconfigure();
        return this;
    }
}
