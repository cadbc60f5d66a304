package animalcule.experiment;

import animalcule.analysis.History;
import animalcule.analysis.Phylogeny;
import animalcule.analysis.Stage;
import animalcule.analysis.Trackable;
import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Numbers;
import animalcule.core.Scene;
import animalcule.core.Simulation;
import animalcule.render.FamilyColors;
import animalcule.render.Picture;
import animalcule.render.Plot;
import animalcule.render.TreeChart;
import com.google.common.collect.Iterables;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** The individuals of a tracked run: their events and lives, their family tree, and the world in their colors. */
public final class Families {
    private static final int FREE = 0x4a5260;
    private static final int MOST_KEYS = 10;

    private final History history;
    private final Phylogeny phylogeny;
    private final Simulation start;
    private final Simulation end;
    private final Function<Simulation, Trackable> eye;
    private final long every;
    private final boolean byFamily;
    private final IntUnaryOperator colors;

    Families(History history, Simulation start, Simulation end, Function<Simulation, Trackable> eye, long every) {
        this(history, start, end, eye, every, true);
    }

    private Families(
            History history,
            Simulation start,
            Simulation end,
            Function<Simulation, Trackable> eye,
            long every,
            boolean byFamily) {
        this.history = history;
        this.start = start;
        this.end = end;
        this.eye = eye;
        this.every = every;
        this.byFamily = byFamily;
        phylogeny = history.phylogeny();
        colors = byFamily ? FamilyColors.byFamily(phylogeny) : FamilyColors.byIndividual();
    }

    public Table events() {
        return history.events();
    }

    public Table lifetimes() {
        return history.lifetimes();
    }

    public Table sizes() {
        return history.sizes();
    }

    public Phylogeny phylogeny() {
        return phylogeny;
    }

    /** The same, with a color for each individual and not for each family. */
    public Families byIndividual() {
        return new Families(history, start, end, eye, every, false);
    }

    public Plot tree() {
        return tree(phylogeny);
    }

    /** The tree of one individual and its descendants. */
    public Plot tree(int id) {
        return tree(phylogeny.from(id));
    }

    /** The world where the tracking ended. */
    public Picture picture() {
        return picture(end);
    }

    /** The world at any tracked step, which is reached by running it again. */
    public Picture picture(long step) {
        requireTracked(step);
        return picture(start().step(step - start.steps()));
    }

    /** A new copy of the simulation as it was when the tracking began. */
    public Simulation start() {
        return start.copy();
    }

    /** The tracked steps in up to so many frames, each at a step that was looked at. */
    public Schedule schedule(int mostFrames) {
        long looks = Math.max(1, (end.steps() - start.steps()) / every);
        long stride = (looks + mostFrames - 1) / mostFrames;
        return new Schedule(looks / stride * stride * every, stride * every);
    }

    /** The scene of a replay of this run, in these colors. */
    public Scene scene(Simulation replay, Look look) {
        requireTracked(replay.steps());
        int[] owners = history.owners(replay.steps(), eye.apply(replay).sighting());
        Scene plain = replay.scene(look);
        Scene.Discs discs = plain.discs();
        int[] rgb = Arrays.stream(owners)
                .map(id -> id == 0 ? FREE : colors.applyAsInt(id))
                .toArray();
        List<Integer> inks = Stream.of(
                        List.of(FREE), FamilyColors.INKS, plain.over().isEmpty() ? List.<Integer>of() : plain.inks())
                .flatMap(List::stream)
                .toList();
        return new Scene(
                plain.world(),
                plain.under(),
                new Scene.Discs(discs.x(), discs.y(), rgb, discs.diameter()),
                plain.over(),
                inks,
                legend(owners));
    }

    private List<Scene.Key> legend(int[] owners) {
        int[] shown = Arrays.stream(owners)
                .filter(id -> id > 0)
                .distinct()
                .map(id -> byFamily ? phylogeny.founder(id) : id)
                .distinct()
                .sorted()
                .toArray();
        return shown.length > MOST_KEYS
                ? List.of()
                : Arrays.stream(shown)
                        .mapToObj(id -> new Scene.Key((byFamily ? "family " : "no. ") + id, colors.applyAsInt(id)))
                        .toList();
    }

    private Picture picture(Simulation moment) {
        return new Picture(look -> scene(moment, look), Look.of(moment.model()), moment.presetName(), moment::caption);
    }

    private Plot tree(Phylogeny shown) {
        List<Stage> stages = history.stages();
        TreeChart chart = new TreeChart(shown, colors, history.lastStep())
                .bold(Iterables.getLast(stages).name(), history.spans(Iterables.getLast(stages)));
        if (stages.size() > 1) {
            chart.plain(stages.get(0).name());
        }
        return chart.endings(History.DEATH, History.MERGER).plot();
    }

    private void requireTracked(long step) {
        if (step < start.steps() || step > end.steps()) {
            throw new BadInputException("These families were tracked from step " + Numbers.grouped(start.steps())
                    + " to " + Numbers.grouped(end.steps()) + ", and not at step " + Numbers.grouped(step) + ".");
        }
    }

    @Override
    public String toString() {
        return Numbers.counted(phylogeny.taxa().size(), "individual") + " of " + end;
    }
}
