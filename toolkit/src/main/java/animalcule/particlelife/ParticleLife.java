package animalcule.particlelife;

import animalcule.analysis.ClusterFocus;
import animalcule.analysis.Sighting;
import animalcule.analysis.Stage;
import animalcule.analysis.Trackable;
import animalcule.core.BadInputException;
import animalcule.core.Chainable;
import animalcule.core.CounterRandom;
import animalcule.core.Disk;
import animalcule.core.Focus;
import animalcule.core.Look;
import animalcule.core.Matrix;
import animalcule.core.Measurement;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Origin;
import animalcule.core.Palette;
import animalcule.core.Pcg32;
import animalcule.core.Scene;
import animalcule.core.Setup;
import animalcule.core.State;
import animalcule.core.StateReader;
import animalcule.core.Torus;
import animalcule.render.Plot;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/**
 * A running Particle Life. Each pair of particles within the radius pushes apart when close, and otherwise pulls or
 * pushes by the matrix's entry for their two species.
 *
 * <pre>{@code ParticleLife.preset("chase-ring").start().step(500)}</pre>
 */
public final class ParticleLife extends Chainable<ParticleLife> implements Trackable {
    private static final long HAND_STREAM = 2;

    private final List<Measurement> measurements = LifeCensus.measurements(this::census);

    private Crowd crowd;

    /** Whether the engine has moved on since it last wrote to the crowd. */
    private boolean crowdIsStale;

    private SampledCurve curve;
    private Magnet magnet;
    private long handDraws;
    private @Nullable LifeEngine engine;
    private @Nullable LifeCensus census;

    ParticleLife(Origin origin, Crowd crowd, SampledCurve curve) {
        super(origin);
        var unused = origin.matrix(); // Throws if it does not fit.
        this.crowd = crowd;
        this.curve = curve;
        magnet = Magnet.OFF;
    }

    public static ParticleLifeSetup preset(String name) {
        return Names.find("preset", name, presets(), ParticleLifeSetup::name);
    }

    public static List<ParticleLifeSetup> presets() {
        return LifePresets.ALL;
    }

    public synchronized Matrix matrix() {
        return origin().matrix();
    }

    /** Changes the matrix from the next step on. It must have as many species as the world. */
    @CanIgnoreReturnValue
    public synchronized ParticleLife matrix(Matrix changed) {
        change(origin().withMatching(changed));
        return this;
    }

    /** Changes the force curve from the next step on. It is sampled now, and not called again. */
    @CanIgnoreReturnValue
    public synchronized ParticleLife curve(ForceCurve changed) {
        curve = SampledCurve.of(changed);
        return adopt(crowd());
    }

    /** A chart of the force between two species, both ways. */
    public synchronized Plot forceCurve(String one, String other) {
        return LifeCharts.forceCurve(matrix(), curve, settings().get(LifeParameters.RADIUS), one, other);
    }

    /** Adds resting particles at random places in a disk. */
    @CanIgnoreReturnValue
    public synchronized ParticleLife add(String species, double x, double y, double radius, int count) {
        if (count < 0) {
            throw new BadInputException("count must be 0 or more, not " + count + ".");
        }
        int kind = matrix().indexOf(species);
        Disk disk = new Disk(x, y, radius);
        Torus torus = torus();
        Pcg32 random = new Pcg32(CounterRandom.derive(seed(), handDraws), HAND_STREAM);
        Crowd added = Crowd.blank(count);
        for (int i = 0; i < count; i++) {
            added.place(i, torus, disk.randomPoint(random), kind);
        }
        Crowd all = crowd().plus(added);
        handDraws++;
        return adopt(all);
    }

    @CanIgnoreReturnValue
    public synchronized ParticleLife erase(double x, double y, double radius) {
        Disk disk = new Disk(x, y, radius);
        Torus torus = torus();
        return adopt(crowd().keep(id -> !disk.covers(torus, crowd.x()[id], crowd.y()[id])));
    }

    /** Draws all particles within a disk to its center, in each step until {@link #release}. */
    @CanIgnoreReturnValue
    public synchronized ParticleLife attract(double x, double y, double radius) {
        magnet = Magnet.of(torus(), new Disk(x, y, radius), Magnet.STRENGTH);
        return adopt(crowd());
    }

    @CanIgnoreReturnValue
    public synchronized ParticleLife repel(double x, double y, double radius) {
        magnet = Magnet.of(torus(), new Disk(x, y, radius), -Magnet.STRENGTH);
        return adopt(crowd());
    }

