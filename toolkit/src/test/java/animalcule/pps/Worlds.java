package animalcule.pps;

import java.util.SplittableRandom;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;

/** Starting points for tests. */
final class Worlds {
    static final PpsSetup SOUP = Pps.preset("primordial-soup");

    private Worlds() {}

    static Table table(double[] x, double[] y, double[] heading) {
        return Table.create(
                DoubleColumn.create("x", x), DoubleColumn.create("y", y), DoubleColumn.create("heading", heading));
    }

    /** Shapes that break cell grids, then seeded random ones. */
    static Stream<PpsSetup> awkward() {
        SplittableRandom random = new SplittableRandom(2);
        PpsSetup tiny = SOUP.world(12, 12).density(0.5);
        Stream<PpsSetup> chosen = Stream.of(
                tiny.radius(4.01),
                tiny.radius(5.9),
                tiny.radius(6),
                tiny.radius(20),
                SOUP.world(203, 151).density(0.04),
                SOUP.world(200, 20),
                SOUP.world(20, 200),
                SOUP.world(1, 300).density(1),
                SOUP.world(50, 50).speed(130),
                SOUP.world(30, 30).radius(0.7).density(1),
                SOUP.world(3000, 2000).density(0.0001).disk(60));
        Stream<PpsSetup> drawn = Stream.generate(() -> {
                    double width = random.nextDouble(3, 90);
                    double height = random.nextDouble(3, 90);
                    return SOUP.world(width, height)
                            .density(random.nextInt(40, 400) / (width * height))
                            .radius(random.nextDouble(0.5, 12))
                            .speed(random.nextDouble(0, 4))
                            .alpha(random.nextDouble(-180, 180))
                            .beta(random.nextDouble(-60, 60))
                            .seed(random.nextLong());
                })
                .limit(25);
        return Stream.concat(chosen, drawn);
    }
}
