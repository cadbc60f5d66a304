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

    final int id;
    final @Nullable Life parent;
    final int family;
    final int generation;
    final String origin;
    final long born;
    final Trail trail;
    final List<Phase> phases = new ArrayList<>();
    final Streak rising = new Streak();
    final Streak falling = new Streak();
    final Streak larger = new Streak();
    final Streak smaller = new Streak();

    /** The size from which growth is measured. */
    double baseSize;

    /** The step of its latest event. Nothing is dated earlier, so that a life reads in order. */
    long latest;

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
        latest = born;
        phases.add(new Phase(born, stage));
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
