package animalcule.primordia;

import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.stream.Stream;

/** Pools with organisms placed by hand. */
final class Pools {
    /** With no flow, spreading or decay, so that only the organisms change anything. */
    static final PrimordiaSetup STILL = Primordia.preset("calm")
            .empty()
            .set("sugar_rate", 0)
            .set("mineral_rate", 0)
            .set("decay", 0)
            .set("diffusion", 0);

    static final PrimordiaSetup WILD = Primordia.preset("drift")
            .set("grid", 64)
            .genomes(Genome.stock())
            .founders(25)
            .bodyEvolution(0.2);

    private Pools() {}

    static Primordia barren(PrimordiaSetup setup) {
        Primordia pool = setup.start();
        Stream.of(pool.pool().sugar, pool.pool().mineral)
                .flatMap(field -> Arrays.stream(field.rows))
                .forEach(row -> Arrays.fill(row, 0));
        return pool;
    }

    /** It faces along x, and has a team of its genome's name. */
    @CanIgnoreReturnValue
    static Organism place(Primordia pool, Genome genome, double x, double y) {
        Organism placed = Iterables.getLast(pool.release(genome, 1, x, y, 0).pool().organisms);
        placed.face(0);
        return placed;
    }

    /** A brain whose outputs are 0. */
    static Genome inert(Genome genome) {
        return genome.brain(1, new double[genome.inputs() + 4]);
    }
}
