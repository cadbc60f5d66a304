package animalcule.pps;

import animalcule.core.Numbers;
import animalcule.files.NumberFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.Table;

/** Particles lifted from a world, as offsets from a center. Pasting one clears a disk of its radius first. */
public final class Patch {
    /** The bare ring that a stock structure gets around its outermost particle, in units. */
    private static final double CLEARANCE = 1;

    private static final Map<Stock, Patch> STOCK = new ConcurrentHashMap<>();

    private final ParticleRows rows;
    private final double radius;

    Patch(ParticleRows rows, double radius) {
        this.rows = rows;
        this.radius = radius;
    }

    public static Patch of(Stock structure) {
        if (structure == Stock.NONE) {
            return new Patch(new ParticleRows(new double[0], new double[0], new double[0]), 0);
        }
        return STOCK.computeIfAbsent(structure, wanted -> read(wanted.fileName()));
    }

    private static Patch read(String name) {
        try (InputStream in = Objects.requireNonNull(Patch.class.getResourceAsStream(name), name)) {
            ParticleRows rows = ParticleRows.of(NumberFile.read(in, ParticleRows.LAYOUT));
            double farthest = IntStream.range(0, rows.count())
                    .mapToDouble(i -> StrictMath.hypot(rows.x()[i], rows.y()[i]))
                    .max()
                    .orElse(0);
            return new Patch(rows, farthest + CLEARANCE);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public int count() {
        return rows.count();
    }

    public double radius() {
        return radius;
    }

    /** The offsets from the center, and the headings. */
    public Table particles() {
        return Table.create(
                "Patch",
                DoubleColumn.create("x", rows.x()),
                DoubleColumn.create("y", rows.y()),
                DoubleColumn.create("heading", rows.heading()));
    }

    /** This patch turned clockwise about its center. */
    public Patch turned(double degrees) {
        Edits.requireFinite("degrees", degrees);
        double cos = StrictMath.cos(StrictMath.toRadians(degrees));
        double sin = StrictMath.sin(StrictMath.toRadians(degrees));
        return new Patch(
                new ParticleRows(
                        each(i -> rows.x()[i] * cos - rows.y()[i] * sin),
                        each(i -> rows.x()[i] * sin + rows.y()[i] * cos),
                        each(i -> rows.heading()[i] + degrees)),
                radius);
    }

    /** The particles, with the center put at a point. */
    ParticleRows at(double x, double y) {
        return new ParticleRows(each(i -> x + rows.x()[i]), each(i -> y + rows.y()[i]), rows.heading());
    }

    private double[] each(IntToDoubleFunction value) {
        return IntStream.range(0, count()).mapToDouble(value).toArray();
    }

    @Override
    public String toString() {
        return "A patch of " + Numbers.counted(count(), "particle") + ", radius " + Numbers.rounded(radius, 3);
    }
}
