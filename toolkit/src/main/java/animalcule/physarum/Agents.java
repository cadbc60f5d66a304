package animalcule.physarum;

import animalcule.core.Angles;
import animalcule.core.BadInputException;
import animalcule.core.Numbers;
import animalcule.core.Pcg32;
import animalcule.core.Scene;
import animalcule.core.State;
import animalcule.core.StateReader;
import animalcule.files.Rows;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The agents in id order, an id being a place in that order. Positions are in 65,536ths of a cell, so that they never round. */
@SuppressWarnings("ArrayRecordComponent") // Millions of agents cannot be boxed.
record Agents(int[] x, int[] y, int[] heading, int[] species) {
    static final int MOST = 500_000_000;
    static final int FRACTION_BITS = 16;
    static final int CELL = 1 << FRACTION_BITS;
    static final Rows.Layout LAYOUT =
            Rows.Layout.of("x", "y", "heading").andText("species").withOptional("species");

    static Agents blank(int count) {
        return new Agents(new int[count], new int[count], new int[count], new int[count]);
    }

    static Agents of(Rows rows, List<String> names, Dish dish) {
        Agents agents = blank(rows.count());
        Lattice lattice = dish.lattice();
        int[] species = rows.has("species")
                ? rows.species("species", names)
                : IntStream.range(0, rows.count()).map(id -> id % names.size()).toArray();
        for (int id = 0; id < agents.count(); id++) {
            agents.x[id] = coordinate(rows.numbers("x")[id], lattice.width(), lattice.closed());
            agents.y[id] = coordinate(rows.numbers("y")[id], lattice.height(), lattice.closed());
            agents.heading[id] = Angles.fromDegrees(rows.numbers("heading")[id]);
            agents.species[id] = species[id];
        }
        agents.requireFree(dish);
        return agents;
    }

    static Agents read(StateReader state, Dish dish, int speciesCount) {
        int[] species = state.integers("species", StateReader.ANY, 0, speciesCount - 1);
        Agents agents = new Agents(
                state.integers("x", species.length, 0, dish.lattice().width() * CELL - 1),
                state.integers("y", species.length, 0, dish.lattice().height() * CELL - 1),
                state.integers("heading", species.length),
                species);
        agents.requireFree(dish);
        return agents;
    }

    State.Builder write(State.Builder state) {
        return state.put("x", x).put("y", y).put("heading", heading).put("species", species);
    }

    private static int coordinate(double cells, int side, boolean closed) {
        return closed
                ? (int) Math.max(0, Math.min(side * CELL - 1, Math.floor(cells * CELL)))
                : Math.floorMod((int) Math.floor(cells % side * CELL), side * CELL);
    }

    private void requireFree(Dish dish) {
        for (int id = 0; id < count() && !dish.walls().isEmpty(); id++) {
            if (!dish.isOpen(cell(id, dish.lattice()))) {
                throw new BadInputException(
                        "Agent " + id + " at (" + Numbers.rounded(place(id).x(), 5) + ", "
                                + Numbers.rounded(place(id).y(), 5) + ") is in a wall.");
            }
        }
    }

    int count() {
        return species.length;
    }

    int cell(int id, Lattice lattice) {
        return (y[id] >> FRACTION_BITS) * lattice.width() + (x[id] >> FRACTION_BITS);
    }

    Scene.Point place(int id) {
        return new Scene.Point((double) x[id] / CELL, (double) y[id] / CELL);
    }

    /** Anywhere in the cell, facing any way. */
    void scatter(int id, int cell, Lattice lattice, int kind, Pcg32 random) {
        int fractions = random.nextInt();
        x[id] = (cell % lattice.width()) << FRACTION_BITS | fractions >>> FRACTION_BITS;
        y[id] = (cell / lattice.width()) << FRACTION_BITS | (fractions & (CELL - 1));
        heading[id] = random.nextInt();
        species[id] = kind;
    }

    Agents plus(Agents newer) {
        return new Agents(
                Ints.concat(x, newer.x),
                Ints.concat(y, newer.y),
                Ints.concat(heading, newer.heading),
                Ints.concat(species, newer.species));
    }

    Table table(List<String> names) {
        Table table = Table.create(
                "Agents",
                DoubleColumn.create(
                        "x",
                        Arrays.stream(x).mapToDouble(at -> (double) at / CELL).toArray()),
                DoubleColumn.create(
                        "y",
                        Arrays.stream(y).mapToDouble(at -> (double) at / CELL).toArray()),
                DoubleColumn.create(
                        "heading",
                        Arrays.stream(heading).mapToDouble(Angles::toDegrees).toArray()));
        return names.size() == 1
                ? table
                : table.addColumns(
                        StringColumn.create("species", Arrays.stream(species).mapToObj(names::get)));
    }
}
