package animalcule.studies;

import animalcule.core.BadInputException;
import animalcule.core.CounterRandom;
import animalcule.experiment.Sweep;
import animalcule.primordia.Genome;
import animalcule.primordia.Primordia;
import java.util.List;
import java.util.stream.IntStream;

/** Experiments on PRIMORDIA. */
public final class PrimordiaTrials {
    private static final int FOUNDERS_EACH = 100;
    private static final int CONTEST_TICKS = 2000;

    private PrimordiaTrials() {}

    /** The original's reference runs: 200 Driftwhips in a world, read at tick 10,000. */
    public static Sweep<Primordia> reference(String world) {
        return Sweep.of(Primordia.preset(world)).seeds(20).steps(10_000).only("births", "deaths", "population");
    }

    /**
     * Releases 100 of a pool's living and 100 of its founders into a fresh pool of the same kind, with mutation off.
     * Returns the share of the births in 2,000 ticks that are the former's: a half if they are no better, and NaN if
     * none is alive.
     */
    public static double againstAncestors(Primordia pool) {
        Primordia first = (Primordia) pool.setup().start();
        if (first.count() == 0 || first.lineages().rowCount() != pool.lineages().rowCount()) {
            throw new BadInputException(
                    "This contest needs a pool whose founders all came from its set-up, with none released later.");
        }
        List<Genome> descendants = pool.genomes();
        List<Genome> ancestors = first.genomes();
        if (descendants.isEmpty()) {
            return Double.NaN;
        }
        // Through calm, since the preset random would draw another world for the new seed.
        Primordia fresh = Primordia.preset("calm")
                .like(pool.origin())
                .seed(CounterRandom.derive(pool.seed(), 1))
                .empty()
                .bodyEvolution(0)
                .set("mutation_scale", 0)
                .set("max_population", Math.max(4 * FOUNDERS_EACH, pool.count() + pool.room()))
                .start();
        fresh.threads(1)
                .release("descendants", sample(descendants))
                .release("ancestors", sample(ancestors))
                .step(CONTEST_TICKS);
        return fresh.lineages().intColumn("births").get(0) / fresh.measure("births");
    }

    private static List<Genome> sample(List<Genome> all) {
        return IntStream.range(0, FOUNDERS_EACH)
                .mapToObj(i -> all.get(i * all.size() / FOUNDERS_EACH))
                .toList();
    }
}
