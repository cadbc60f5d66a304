package animalcule.own;

import animalcule.core.Angles;
import animalcule.core.Memory;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.Pcg32;
import animalcule.core.Picks;
import animalcule.core.Scene;
import animalcule.core.State;
import animalcule.core.StateReader;
import animalcule.core.Torus;
import animalcule.files.Rows;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.FloatColumn;
import tech.tablesaw.api.Table;

/** The particles at one step, in id order. A particle's id is its place in that order. Never changed once filled. */
@SuppressWarnings("ArrayRecordComponent") // Read in the hot loop.
record Herd(float[] x, float[] y, int[] heading, List<Trait> traits, double[][] values) {
    /** This step and the next, the search for neighbors, and one copy in passing. */
    private static final int BYTES_PER_PARTICLE = 120;

    static Herd blank(int count, List<Trait> traits) {
        Memory.require(
                (double) count * (BYTES_PER_PARTICLE + 3 * Double.BYTES * traits.size()),
                () -> "A count of " + Numbers.grouped(count) + " particles");
        return new Herd(new float[count], new float[count], new int[count], traits, new double[traits.size()][count]);
    }

    static Herd scattered(int count, List<Trait> traits, Torus torus, Pcg32 random, Supplier<Scene.Point> places) {
        Herd herd = blank(count, traits);
        for (int id = 0; id < count; id++) {
            Scene.Point place = places.get();
            herd.place(id, torus, place.x(), place.y(), random.nextInt());
            for (int i = 0; i < traits.size(); i++) {
                Trait trait = traits.get(i);
                herd.values[i][id] = trait.clamp(trait.least() + random.nextDouble() * (trait.most() - trait.least()));
            }
        }
        return herd;
    }

    static Herd of(Rows rows, List<Trait> traits, Torus torus) {
        Herd herd = blank(rows.count(), traits);
        for (int id = 0; id < herd.count(); id++) {
            herd.place(
                    id,
                    torus,
                    rows.numbers("x")[id],
                    rows.numbers("y")[id],
                    Angles.fromDegrees(rows.numbers("heading")[id]));
        }
        Arrays.setAll(herd.values, i -> {
            Trait trait = traits.get(i);
            Parameter<Double> range =
                    Parameter.number(trait.name(), "", trait.least(), trait.most(), trait.least(), "");
            return Arrays.stream(rows.numbers(trait.name())).map(range::read).toArray();
        });
        return herd;
    }

    static Herd read(StateReader state, List<Trait> traits, Torus torus) {
        int[] heading = state.integers("heading", StateReader.ANY);
        return new Herd(
                        state.coordinates("x", heading.length, torus.x()),
                        state.coordinates("y", heading.length, torus.y()),
                        heading,
                        traits,
                        traits.stream()
                                .map(trait -> state.doubles(trait.name(), heading.length, trait.least(), trait.most()))
                                .toArray(double[][]::new))
                .keep(id -> true);
    }

    State.Builder write(State.Builder state) {
        for (int i = 0; i < traits.size(); i++) {
            state.put(traits.get(i).name(), values[i].clone());
        }
        return state.put("x", x.clone()).put("y", y.clone()).put("heading", heading.clone());
    }

    int count() {
        return x.length;
    }

    void place(int id, Torus torus, double atX, double atY, int angle) {
        x[id] = torus.x().wrap(atX);
        y[id] = torus.y().wrap(atY);
        heading[id] = angle;
    }

    Herd keep(IntPredicate test) {
        int[] kept = IntStream.range(0, count()).filter(test).toArray();
        return new Herd(
                Picks.of(x, kept),
                Picks.of(y, kept),
                Picks.of(heading, kept),
                traits,
                Arrays.stream(values).map(each -> Picks.of(each, kept)).toArray(double[][]::new));
    }

    Herd plus(Herd newer) {
        return new Herd(
                Floats.concat(x, newer.x),
                Floats.concat(y, newer.y),
                Ints.concat(heading, newer.heading),
                traits,
                IntStream.range(0, values.length)
                        .mapToObj(i -> Doubles.concat(values[i], newer.values[i]))
                        .toArray(double[][]::new));
    }

    Table table() {
        Table table = Table.create(
                "Particles",
                FloatColumn.create("x", x.clone()),
                FloatColumn.create("y", y.clone()),
                DoubleColumn.create("heading", Arrays.stream(heading).mapToDouble(Angles::toDegrees)));
        for (int i = 0; i < traits.size(); i++) {
            table.addColumns(DoubleColumn.create(traits.get(i).name(), values[i].clone()));
        }
        return table;
    }
}
