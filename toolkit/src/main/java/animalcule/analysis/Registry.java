package animalcule.analysis;

import animalcule.analysis.Life.Event;
import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns what the tracker has confirmed into lives and events. */
final class Registry {
    private static final String DIVISION = "division";

    /** A life has grown when it has stayed this many times its earlier size. */
    private static final double GROWTH = 1.25;

    final List<Stage> stages;
    final List<Life> lives = new ArrayList<>();

    private final long patience;

    Registry(List<Stage> stages, long patience) {
        this.stages = List.copyOf(stages);
        this.patience = patience;
    }

    /** Gives a track that has lasted its life: by birth, or by a split from its parent. */
    void admit(Track track, long firstStep) {
        Track from = track.parent();
        if (from != null) {
            split(track, from);
        } else if (track.firstSeen == firstStep) {
            begin(track, null, "start", track.firstSeen);
        } else {
            begin(track, null, "birth", track.firstSeen).note(track.firstSeen, "birth", List.of());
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
            life.note(life.larger.since(), "growth", List.of());
            life.measureFrom(size);
        }
        if (life.smaller.lasts(size <= life.baseSize / GROWTH, step, patience)) {
            life.measureFrom(size);
        }
    }

    /** What the survivor gains by it is not growth. */
    void merge(Life life, Life survivor, long step, int size) {
        life.finish(Math.max(step, survivor.born), History.MERGER, List.of(survivor));
        survivor.trail.include(life.trail, life.latest(), Long.MAX_VALUE);
        survivor.baseSize += size;
    }

    private void split(Track piece, Track rest) {
        Life parent = Objects.requireNonNull(rest.life);
        // If the parent has divided since, this is a third part of the same mother.
        while (parent.origin.equals(DIVISION) && parent.born >= piece.firstSeen) {
            parent = Objects.requireNonNull(parent.parent);
        }
        if (parent.end.isEmpty()) {
            parent.forgetSizesAfter(piece.firstSeen);
        }
        long step = parent.end.isEmpty()
                ? Math.max(piece.firstSeen, parent.latest())
                : Math.min(Math.max(piece.firstSeen, parent.born), parent.latest());
        int pieceStage = stageOf(piece, step);
        boolean sister = parent.outcome.equals(DIVISION) && pieceStage >= parent.stage();
        parent.trail.include(piece.trail, piece.firstSeen, sister ? parent.latest() : step);
        if (sister) {
            Event division = Iterables.getLast(parent.events);
            division.others().add(begin(piece, parent, DIVISION, division.step()));
        } else if (parent.end.isPresent() || pieceStage < Math.max(parent.stage(), stageOf(rest, step))) {
            release(piece, parent, step);
        } else if (stageOf(rest, step) < pieceStage
                && rest.trail.between(step, Long.MAX_VALUE).findAny().isPresent()) {
            // The parent is what became the larger part, whichever had more of its particles at first.
            rest.handOver(piece, step);
            release(rest, parent, step);
        } else {
            parent.finish(
                    step, DIVISION, List.of(begin(rest, parent, DIVISION, step), begin(piece, parent, DIVISION, step)));
        }
    }

    /** Until now the offspring counted toward its parent, whose loss is dated back too. */
    private void release(Track offspring, Life parent, long step) {
        String release = stages.get(stageOf(offspring, step)).name() + " release";
        parent.insert(new Event(step, release, parent, List.of(begin(offspring, parent, release, step))));
        if (parent.end.isEmpty()) {
            double size = parent.trail.meanSizeFrom(step);
            parent.measureFrom(size);
            if (isBelow(parent.stage(), size)) {
                change(parent, step, parent.stage() - 1);
            }
        }
    }

    @CanIgnoreReturnValue
    private Life begin(Track track, @Nullable Life parent, String origin, long step) {
        Life life = new Life(lives.size() + 1, parent, origin, step, track.trail, stageOf(track, step));
        lives.add(life);
        track.life = life;
        return life;
    }

    private void change(Life life, long step, int stage) {
        life.note(
                step,
                stages.get(life.stage()).name() + " to " + stages.get(stage).name(),
                List.of());
        life.phases.add(new Life.Phase(life.latest(), stage));
        life.rising.reset();
        life.falling.reset();
    }

    private int stageOf(Track track, long from) {
        double size = track.trail.meanSizeFrom(from);
        return (int) stages.stream()
                .skip(1)
                .filter(stage -> size >= stage.leastSize())
                .count();
    }

    private boolean isBelow(int stage, double size) {
        return stage > 0 && size < stages.get(stage).leastSize() - margin(stage);
    }

    /** A size must pass a threshold by this much, so that one particle coming and going changes nothing. */
    private int margin(int stage) {
        return Math.max(1, stages.get(stage).leastSize() / 20);
    }
}
