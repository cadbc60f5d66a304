package animalcule.bench;

import animalcule.core.Pcg32;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.physarum.Physarum;
import animalcule.physarum.Tubes;
import animalcule.physarum.TubesSetup;
import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The worlds that features are timed on: each model small and large, and in the shapes that break a grid. */
public enum Specimen {
    PPS_125(Workload.soup(39.5), 2000),
    PPS_5K(Workload.soup(250), 2000),
    PPS_50K(Workload.soup(790.6), 2000),
    PPS_1M(Workload.soup(3535.5), 200),
    PPS_FLAT(Workload.soup(1).world(31_250, 20), 500),
    PPS_TALL(Workload.soup(1).world(20, 31_250), 500),
    PPS_CLUMP(Workload.soup(250).disk(3).speed(0), 1),
    PPS_WIDE(Workload.soup(250).radius(200), 1),
    LIFE_125(Workload.life(125, 3.1), 200),
    LIFE_10K(Workload.life(10_000, 28), 200),
    LIFE_100K(Workload.life(100_000, 89), 200),
    LIFE_1M(Workload.life(1_000_000, 280), 20),
    LIFE_FLAT(Workload.life(10_000, 1).world(260, 3), 200),
    LIFE_TALL(Workload.life(10_000, 1).world(3, 260), 200),
    LIFE_CLUMP(Workload.lifeClump(), 1),
    LIFE_WIDE(Workload.life(5000, 28).radius(40).force(0.01), 1),
    MOLD_200(Physarum.preset("branching"), 300),
    MOLD_640(Physarum.preset("branching").world(640, 640), 300),
    MOLD_2000(Physarum.preset("branching").world(2000, 2000), 300),
    MOLD_FLAT(Physarum.preset("branching").world(8000, 50), 300),
    MOLD_SPECIES(Physarum.preset("silk"), 300),
    TUBES_1K(tubes(100, 100, 36), 20),
    TUBES_10K(tubes(316, 316, 36), 20),
    TUBES_100K(tubes(1000, 1000, 36), 2),
    TUBES_FLAT(tubes(5000, 20, 36), 20),
    TUBES_FOODS(tubes(200, 200, 1000), 20),
    POOL_500(Workload.pool(80, 2, 500), 60),
    POOL_5K(Workload.pool(256, 16, 5000), 60),
    POOL_20K(Workload.pool(512, 64, 20_000), 60);

    @SuppressWarnings("ImmutableEnumChecker") // A set-up is immutable.
    final Setup<?> setup;

    @SuppressWarnings("ImmutableEnumChecker") // Only copied.
    private final Supplier<Simulation> grown;

    Specimen(Setup<?> setup, int steps) {
        this.setup = setup;
        grown = Suppliers.memoize(() -> setup.start().step(steps));
    }

    Simulation fresh() {
        return grown.get().copy().threads(1);
    }

    /** Those whose names begin so. */
    static List<Specimen> named(String... beginnings) {
        return Arrays.stream(values())
                .filter(specimen -> Arrays.stream(beginnings).anyMatch(specimen.name()::startsWith))
                .toList();
    }

    private static TubesSetup tubes(int width, int height, int foods) {
        Pcg32 random = new Pcg32(1, 0);
        return Tubes.preset("square")
                .world(width, height)
                .spacing(3.16)
                .timestep(0.001)
                .cities(Table.create(
                        StringColumn.create("name", IntStream.range(0, foods).mapToObj(i -> "city " + i)),
                        DoubleColumn.create(
                                "x",
                                DoubleStream.generate(() -> width * random.nextDouble())
                                        .limit(foods)),
                        DoubleColumn.create(
                                "y",
                                DoubleStream.generate(() -> height * random.nextDouble())
                                        .limit(foods))));
    }
}
