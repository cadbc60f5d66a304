package animalcule.physarum;

import animalcule.core.BadInputException;
import animalcule.core.Disk;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Scene;
import animalcule.core.StoppedException;
import animalcule.files.Rows;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Location;

/** Foods given as places on a map, in degrees or in any unit of length. They are fitted into a dish with north up. */
final class Cities {
    private static final List<List<String>> COORDINATES = Stream.concat(
                    Lists.cartesianProduct(List.of("lon", "lng", "long", "longitude"), List.of("lat", "latitude"))
                            .stream(),
                    Stream.of(List.of("x", "y")))
            .toList();

    static final Rows.Layout[] LAYOUTS = COORDINATES.stream()
            .map(pair -> Food.layout(pair.get(0), pair.get(1)))
            .toArray(Rows.Layout[]::new);
    static final Rows.Layout[] LAND_LAYOUTS = COORDINATES.stream()
            .map(pair -> Rows.Layout.of(pair.get(0), pair.get(1)))
            .toArray(Rows.Layout[]::new);

    /** The share of the world's side that is left free beyond the outermost cities. */
    private static final double MARGIN = 0.06;

    /** Coastlines are coarse, so a city this share of the world's side out at sea still gets a causeway. */
    private static final double FARTHEST_OFFSHORE = 0.05;

    private final boolean inDegrees;
    private final double middleLongitude;

    /** The length of a unit eastward, in units northward. */
    private final double eastward;

    /** With x east and y north, in the same unit. */
    private final List<Food> cities;

    Cities(Rows rows) {
        if (rows.count() == 0) {
            throw new BadInputException("The table has no cities.");
        }
        inDegrees = !rows.has("x");
        middleLongitude = middle(coordinate(rows, 0));
        DoubleSummaryStatistics north = Arrays.stream(north(rows)).summaryStatistics();
        eastward = inDegrees ? StrictMath.cos(Math.toRadians((north.getMin() + north.getMax()) / 2)) : 1;
        cities = Food.of(rows, east(rows), north(rows));
    }

    private static double[] coordinate(Rows rows, int axis) {
        return rows.numbers(COORDINATES.stream()
                .map(pair -> pair.get(axis))
                .filter(rows::has)
                .findFirst()
                .orElseThrow());
    }

    /** The longitude opposite the widest gap between the cities, so that no edge of the map cuts them in two. */
    private static double middle(double[] longitudes) {
        double[] sorted = Arrays.stream(longitudes)
                .map(east -> Math.IEEEremainder(east, 360))
                .sorted()
                .toArray();
        IntToDoubleFunction gap = i -> i + 1 < sorted.length ? sorted[i + 1] - sorted[i] : sorted[0] + 360 - sorted[i];
        int widest = IntStream.range(0, sorted.length)
                .boxed()
                .max(Comparator.comparingDouble(gap::applyAsDouble))
                .orElseThrow();
        return sorted[widest] + gap.applyAsDouble(widest) / 2 + 180;
    }

    private double[] east(Rows rows) {
        return Arrays.stream(coordinate(rows, 0))
                .map(east -> inDegrees
                        ? eastward * Math.IEEEremainder(within(east, 360, "longitude") - middleLongitude, 360)
                        : within(east, 1e15, "x"))
                .toArray();
    }

    private double[] north(Rows rows) {
        return Arrays.stream(coordinate(rows, 1))
                .map(north -> inDegrees ? within(north, 90, "latitude") : within(north, 1e15, "y"))
                .toArray();
    }

    private static double within(double value, double limit, String name) {
        if (Math.abs(value) > limit) {
            throw new BadInputException(name + " must be from -" + Numbers.exact(limit) + " to " + Numbers.exact(limit)
                    + ", not " + Numbers.exact(value) + ".");
        }
        return value;
    }

    Dish lay(Lattice lattice) {
        UnaryOperator<Scene.Point> fit = fit(lattice);
        return Dish.empty(lattice)
                .withFoods(cities.stream()
                        .map(city -> city.at(fit.apply(city.place())))
                        .toList());
    }

    /** The dish of these cities, with the sea as wall. The land is the corners of one polygon. */
    Dish flooded(Dish dish, Rows land) {
        if (land.has("x") == inDegrees || land.count() < 3) {
            throw new BadInputException("The land needs 3 or more corners, in "
                    + (inDegrees ? "latitude and longitude" : "x and y") + " like the cities.");
        }
        Lattice lattice = dish.lattice();
        UnaryOperator<Scene.Point> fit = fit(lattice);
        double[] east = east(land);
        double[] north = north(land);
        IndexedPointInAreaLocator coast = new IndexedPointInAreaLocator(new GeometryFactory()
                .createPolygon(IntStream.rangeClosed(0, east.length)
                        .mapToObj(i -> Plane.coordinate(
                                fit.apply(new Scene.Point(east[i % east.length], north[i % east.length]))))
                        .toArray(Coordinate[]::new)));
        BitSet sea = new BitSet();
        for (int cell = 0; cell < lattice.cells(); cell++) {
            StoppedException.throwIfInterrupted();
            if (coast.locate(Plane.coordinate(lattice.center(cell))) == Location.EXTERIOR) {
                sea.set(cell);
            }
        }
        BitSet walls = (BitSet) sea.clone();
        dish.foods().forEach(city -> Arrays.stream(causeway(lattice, sea, city)).forEach(walls::clear));
        return dish.plusWalls(walls.stream());
    }

    /** A disk around a city that reaches well onto the land. */
    private static int[] causeway(Lattice lattice, BitSet sea, Food city) {
        double side = Math.max(lattice.width(), lattice.height());
        double offshore = Arrays.stream(lattice.covered(new Disk(city.x(), city.y(), FARTHEST_OFFSHORE * side)))
                .filter(cell -> !sea.get(cell))
                .mapToDouble(cell -> Lattice.distance(lattice.center(cell), city.place()))
                .min()
                .orElseThrow(() ->
                        new BadInputException("The city " + Names.quote(city.name()) + " lies far outside the land."));
        return lattice.covered(new Disk(city.x(), city.y(), offshore + side / 100));
    }

    private UnaryOperator<Scene.Point> fit(Lattice lattice) {
        DoubleSummaryStatistics east = cities.stream().mapToDouble(Food::x).summaryStatistics();
        DoubleSummaryStatistics north = cities.stream().mapToDouble(Food::y).summaryStatistics();
        double unitsPerCell = Math.max(
                        (east.getMax() - east.getMin()) / lattice.width(),
                        (north.getMax() - north.getMin()) / lattice.height())
                / (1 - 2 * MARGIN);
        double scale = unitsPerCell > 0 ? 1 / unitsPerCell : 1;
        return place -> new Scene.Point(
                lattice.width() / 2.0 + scale * (place.x() - (east.getMin() + east.getMax()) / 2),
                lattice.height() / 2.0 - scale * (place.y() - (north.getMin() + north.getMax()) / 2));
    }
}
