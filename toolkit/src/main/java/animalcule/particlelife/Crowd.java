package animalcule.particlelife;

import animalcule.core.BadInputException;
import animalcule.core.Memory;
import animalcule.core.Numbers;
import animalcule.core.Picks;
import animalcule.core.Scene;
import animalcule.core.State;
import animalcule.core.StateReader;
import animalcule.core.Torus;
import animalcule.files.Rows;
import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import tech.tablesaw.api.FloatColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The particles, in id order everywhere but in {@link Sorted}. A particle's id is its place in that order. */
@SuppressWarnings("ArrayRecordComponent") // Millions of particles cannot be boxed.
record Crowd(float[] x, float[] y, float[] vx, float[] vy, int[] species) {
    static final int MOST_PARTICLES = 500_000_000;
    static final Rows.Layout LAYOUT = Rows.Layout.of("x", "y", "vx", "vy").andText("species");

    /** What the engine and a census hold together, with room for one copy in passing. */
    private static final int BYTES_PER_PARTICLE = 180;

    static Crowd blank(int count) {
        requireRoom(count);
        return new Crowd(new float[count], new float[count], new float[count], new float[count], new int[count]);
    }

    /** The table's units are {@code scale} of ours. */
    static Crowd of(Rows rows, int[] species, Torus torus, double scale) {
        Crowd crowd = blank(rows.count());
        for (int i = 0; i < crowd.count(); i++) {
            crowd.place(
                    i, torus, new Scene.Point(scale * rows.numbers("x")[i], scale * rows.numbers("y")[i]), species[i]);
            crowd.vx[i] = (float) (scale * rows.numbers("vx")[i]);
            crowd.vy[i] = (float) (scale * rows.numbers("vy")[i]);
            if (!Float.isFinite(crowd.vx[i]) || !Float.isFinite(crowd.vy[i])) {
                throw new BadInputException("The velocity of particle " + i + " is too large to hold.");
            }
        }
        return crowd;
    }

    static Crowd read(StateReader state, Torus torus, int speciesCount) {
        int[] species = state.integers("species", StateReader.ANY, 0, speciesCount - 1);
        int count = species.length;
        requireRoom(count);
        return new Crowd(
                        state.coordinates("x", count, torus.x()),
                        state.coordinates("y", count, torus.y()),
                        state.floats("vx", count),
                        state.floats("vy", count),
                        species)
                .copy();
    }

    State.Builder write(State.Builder state) {
        Crowd copy = copy();
        return state.put("x", copy.x)
                .put("y", copy.y)
                .put("vx", copy.vx)
                .put("vy", copy.vy)
                .put("species", copy.species);
    }

    private static void requireRoom(int count) {
        Memory.require(
                (double) count * BYTES_PER_PARTICLE, () -> "A count of " + Numbers.grouped(count) + " particles");
    }

    int count() {
        return species.length;
    }

    void place(int id, Torus torus, Scene.Point point, int kind) {
        x[id] = torus.x().wrap(point.x());
        y[id] = torus.y().wrap(point.y());
        species[id] = kind;
    }

    double speedSquared(int id) {
        return (double) vx[id] * vx[id] + (double) vy[id] * vy[id];
    }

    Crowd copy() {
        return new Crowd(x.clone(), y.clone(), vx.clone(), vy.clone(), species.clone());
    }

    Crowd keep(IntPredicate test) {
        int[] kept = IntStream.range(0, count()).filter(test).toArray();
        return new Crowd(
                Picks.of(x, kept), Picks.of(y, kept), Picks.of(vx, kept), Picks.of(vy, kept), Picks.of(species, kept));
    }

    Crowd plus(Crowd newer) {
        return new Crowd(
                Floats.concat(x, newer.x),
                Floats.concat(y, newer.y),
                Floats.concat(vx, newer.vx),
                Floats.concat(vy, newer.vy),
                Ints.concat(species, newer.species));
    }

    Table table(List<String> names) {
        return Table.create(
                "Particles",
                FloatColumn.create("x", x.clone()),
                FloatColumn.create("y", y.clone()),
                FloatColumn.create("vx", vx.clone()),
                FloatColumn.create("vy", vy.clone()),
                StringColumn.create("species", Arrays.stream(species).mapToObj(names::get)));
    }
}
