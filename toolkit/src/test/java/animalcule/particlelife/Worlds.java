package animalcule.particlelife;

import animalcule.core.Columns;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;

final class Worlds {
    static final ParticleLifeSetup RANDOM = ParticleLife.preset("seeded-random");
    static final ParticleLifeSetup PAIR = ParticleLife.preset("chase-ring").species(2);

    private Worlds() {}

    static Stream<ParticleLifeSetup> awkward() {
        ParticleLifeSetup small = RANDOM.count(301).force(2);
        return Stream.of(
                        small.world(12, 12).radius(4.01),
                        small.world(12, 12).radius(6),
                        small.world(12, 12).radius(20),
                        small.world(203, 151).radius(17).species(16),
                        small.world(200, 20).radius(7).species(1),
                        small.world(20, 200).radius(9.9).layout("stripes"),
                        small.world(200, 20).radius(12),
                        small.world(20, 200).radius(12),
                        small.world(90, 90).radius(12).layout("rings"),
                        small.world(400, 400).radius(3).layout("disk").count(700))
                .flatMap(setup -> Stream.of(setup, setup.walls()));
    }

    /** Each row is x, y, vx, vy and the species' index. */
    static Table table(double[]... rows) {
        List<String> names = List.of("x", "y", "vx", "vy", "species");
        return Table.create(IntStream.range(0, names.size())
                .mapToObj(i ->
                        DoubleColumn.create(names.get(i), Arrays.stream(rows).mapToDouble(row -> row[i])))
                .toArray(DoubleColumn[]::new));
    }

    static double[] row(double... values) {
        return values;
    }

    static double[] column(ParticleLife world, String name) {
        return Columns.numbers(world.particles(), name);
    }
}
