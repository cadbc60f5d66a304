package animalcule.physarum;

import animalcule.core.BadInputException;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.Pcg32;
import animalcule.core.Scene;
import animalcule.core.Settings;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.IntUnaryOperator;

/** Where the agents start. */
enum Inoculum {
    UNIFORM(0, Double.POSITIVE_INFINITY),
    DISK(0, 0.3),
    RING(0.3, 0.4);

    private static final long STREAM = 1;

    /** Distances from the middle, as shares of the world's shorter side. */
    private final double inner;

    private final double outer;

    Inoculum(double inner, double outer) {
        this.inner = inner;
        this.outer = outer;
    }

    Agents place(Dish dish, int count, Settings settings, long seed) {
        Lattice lattice = dish.lattice();
        Scene.Point middle = new Scene.Point(lattice.width() / 2.0, lattice.height() / 2.0);
        int side = Math.min(lattice.width(), lattice.height());
        int[] cells = new int[dish.openCells()];
        int room = 0;
        for (int cell = 0; cell < lattice.cells(); cell++) {
            if (dish.isOpen(cell)
                    && (this == UNIFORM || spans(Lattice.distance(lattice.center(cell), middle) / side))) {
                cells[room++] = cell;
            }
        }
        boolean exclusion = settings.get(PhysarumParameters.EXCLUSION);
        if (count > room && (exclusion || room == 0)) {
            throw new BadInputException("A count of " + Numbers.counted(count, "agent") + " does not fit the "
                    + Numbers.counted(room, "open cell")
                    + (this == UNIFORM
                            ? " of this " + lattice + " world."
                            : " of the layout " + Parameter.text(this) + ".")
                    + (room == 0 ? "" : " Lower the count or the population, or set exclusion to false."));
        }
        return draw(
                lattice,
                IntArrayList.wrap(cells, room),
                count,
                exclusion,
                id -> id % settings.get(PhysarumParameters.SPECIES.count),
                new Pcg32(seed, STREAM));
    }

    /** Agents in cells drawn from a list, which is shuffled on the way if each may be drawn only once. */
    static Agents draw(
            Lattice lattice, IntList cells, int count, boolean onlyOnce, IntUnaryOperator species, Pcg32 random) {
        Agents agents = Agents.blank(count);
        for (int id = 0; id < count; id++) {
            int first = onlyOnce ? id : 0;
            int drawn = first + random.nextInt(cells.size() - first);
            int cell = onlyOnce ? cells.set(drawn, cells.getInt(first)) : cells.getInt(drawn);
            agents.scatter(id, cell, lattice, species.applyAsInt(id), random);
        }
        return agents;
    }

    private boolean spans(double distance) {
        return distance >= inner && distance <= outer;
    }
}
