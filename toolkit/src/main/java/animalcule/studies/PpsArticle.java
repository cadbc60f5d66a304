package animalcule.studies;

import animalcule.core.Setup;
import animalcule.experiment.Steps;
import animalcule.experiment.Sweep;
import animalcule.pps.Pps;
import animalcule.pps.PpsSetup;
import java.util.HashMap;
import java.util.Map;
import tech.tablesaw.api.Table;

/**
 * The experiments of Schmickl, Stefanec and Crailsheim (2016), at full size and in their random order. The protocols
 * are those of two public replications; docs/reproduction.md names them.
 */
public final class PpsArticle {
    static final double NOISE_STEP = 5;

    private static final long LONGEST_LIFE = 25_000;

    private PpsArticle() {}

    /** The 50×50 world of Figures 2, 4, 5 and 6. */
    public static PpsSetup dish() {
        return Pps.preset("primordial-soup").world(50, 50).order("random");
    }

    /** Figure 2: a few particles in a 5×5 square at the center of the empty dish. */
    public static Pps huddle(int particles, long seed) {
        Table square =
                dish().world(5, 5).density(particles / 25.0).seed(seed).start().particles();
        return dish().seed(seed)
                .particles(Table.create(
                        square.numberColumn("x").add(22.5).setName("x"),
                        square.numberColumn("y").add(22.5).setName("y"),
                        square.column("heading")))
                .start();
    }

    /** Figure 3: the growth of the populations of cells and spores. */
    public static Sweep<Pps> growth() {
        return Sweep.of(Pps.preset("primordial-soup").world(250, 250).order("random"))
                .seeds(24)
                .steps(100_000)
                .every(100)
                .only("cells_by_color", "spores_by_color", "cells", "spores");
    }

    /** The runs of {@link #growth} that came alive: those with a cell or a spore in their last row. */
    public static Table alive(Table growth) {
        Map<Integer, Boolean> lives = new HashMap<>();
        growth.forEach(row -> lives.put(row.getInt("run"), row.getInt("cells") + row.getInt("spores") > 0));
        return growth.where(growth.intColumn("run").eval((double run) -> lives.getOrDefault((int) run, false)));
    }

    /** Figure 4: how often the particles of a structure, alone in the dish, have L neighbors on the left and R on the right. */
    public static Table senses(String structure, int steps) {
        Pps alone = dish().empty().center(structure).start();
        Table seen = alone.particleDetails().selectColumns("left", "right").emptyCopy();
        for (int step = 0; step < steps; step++) {
            seen.append(alone.step().particleDetails().selectColumns("left", "right"));
        }
        Table counts = seen.countBy("left", "right");
        counts.column(2).setName("count");
        return counts.setName(structure);
    }

    /** Figure 5: whether one cell dies or replicates, by the density of the particles around it. */
    public static Sweep<Pps> cellSurvival() {
        return cellFate(dish().center("cell").overlay())
                .vary("density", Steps.range(0, 0.1, 0.005))
                .seeds(100);
    }

    /** Figure 5: whether one spore dies or grows. */
    public static Sweep<Pps> sporeSurvival() {
        return Sweep.of(dish().center("spore").overlay())
                .vary("density", Steps.range(0, 0.1, 0.005))
                .seeds(100)
                .steps(LONGEST_LIFE)
                .only("blue", "yellow", "magenta")
                .until("died", "magenta < 17 and blue + yellow < 23")
                .until("grew", "magenta > 22 or blue + yellow > 22");
    }

    /** Figure 6: the sizes and lifetimes of cells that are too hungry to replicate. */
    public static Sweep<Pps> lifetimes() {
        return cellSurvival().vary("density", 0.03, 0.035, 0.04).seeds(1000);
    }

    /** Figure 6: those lifetimes under noise. */
    public static Sweep<Pps> noise() {
        return lifetimes().vary("noise", Steps.range(0, 90, NOISE_STEP));
    }

    /** Figure 7: the density homogeneity index for each pair of angles. */
    public static Sweep<Pps> regionOfLife() {
        return Sweep.of(Pps.preset("primordial-soup")
                        .world(100, 100)
                        .density(0.12)
                        .order("random"))
                .vary("alpha", Steps.range(-180, 180, 3))
                .vary("beta", Steps.range(-60, 60, 1))
                .steps(500)
                .only("cells", "spores")
                .measure("homogeneity_index", Pps::homogeneityIndex);
    }

    /** Runs any set-up with one cell in it until that cell has died or replicated, by the article's count of colors. */
    public static Sweep<Pps> cellFate(Setup<Pps> setup) {
        return Sweep.of(setup)
                .steps(LONGEST_LIFE)
                .only("blue", "yellow", "magenta")
                .until("died", "blue + yellow < 23")
                .until("replicated", "cells_by_color > 2.1");
    }
}
