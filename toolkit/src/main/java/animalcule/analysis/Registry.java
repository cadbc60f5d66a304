package animalcule.analysis;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Turns what the tracker has confirmed into lives and events. */
final class Registry {
    static final String DIVISION = "division";

    /** A life has grown when it has stayed this many times its earlier size. */
    private static final double GROWTH = 1.25;

    /** The others are the daughters, the offspring, or the one merged into. */
    record Event(long step, String name, Life life, List<Life> others) {}

    final List<Stage> stages;
    final List<Life> lives = new ArrayList<>();
    final List<Event> events = new ArrayList<>();

    private final long patience;
    private final Map<Life, Event> divisions = new HashMap<>();

    Registry(List<Stage> stages, long patience) {
        this.stages = List.copyOf(stages);
        this.patience = patience;
    }

    /** Gives a track that has lasted its life: by birth, by division, or as a smaller offspring. */
    void admit(Track track, long firstStep) {
        Track from = track.parent();
        if (from == null) {
            boolean founder = track.firstSeen == firstStep;
            Life life = begin(track, null, founder ? "start" : "birth", track.firstSeen);
            if (!founder) {
                note(life, life.born, "birth", List.of());
            }
            return;
        }
        Life parent = Objects.requireNonNull(from.life);
        // If the parent has divided since, this is a third part of the same mother.
        while (parent.origin.equals(DIVISION) && parent.born >= track.firstSeen) {
            parent = Objects.requireNonNull(parent.parent);
        }
        long step = Math.max(track.firstSeen, parent.born);
        int stage = stageOf(track.trail.meanSizeFrom(step));
        Event division = divisions.get(parent);
        if (stage >= parent.stageAt(step) && parent.end.isEmpty()) {
            long split = Math.max(step, parent.latest);
            divisions.put(
                    parent,
                    end(
                            parent,
                            split,
                            DIVISION,
                            List.of(begin(from, parent, DIVISION, split), begin(track, parent, DIVISION, split))));
        } else if (stage >= parent.stageAt(step) && division != null) {
            division.others.add(begin(track, parent, DIVISION, division.step));
        } else {
            String release = stages.get(stage).name() + " release";
            long left = Math.min(step, parent.end.orElse(step));
            events.add(new Event(left, release, parent, List.of(begin(track, parent, release, left))));
            parent.latest = Math.max(parent.latest, left);
            if (parent.end.isEmpty()) {
                shed(parent, left);
            }
        }
    }

    /** Notes a lasting change of size or stage. */
    void measure(Life life, int size, long step) {
        int stage = life.stage();
        boolean above =
                stage + 1 < stages.size() && size >= stages.get(stage + 1).leastSize() + margin(stage + 1);

        if (life.rising.lasts(above, step, patience)) {
            change(life, life.rising.since(), stage + 1);
        }
        if (life.falling.lasts(isBelow(stage, size), step, patience)) {
            change(life, life.falling.since(), stage - 1);
        }
        if (life.larger.lasts(size >= life.baseSize * GROWTH, step, patience)) {
            note(life, life.larger.since(), "growth", List.of());
            rebase(life, life.larger, size);
        }
        if (life.smaller.lasts(size <= life.baseSize / GROWTH, step, patience)) {
            rebase(life, life.smaller, size);
        }
    }

    /** What the survivor gains by it is not growth. */
    void merge(Life life, Life survivor, long step, int size) {
        Event merger = end(life, Math.max(step, survivor.born), History.MERGER, List.of(survivor));
        survivor.trail.include(life.trail, merger.step);
        survivor.baseSize += size;
    }

    @CanIgnoreReturnValue
    Event end(Life life, long step, String how, List<Life> others) {
        Event event = note(life, step, how, others);
        life.end = OptionalLong.of(event.step);
        life.outcome = how;
        return event;
    }

    /** Until now the offspring counted toward its parent, whose loss is dated back too. */
    private void shed(Life parent, long step) {
        parent.baseSize = Math.min(parent.baseSize, parent.trail.meanSizeFrom(step));
        if (isBelow(parent.stage(), parent.trail.meanSizeFrom(step))) {
            change(parent, step, parent.stage() - 1);
        }
    }

    private boolean isBelow(int stage, double size) {
        return stage > 0 && size < stages.get(stage).leastSize() - margin(stage);
    }

    private Life begin(Track track, @Nullable Life parent, String origin, long step) {
        Life life =
                new Life(lives.size() + 1, parent, origin, step, track.trail, stageOf(track.trail.meanSizeFrom(step)));
        lives.add(life);
        track.life = life;
        return life;
    }

    private void change(Life life, long step, int stage) {
        Event event = note(
                life,
                step,
                stages.get(life.stage()).name() + " to " + stages.get(stage).name(),
                List.of());
        life.phases.add(new Life.Phase(event.step, stage));
        life.rising.reset();
        life.falling.reset();
    }

    private static void rebase(Life life, Streak streak, int size) {
        life.baseSize = size;
        streak.reset();
    }

    @CanIgnoreReturnValue
    private Event note(Life life, long step, String name, List<Life> others) {
        life.latest = Math.max(life.latest, step);
        Event event = new Event(life.latest, name, life, new ArrayList<>(others));
        events.add(event);
        return event;
    }

    private int stageOf(double size) {
        return (int) stages.stream()
                .skip(1)
                .filter(stage -> size >= stage.leastSize())
                .count();
    }

    /** A size must pass a threshold by this much, so that one particle coming and going changes nothing. */
    private int margin(int stage) {
        return Math.max(1, stages.get(stage).leastSize() / 20);
    }
}
