package animalcule.analysis;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One individual, from its beginning to its end. */
final class Life {
    /** A stage, by its place among the stages, from a step on. */
    record Phase(long from, int stage) {}

    /** The others are the daughters, the offspring, or the one merged into. */
    record Event(long step, String name, Life life, List<Life> others) {}

    final int id;
    final @Nullable Life parent;
    final int family;
    final int generation;
    final String origin;
    final long born;
    final Trail trail;
    final List<Phase> phases = new ArrayList<>();
    /** In order of time. */
    final List<Event> events = new ArrayList<>();

    final Streak rising = new Streak();
    final Streak falling = new Streak();
    final Streak larger = new Streak();
    final Streak smaller = new Streak();

    /** The size from which growth is measured. */
    double baseSize;

    OptionalLong end = OptionalLong.empty();
    String outcome = "alive";

    Life(int id, @Nullable Life parent, String origin, long born, Trail trail, int stage) {
        this.id = id;
        this.parent = parent;
        this.origin = origin;
        this.born = born;
        this.trail = trail;
        family = parent == null ? id : parent.family;
        generation = parent == null ? 0 : parent.generation + 1;
        baseSize = trail.meanSizeFrom(born);

        phases.add(new Phase(born, stage));
    }

    long latest() {
        return events.isEmpty() ? born : Iterables.getLast(events).step;
    }

    /** Adds an event, dated no earlier than the last, so that a life reads in order. */
    void note(long step, String name, List<Life> others) {
        events.add(new Event(Math.max(step, latest()), name, this, new ArrayList<>(others)));
    }

    /** Adds an event at its own step, and before the end of a life that has ended. */
    void insert(Event event) {
        int place = (int)
                events.stream().filter(earlier -> earlier.step <= event.step).count();
        events.add(end.isPresent() ? Math.min(place, events.size() - 1) : place, event);
    }

    void finish(long step, String how, List<Life> others) {
        note(step, how, others);
        end = OptionalLong.of(latest());
        outcome = how;
    }

    /** Takes back the latest changes of size and stage, which counted a piece that has since proved a life of its own. */
    void forgetSizesAfter(long step) {
        while (latest() > Math.max(step, born)
                && Iterables.getLast(events).others.isEmpty()) {
            events.remove(events.size() - 1);
        }
        long kept = latest();
        phases.removeIf(phase -> phase.from > kept);
    }

    void measureFrom(double size) {
        baseSize = size;
        larger.reset();
        smaller.reset();
    }

    int stage() {
        return Iterables.getLast(phases).stage;
    }

    int stageAt(long step) {
        return phases.stream()
                .filter(phase -> phase.from <= step)
                .reduce(phases.get(0), (earlier, later) -> later)
                .stage;
    }

    boolean isAliveAt(long step) {
        return step >= born && step < end.orElse(Long.MAX_VALUE);
    }

    Stream<Trail.Spot> spots() {
        return trail.between(born, end.orElse(Long.MAX_VALUE));
    }
}
