package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.core.Focus;
import animalcule.core.Look;
import animalcule.core.Measurement;
import animalcule.core.Origin;
import animalcule.core.RefusedStepException;
import animalcule.core.Scene;
import animalcule.core.Simulation;
import animalcule.core.Snapshot;
import animalcule.core.State;
import animalcule.primordia.Primordia;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** A match's pool, as something that a live view can show and not change. */
final class Spectator extends Simulation {
    private final Primordia pool;
    private final Supplier<List<Table>> scoreboard;

    Spectator(Primordia pool, Supplier<List<Table>> scoreboard) {
        super(pool.origin());
        this.pool = pool;
        this.scoreboard = scoreboard;
    }

    @Override
    public boolean isReadOnly() {
        return true;
    }

    @Override
    public synchronized long steps() {
        return pool.steps();
    }

    /** The scoreboard can change while the pool does not, as when a player joins. */
    @Override
    public synchronized long revision() {
        return pool.revision() + scoreboard.get().get(0).print().hashCode();
    }

    @Override
    public synchronized Origin origin() {
        return pool.origin();
    }

    @Override
    public synchronized Snapshot snapshot() {
        return pool.snapshot();
    }

    @Override
    public synchronized String hash() {
        return pool.hash();
    }

    @Override
    public synchronized String caption() {
        return pool.caption();
    }

    @Override
    public int count() {
        return pool.count();
    }

    @Override
    public List<Measurement> measurements() {
        return pool.measurements().stream()
                .map(each -> new Measurement(each.name(), each.whole(), each.help(), () -> pool.measure(each.name())))
                .toList();
    }

    /** The chemicals are read while the match goes on, which at worst mixes two ticks in one frame. */
    @Override
    public Scene scene(Look look) {
        return pool.scene(look);
    }

    @Override
    public Table particles() {
        return pool.particles();
    }

    @Override
    public List<Table> reports() {
        return Stream.concat(scoreboard.get().stream(), Stream.of(pool.events()).filter(events -> !events.isEmpty()))
                .toList();
    }

    @Override
    public String summary() {
        return pool.summary();
    }

    @Override
    public Optional<Focus> focus(double x, double y) {
        return pool.focus(x, y);
    }

    @Override
    protected void advance() {
        throw new RefusedStepException("A match keeps its own clock.");
    }

    @Override
    protected void load(State state) {
        throw new BadInputException("A match can only be watched.");
    }

    @Override
    protected State state() {
        return pool.snapshot().state();
    }
}