    /** Switches the attractor or repeller off. */
    @CanIgnoreReturnValue
    public synchronized ParticleLife release() {
        return attract(0, 0, 0);
    }

    /** A row for each species: its count, mean speed and energy. */
    public synchronized Table species() {
        return LifeTables.species(census());
    }

    /** A row for each ninth of the world, with each species' count there. */
    public synchronized Table ninths() {
        return LifeTables.ninths(census());
    }

    /** How many of each column's species a particle of each row's has within the radius, on average. */
    public synchronized Matrix mixing() {
        return census().mixing();
    }

    /** g(r) for all particles, out to twice the radius. It is 1 where pairs are as common as in a uniform gas. */
    public synchronized Table pairCorrelation() {
        return PairCorrelation.of(census(), species -> true, species -> true);
    }

    /** g(r) for the particles of one species around those of another. */
    public synchronized Table pairCorrelation(String center, String around) {
        int first = matrix().indexOf(center);
        int second = matrix().indexOf(around);
        return PairCorrelation.of(census(), species -> species == first, species -> species == second);
    }

    /** A row for each cluster: its size, place, motion and make-up. */
    public synchronized Table clusters() {
        return LifeTables.clusters(census());
    }

    @Override
    public synchronized Table particles() {
        return crowd().table(matrix().names());
    }

    @Override
    public synchronized List<Table> reports() {
        return List.of(species(), ninths());
    }

    @Override
    public synchronized List<Scene.Key> kinds() {
        return Palette.keys(LifeParameters.SPECIES.names(settings()));
    }

    @Override
    public synchronized Optional<Focus> focus(double x, double y) {
        return ClusterFocus.at(
                this, x, y, settings().get(LifeParameters.RADIUS) / 2, cluster -> LifeTables.sight(census(), cluster));
    }

    @Override
    public List<Stage> stages() {
        return List.of(new Stage("cluster", LifeCensus.LEAST_CLUSTER));
    }

    @Override
    public synchronized Sighting sighting() {
        return new Sighting(torus(), IntStream.range(0, count()).toArray(), census().clusters());
    }

    @Override
    public synchronized int count() {
        return crowd.count();
    }

    @Override
    public List<Measurement> measurements() {
        return measurements;
    }

    @Override
    public synchronized Scene scene(Look look) {
        return LifeLook.scene(census(), kinds(), magnet, look);
    }

    @Override
    public synchronized String summary() {
        return super.summary() + " of " + settings().get(LifeParameters.SPECIES.count) + " species · mean speed "
                + Numbers.rounded(census().meanSpeed(), 3) + (curve.isUsual() ? "" : " · your own force curve")
                + magnet.words();
    }

    @Override
    public synchronized Setup<?> setup() {
        return presets().get(0).like(origin()).sampled(curve);
    }

    @Override
    public synchronized State underPresentRule(State earlier) {
        return earlier.with("curve", curve.samples().clone());
    }

    @Override
    protected void advance() {
        if (engine == null) {
            engine = new LifeEngine(crowd, origin(), curve, magnet, kernel(), threads());
        }
        engine.step(steps());
        crowdIsStale = true;
        census = null;
    }

    @Override
    protected void reconfigure() {
        crowd = crowd();
        engine = null;
        census = null;
    }

    @Override
    protected void load(State state) {
        adopt(StateReader.read(state, entries -> {
            curve = SampledCurve.read(entries);
            magnet = Magnet.read(entries, torus());
            handDraws = entries.counter("hand_draws");
            return Crowd.read(entries, torus(), settings().get(LifeParameters.SPECIES.count));
        }));
    }

    @Override
    protected State state() {
        return crowd().write(new State.Builder())
                .put("hand_draws", handDraws)
                .put("curve", curve.samples().clone())
                .put("magnet", magnet.values())
                .build();
    }

    @CanIgnoreReturnValue
    private ParticleLife adopt(Crowd changed) {
        crowd = changed;
        crowdIsStale = false;
        edited();
        reconfigure();
        return this;
    }

    private Crowd crowd() {
        if (crowdIsStale && engine != null) {
            engine.copyTo(crowd);
            crowdIsStale = false;
        }
        return crowd;
    }

    private Torus torus() {
        return LifeParameters.torus(settings());
    }

    private synchronized LifeCensus census() {
        if (census == null) {
            census = new LifeCensus(
                    torus(),
                    crowd(),
                    LifeParameters.SPECIES.names(settings()),
                    settings().get(LifeParameters.RADIUS));
        }
        return census;
    }
}
