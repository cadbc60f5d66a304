package animalcule.core;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tech.tablesaw.api.Table;

/**
 * A running model. Recording, drawing, saving and the command line know a model only through this class.
 *
 * <p>Every method sees a whole step: whatever reads or changes the state holds this object's monitor.
 */
public abstract class Simulation {
    public static final int MOST_THREADS = 256;

    private final Model model;
    private String preset;
    private long seed;
    private long revision;
    private Settings settings;
    private long steps;
    private int threads = allCores();
    private Kernel kernel = Kernel.fastest();

    protected Simulation(Origin start) {
        model = start.model();
        preset = start.preset();
        seed = start.seed();
        settings = start.settings();
        steps = start.step();
    }

    /** Applies the rule once. If it throws, the state must be as it was. */
    protected abstract void advance();

    /** Called after a parameter, the kernel or the number of threads has changed. */
    protected void reconfigure() {}

    /** Takes over a snapshot's values, once its settings are in force. They are valid, since a simulation has had them. */
    protected abstract void load(State state);

    /** To be called after any change that is not a step or a parameter. */
    protected final synchronized void edited() {
        revision++;
    }

    /** A copy of the changing values. */
    protected abstract State state();

    /** How many particles, agents or organisms there are. */
    public abstract int count();

    public abstract List<Measurement> measurements();

    /** What to draw. Changes nothing. */
    public abstract Scene scene(Look look);

    /** The particles in id order, with the columns that a run can start from. */
    public abstract Table particles();

    /** What a hand tool can put down, such as the species. */
    public List<Scene.Key> kinds() {
        return List.of();
    }

    /** Small, named tables on the present step, for a live view to show. */
    public List<Table> reports() {
        return List.of();
    }

    /** A few words on what is there now, for captions. */
    public String summary() {
        return Numbers.counted(count(), "particle");
    }

    @CanIgnoreReturnValue
    public synchronized Simulation step() {
        StoppedException.throwIfInterrupted();
        advance();
        steps++;
        revision++;
        return this;
    }

    @CanIgnoreReturnValue
    public Simulation step(long count) {
        requireSteps(count);
        try (Progress progress = Progress.begin("Stepping", count)) {
            for (long i = 0; i < count; i++) {
                step();
                progress.advance(1);
            }
        }
        return this;
    }

    public static void requireSteps(long count) {
        if (count < 0) {
            throw new BadInputException("The number of steps must be 0 or more, not " + count + ".");
        }
    }

    /** Changes a parameter from the next step on. */
    @CanIgnoreReturnValue
    public synchronized Simulation set(String name, Object value) {
        return change(origin().with(name, value));
    }

    /** Changes any number of parameters at once. A refused change leaves all as they were. */
    @CanIgnoreReturnValue
    public synchronized Simulation change(Origin changed) {
        for (Parameter<?> parameter : settings.parameters()) {
            if (!parameter.live() && !changed.settings().get(parameter).equals(settings.get(parameter))) {
                throw new BadInputException(
                        parameter.name() + " cannot change in the middle of a run: set it on a preset, and restart.");
            }
        }
        if (model.species().isPresent()) {
            var unused = changed.matrix(); // Throws if it does not fit.
        }
        settings = changed.settings();
        revision++;
        reconfigure();
        return this;
    }

    public synchronized Origin origin() {
        return new Origin(model, preset, settings, seed, steps);
    }

    /** A set-up for another run like this one. A model adds whatever it was given besides parameters. */
    public synchronized Setup<?> setup() {
        return presetOrFirst().like(origin());
    }

    /** An earlier state, for a restart. A model whose state holds a part of its rule puts the present one in. */
    public State underPresentRule(State earlier) {
        return earlier;
    }

    /** The preset that this began as, or the model's first if it has none of that name. */
    public synchronized Setup<?> presetOrFirst() {
        return model.presets().stream().anyMatch(known -> known.name().equals(preset))
                ? model.preset(preset)
                : model.presets().get(0);
    }

    public Measurement measurement(String name) {
        return Names.find("measurement", name, measurements(), Measurement::name);
    }

    public synchronized double measure(String name) {
        return measurement(name).source().getAsDouble();
    }

    /** All the measurements, by name. */
    public synchronized Map<String, Number> stats() {
        Map<String, Number> stats = new LinkedHashMap<>();
        measurements().forEach(measurement -> stats.put(measurement.name(), measurement.value()));
        return stats;
    }

    public synchronized Snapshot snapshot() {
        return new Snapshot(origin(), state());
    }

    /** Turns this very object into another run of its model, so that all who hold it see the new one. */
    public synchronized void become(Snapshot snapshot) {
        Origin origin = snapshot.origin();
        if (!origin.model().name().equals(model.name())) {
            throw new BadInputException("This is a " + model.name() + " world, and cannot become one of "
                    + origin.model().name() + ".");
        }
        preset = origin.preset();
        seed = origin.seed();
        settings = origin.settings();
        steps = origin.step();
        revision++;
        load(snapshot.state());
    }

    /** Whether something else runs it, so that a live view may only watch. */
    public boolean isReadOnly() {
        return false;
    }

    /** A number that changes whenever the world or a parameter does. */
    public synchronized long revision() {
        return revision;
    }

    /** What a user picks out by pointing at a place, if there is anything. */
    public Optional<Focus> focus(double x, double y) {
        return Optional.empty();
    }

    /** An independent twin, which goes on to the same bits. */
    public synchronized Simulation copy() {
        return snapshot().restore().threads(threads).kernel(kernel);
    }

    /** The SHA-256 of the state. */
    public synchronized String hash() {
        return state().hash(steps);
    }

    /** Limits the threads that a step may use. The result is the same for any number. */
    @CanIgnoreReturnValue
    public synchronized Simulation threads(int most) {
        requireThreads(most);
        threads = most;
        reconfigure();
        return this;
    }

    public static void requireThreads(int count) {
        if (count < 1 || count > MOST_THREADS) {
            throw new BadInputException("threads must be from 1 to " + MOST_THREADS + ", not " + count + ".");
        }
    }

    public static int allCores() {
        return Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    }

    public synchronized int threads() {
        return threads;
    }

    @CanIgnoreReturnValue
    public synchronized Simulation kernel(Kernel wanted) {
        if (wanted == Kernel.VECTOR && Kernel.fastest() != Kernel.VECTOR) {
            throw new BadInputException(
                    "The vector kernel needs Java started with --add-modules jdk.incubator.vector.");
        }
        kernel = wanted;
        reconfigure();
        return this;
    }

    public synchronized Kernel kernel() {
        return kernel;
    }

    public Model model() {
        return model;
    }

    /** The name of the preset that the run began from. */
    public synchronized String presetName() {
        return preset;
    }

    public synchronized long seed() {
        return seed;
    }

    public synchronized Settings settings() {
        return settings;
    }

    /** How many steps have been taken. */
    public synchronized long steps() {
        return steps;
    }

    public synchronized String caption() {
        return "seed " + seed + " · step " + Numbers.grouped(steps) + " · " + summary();
    }

    @Override
    public synchronized String toString() {
        return model.name() + " " + preset + ", seed " + seed + ", step " + steps + ", count " + count();
    }
}
