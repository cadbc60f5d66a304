package animalcule.physarum;

import animalcule.core.Measurement;
import com.google.common.base.Suppliers;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** What can be said of one step. Each part is worked out when it is first asked for. */
final class PhysarumCensus {
    final Trails trails;
    final Dish dish;
    final List<Flock> flocks;

    private final Supplier<float[]> total;
    private final Supplier<Double> mean;
    private final Supplier<BitSet> strong;
    private final Supplier<Blueprint> network;

    PhysarumCensus(Trails trails, Dish dish, List<Flock> flocks) {
        this.trails = trails;
        this.dish = dish;
        this.flocks = flocks;
        total = Suppliers.memoize(trails::total);
        mean = Suppliers.memoize(() -> mean(total.get()));
        strong = Suppliers.memoize(() -> atLeast(total.get(), mean.get()));
        network = Suppliers.memoize(() -> Tracer.trace(dish, strong.get()));
    }

    static List<Measurement> measurements(Supplier<PhysarumCensus> now) {
        return Stream.concat(
                        Stream.of(
                                Measurement.count(
                                        "lacunae",
                                        "Regions of 25 or more cells whose trail is below the mean",
                                        () -> now.get().lacunae(now.get().strong.get())),
                                Measurement.number(
                                        "coverage",
                                        "The share of the open cells whose trail is at the mean or above",
                                        () -> now.get()
                                                .coverage(now.get().strong.get())),
                                Measurement.number(
                                        "mean_trail",
                                        "The mean trail in an open cell",
                                        () -> now.get().mean.get()),
                                Measurement.number(
                                        "crowding",
                                        "Agents for each cell that holds any",
                                        () -> now.get().crowding()),
                                Measurement.count(
                                        "agents",
                                        "How many agents there are",
                                        () -> now.get().count())),
                        Merits.measurements(
                                () -> now.get().dish, () -> now.get().network())
                                .stream())
                .toList();
    }

    float[] total() {
        return total.get();
    }

    Blueprint network() {
        return network.get();
    }

    Blueprint network(double threshold) {
        return Tracer.trace(dish, atLeast(total.get(), threshold));
    }

    Table species(List<String> names) {
        double[] means = flocks.stream()
                .mapToDouble(flock -> mean(trails.layers[flock.species]))
                .toArray();
        List<BitSet> lines = flocks.stream()
                .map(flock -> atLeast(trails.layers[flock.species], means[flock.species]))
                .toList();
        return Table.create(
                "Species",
                StringColumn.create("species", names),
                IntColumn.create("agents", flocks.stream().mapToInt(flock -> flock.count)),
                DoubleColumn.create("mean_trail", means),
                DoubleColumn.create("coverage", lines.stream().mapToDouble(this::coverage)),
                IntColumn.create("lacunae", lines.stream().mapToInt(this::lacunae)));
    }

    private int count() {
        return flocks.stream().mapToInt(flock -> flock.count).sum();
    }

    /** Where there is no trail at all, no cell is below the mean. */
    private int lacunae(BitSet lines) {
        BitSet below = Regions.complement(dish.lattice(), lines);
        below.andNot(dish.walls());
        return lines.isEmpty() ? 0 : Regions.countLarge(dish.lattice(), below);
    }

    private double coverage(BitSet lines) {
        return (double) lines.cardinality() / Math.max(1, dish.openCells());
    }

    private double crowding() {
        BitSet held = new BitSet(trails.frame.size());
        for (Flock flock : flocks) {
            for (int i = 0; i < flock.count; i++) {
                held.set(trails.frame.slotAt(flock.x[i], flock.y[i]));
            }
        }
        return (double) count() / Math.max(1, held.cardinality());
    }

    private double mean(float[] layer) {
        double sum = 0;
        for (int row = 0; row < dish.lattice().height(); row++) {
            for (int slot = trails.frame.slot(0, row),
                            end = slot + dish.lattice().width();
                    slot < end;
                    slot++) {
                sum += layer[slot];
            }
        }
        return sum / Math.max(1, dish.openCells());
    }

    /** The cells that have some trail, and at least that much. */
    private BitSet atLeast(float[] layer, double threshold) {
        float least = Math.max((float) threshold, Float.MIN_VALUE);
        long[] words = new long[dish.lattice().cells() / Long.SIZE + 1];
        for (int row = 0, cell = 0; row < dish.lattice().height(); row++) {
            for (int slot = trails.frame.slot(0, row),
                            end = slot + dish.lattice().width();
                    slot < end;
                    slot++, cell++) {
                words[cell >> 6] |= (layer[slot] >= least ? 1L : 0) << cell;
            }
        }
        return BitSet.valueOf(words);
    }
}
