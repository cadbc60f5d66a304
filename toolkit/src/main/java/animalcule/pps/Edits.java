package animalcule.pps;

import animalcule.core.Angles;
import animalcule.core.BadInputException;
import animalcule.core.CounterRandom;
import animalcule.core.Disk;
import animalcule.core.Numbers;
import animalcule.core.Pcg32;
import animalcule.core.Torus;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A world between steps, as hand tools change it. Each edit gives a new one, so a refused edit changes nothing.
 *
 * @param nextId the id of the next particle to be added; ids are never used twice
 * @param draws how many edits have needed random numbers, so that each gets its own
 */
record Edits(Torus torus, Population population, int nextId, long draws) {
    private static final long HAND_STREAM = 2;

    Edits add(ParticleRows rows) {
        requireRoom(rows.count());
        return plus(rows.into(torus, nextId), draws);
    }

    Edits scatter(Disk disk, int count, long seed) {
        if (count < 0) {
            throw new BadInputException("count must be 0 or more, not " + count + ".");
        }
        requireRoom(count);
        return plus(Scatter.inDisk(torus, disk, nextId, count, random(seed)), draws + 1);
    }

    Edits erase(Disk disk) {
        return new Edits(torus, population.keep(rank -> !covers(disk, rank)), nextId, draws);
    }

    Patch copy(Disk disk) {
        int[] ranks = IntStream.range(0, population.count())
                .filter(rank -> covers(disk, rank))
                .toArray();
        ParticleRows rows = new ParticleRows(
                Arrays.stream(ranks)
                        .mapToDouble(rank -> disk.offsetX(torus, population.x()[rank]))
                        .toArray(),
                Arrays.stream(ranks)
                        .mapToDouble(rank -> disk.offsetY(torus, population.y()[rank]))
                        .toArray(),
                Arrays.stream(ranks)
                        .mapToDouble(rank -> Angles.toDegrees(population.heading()[rank]))
                        .toArray());
        return new Patch(rows, disk.radius());
    }

    Edits paste(Patch patch, double x, double y) {
        return erase(new Disk(x, y, patch.radius())).add(patch.at(x, y));
    }

    Edits dropCell(double x, double y, long seed) {
        Edits pasted = paste(Patch.of(Stock.CELL).turned(360 * random(seed).nextDouble()), x, y);
        return new Edits(torus, pasted.population, pasted.nextId, draws + 1);
    }

    static void requireFinite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new BadInputException(name + " must be a finite number, not " + value + ".");
        }
    }

    private boolean covers(Disk disk, int rank) {
        return disk.covers(torus, population.x()[rank], population.y()[rank]);
    }

    private Edits plus(Population added, long drawn) {
        return new Edits(torus, population.plus(added), nextId + added.count(), drawn);
    }

    private Pcg32 random(long seed) {
        return new Pcg32(CounterRandom.derive(seed, draws), HAND_STREAM);
    }

    private void requireRoom(int added) {
        Population.requireRoom((double) population.count() + added, "after adding " + Numbers.grouped(added));
        if (added > Integer.MAX_VALUE - nextId) {
            throw new BadInputException("This run has used up its ids: start a new one from its particles.");
        }
    }
}
