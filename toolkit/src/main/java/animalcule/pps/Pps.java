package animalcule.pps;

import animalcule.analysis.ClusterFocus;
import animalcule.analysis.Sighting;
import animalcule.analysis.Stage;
import animalcule.analysis.Trackable;
import animalcule.core.Chainable;
import animalcule.core.Disk;
import animalcule.core.Focus;
import animalcule.core.Look;
import animalcule.core.Measurement;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Origin;
import animalcule.core.Scene;
import animalcule.core.State;
import animalcule.render.Picture;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/**
 * A running Primordial Particle System. Each step, every particle counts its neighbors on the left and on the right,
 * turns by α + β·N·sign(R − L), and moves forward.
 *
 * <pre>{@code Pps.preset("primordial-soup").seed(7).start().step(5_000)}</pre>
 */
public final class Pps extends Chainable<Pps> implements Trackable {
    /** How far outside a structure a click may land, in units. */
    private static final double CLICK_REACH = 4;

    private final List<Measurement> measurements = PpsMeasurements.of(this::census);
    private Swarm swarm;
    private int nextId;
    private long handDraws;
    private @Nullable Engine engine;
    private @Nullable Census census;

    Pps(Origin origin, Edits world) {
        super(origin);
        adopt(world);
    }

    public static PpsSetup preset(String name) {
        return Names.find("preset", name, presets(), PpsSetup::name);
    }

    public static List<PpsSetup> presets() {
        return PpsPresets.ALL;
    }

    /** Adds one particle. A heading of 0° points right, and 90° down. */
    @CanIgnoreReturnValue
    public synchronized Pps add(double x, double y, double heading) {
        Edits.requireFinite("x", x);
        Edits.requireFinite("y", y);
        Edits.requireFinite("heading", heading);
        return adopt(world().add(new ParticleRows(new double[] {x}, new double[] {y}, new double[] {heading})));
    }

    /** Adds particles at random places in a disk. */
    @CanIgnoreReturnValue
    public synchronized Pps add(double x, double y, double radius, int count) {
        return adopt(world().scatter(new Disk(x, y, radius), count, seed()));
    }

    @CanIgnoreReturnValue
    public synchronized Pps erase(double x, double y, double radius) {
        return adopt(world().erase(new Disk(x, y, radius)));
    }

    /** Pastes a cell of 41 particles, turned at random. */
    @CanIgnoreReturnValue
    public synchronized Pps dropCell(double x, double y) {
        return adopt(world().dropCell(x, y, seed()));
    }

    /** The particles in a disk, to paste here or into another world. */
    public synchronized Patch copyPatch(double x, double y, double radius) {
        return world().copy(new Disk(x, y, radius));
    }

    /** Clears the patch's disk around a point, and puts its particles there with new ids. */
    @CanIgnoreReturnValue
    public synchronized Pps paste(Patch patch, double x, double y) {
        return adopt(world().paste(patch, x, y));
    }

    /** One row for each cell and spore: kind, size, center, radius and color make-up. */
    public synchronized Table structures() {
        return PpsMeasurements.structures(census());
    }

    @Override
    public synchronized Table particles() {
        return PpsMeasurements.particles(swarm.population());
    }

    /** The particles with their ids, neighbor counts, distances to the nearest neighbor, and colors. */
    public synchronized Table particleDetails() {
        return PpsMeasurements.details(census(), engine().countRight());
    }

    /** The article's density homogeneity index: the share of the world that has more than 14 particles within 5 units. */
    public synchronized double homogeneityIndex() {
        return PpsMeasurements.homogeneityIndex(swarm.torus, swarm.population());
    }

    /** A diagram of what one particle senses now, and of how that turns it. */
    public synchronized Picture explain(int id) {
        return RuleDiagram.of(swarm.torus, swarm.population(), id, settings(), Look.of(model()));
    }

    @Override
    public synchronized Optional<Focus> focus(double x, double y) {
        return ClusterFocus.at(this, x, y, CLICK_REACH, cluster -> PpsMeasurements.sight(census(), cluster));
    }

    @Override
    public List<Stage> stages() {
        return Structure.STAGES;
    }

    @Override
    public synchronized Sighting sighting() {
        return new Sighting(
                swarm.torus,
                census().population.id(),
                census().structures().stream().map(Structure::cluster).toList());
    }

    @Override
    public synchronized int count() {
        return swarm.count;
    }

    @Override
    public List<Measurement> measurements() {
        return measurements;
    }

    @Override
    public synchronized Scene scene(Look look) {
        return PpsLook.scene(swarm.torus, census(), look);
    }

    @Override
    public synchronized String summary() {
        return super.summary() + " · " + Numbers.counted(census().total(Structure.Kind.CELL), "cell") + ", "
                + Numbers.counted(census().total(Structure.Kind.SPORE), "spore");
    }

    @Override
    protected void advance() {
        census = null;
        engine().step(seed(), steps());
    }

    @Override
    protected void reconfigure() {
        engine = null;
        census = null;
    }

    @Override
    protected void load(State state) {
        adopt(PpsState.read(PpsParameters.torus(settings()), state));
    }

    @Override
    protected State state() {
        return PpsState.of(world());
    }

    private Edits world() {
        return new Edits(swarm.torus, swarm.population(), nextId, handDraws);
    }

    @CanIgnoreReturnValue
    private Pps adopt(Edits world) {
        swarm = new Swarm(
                world.torus(), world.population(), MotionLaw.of(settings()).reach());
        nextId = world.nextId();
        handDraws = world.draws();
        edited();
        reconfigure();
        return this;
    }

    private Engine engine() {
        if (engine == null) {
            engine = new Engine(swarm, MotionLaw.of(settings()), kernel(), threads());
        }
        return engine;
    }

    private synchronized Census census() {
        if (census == null) {
            census = new Census(swarm, engine(), MotionLaw.of(settings()).radius());
        }
        return census;
    }
}
