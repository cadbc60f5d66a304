package animalcule.own;

import animalcule.analysis.ClusterFinder;
import animalcule.core.BadInputException;
import animalcule.core.Chainable;
import animalcule.core.CounterRandom;
import animalcule.core.Disk;
import animalcule.core.Kernel;
import animalcule.core.Look;
import animalcule.core.Measurement;
import animalcule.core.Origin;
import animalcule.core.Pcg32;
import animalcule.core.Scene;
import animalcule.core.State;
import animalcule.core.StateReader;
import animalcule.core.StoppedException;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import tech.tablesaw.api.Table;

/** A running model of your own. */
public final class OwnWorld extends Chainable<OwnWorld> {
    private static final long HAND_STREAM = 2;
    private static final double LINK = 0.6;
    private static final int LEAST_CLUSTER = 10;

    private final Definition definition;
    private final List<Measurement> measurements = new ArrayList<>(List.of(
            Measurement.number(
                    "alignment", "1 if all head the same way, and near 0 if they head anywhere", this::alignment),
            Measurement.count("clusters", "Groups of 10 or more, linked within 0.6 of the radius", this::clusters),
            Measurement.number(
                    "mean_neighbors",
                    "The mean number of others within the radius",
                    () -> mean(particle -> particle.moment.countNeighbors(particle.id)))));

    private Moment moment;
    private long handDraws;

    OwnWorld(Definition definition, Origin origin, Herd herd) {
        super(origin);
        this.definition = definition;
        moment = new Moment(herd, origin.settings());
        for (Trait trait : definition.traits()) {
            measurements.add(Measurement.number(
                    trait.meanName(), "The mean of that trait", () -> mean(particle -> particle.get(trait.name()))));
        }
        for (OwnModel.Gauge gauge : definition.gauges()) {
            measurements.add(Measurement.number(
                    gauge.name(), gauge.help(), () -> gauge.value().applyAsDouble(this)));
        }
    }

    /** The mean of something over all particles; 0 if there are none. */
    public synchronized double mean(ToDoubleFunction<Particle> value) {
        double sum = 0;
        for (int id = 0; id < count(); id++) {
            sum += value.applyAsDouble(new Particle(moment, id));
        }
        return sum / Math.max(1, count());
    }

    /** Adds particles at random places in a disk. */
    @CanIgnoreReturnValue
    public synchronized OwnWorld add(double x, double y, double radius, int count) {
        if (count < 0) {
            throw new BadInputException("count must be 0 or more, not " + count + ".");
        }
        Disk disk = new Disk(x, y, radius);
        Pcg32 random = new Pcg32(CounterRandom.derive(seed(), handDraws), HAND_STREAM);
        Herd added = Herd.scattered(count, definition.traits(), moment.torus, random, () -> disk.randomPoint(random));
        handDraws++;
        int first = count();
        return adopt(moment.herd.plus(added)).prepareFrom(first);
    }

    @CanIgnoreReturnValue
    public synchronized OwnWorld erase(double x, double y, double radius) {
        Disk disk = new Disk(x, y, radius);
        Herd herd = moment.herd;
        return adopt(herd.keep(id -> !disk.covers(moment.torus, herd.x()[id], herd.y()[id])));
    }

    @Override
    public synchronized Table particles() {
        return moment.herd.table();
    }

    @Override
    public synchronized int count() {
        return moment.herd.count();
    }

    @Override
    public List<Measurement> measurements() {
        return List.copyOf(measurements);
    }

    @Override
    public synchronized Scene scene(Look look) {
        return OwnLook.scene(moment, look);
    }

    /** This model has no loops on the Vector API. */
    @Override
    public synchronized Kernel kernel() {
        return Kernel.SCALAR;
    }

    @Override
    protected void advance() {
        moment = new Moment(after(definition.rule(), 0, seed()), settings());
    }

    /** A restart prepares the particles anew, since the parameters for that may have changed. */
    @Override
    public synchronized State underPresentRule(State earlier) {
        return definition.atStart().isPresent() ? setup().start().snapshot().state() : earlier;
    }

    /** Lets the new particles, from that id on, act as the model says they should at the start. */
    synchronized OwnWorld prepareFrom(int first) {
        // With other random numbers than those of the step to come.
        return definition
                .atStart()
                .map(preparation -> adopt(after(preparation, first, ~seed())))
                .orElse(this);
    }

    private Herd after(Consumer<Self> action, int first, long seed) {
        Herd next = moment.herd.keep(id -> true);
        long step = steps();
        for (int id = first; id < next.count(); id++) {
            StoppedException.throwIfInterrupted();
            action.accept(new Self(moment, id, next, seed, step));
        }
        return next;
    }

    @Override
    protected void reconfigure() {
        moment = new Moment(moment.herd, settings());
    }

    @Override
    protected void load(State state) {
        adopt(StateReader.read(state, entries -> {
            handDraws = entries.counter("hand_draws");
            return Herd.read(entries, definition.traits(), OwnParameters.torus(settings()));
        }));
    }

    @Override
    protected State state() {
        return moment.herd
                .write(new State.Builder())
                .put("hand_draws", handDraws)
                .build();
    }

    @CanIgnoreReturnValue
    private OwnWorld adopt(Herd herd) {
        moment = new Moment(herd, settings());
        edited();
        return this;
    }

    private synchronized double alignment() {
        double right = mean(Particle::cos);
        double down = mean(Particle::sin);
        return Math.sqrt(right * right + down * down);
    }

    private synchronized double clusters() {
        return ClusterFinder.find(
                        moment.torus, moment.herd.x(), moment.herd.y(), id -> true, LINK * moment.radius, LEAST_CLUSTER)
                .size();
    }
}
