package animalcule.physarum;

import animalcule.core.Angles;
import animalcule.core.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;

/** The geometry that JTS does for us. */
final class Plane {
    /** Two points, by their places in a list. */
    record Pair(int one, int other) {}

    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    private Plane() {}

    static Coordinate coordinate(Scene.Point point) {
        return new Coordinate(point.x(), point.y());
    }

    static double length(List<Scene.Point> path) {
        double length = 0;
        for (int i = 1; i < path.size(); i++) {
            length += Lattice.distance(path.get(i - 1), path.get(i));
        }
        return length;
    }

    /** The path without the corners that lie within a tolerance of it. */
    static List<Scene.Point> simplified(List<Scene.Point> path, double tolerance) {
        Geometry line =
                GEOMETRY.createLineString(path.stream().map(Plane::coordinate).toArray(Coordinate[]::new));
        // JTS would drop the ends of a closed line like any other corner.
        if (path.size() > 2 && path.get(0).equals(path.get(path.size() - 1))) {
            List<Scene.Point> out = simplified(path.subList(0, path.size() / 2 + 1), tolerance);
            List<Scene.Point> back = simplified(path.subList(path.size() / 2, path.size()), tolerance);
            return Stream.concat(out.stream(), back.stream().skip(1)).toList();
        }
        return path.size() <= 2
                ? path
                : Arrays.stream(DouglasPeuckerSimplifier.simplify(line, tolerance)
                                .getCoordinates())
                        .map(corner -> new Scene.Point(corner.x, corner.y))
                        .toList();
    }

    /** The edges of the Delaunay graph of distinct points, in order. */
    static List<Pair> delaunay(List<Scene.Point> points) {
        if (points.size() < 2) {
            return List.of();
        }
        // z carries each point's place through JTS, which ignores it.
        List<Coordinate> sites = new ArrayList<>();
        points.forEach(point -> sites.add(new Coordinate(point.x(), point.y(), sites.size())));
        // JTS starts from a frame ten times the points' extent, and loses the flat triangles at the rim. These push it
        // away.
        double far = 1e4
                * points.stream()
                        .mapToDouble(point -> Lattice.distance(point, points.get(0)))
                        .max()
                        .orElseThrow();
        for (int corner = 0; corner < 4; corner++) {
            Scene.Point away = points.get(0).toward(corner * Angles.QUARTER_TURN + Angles.QUARTER_TURN / 3, far);
            sites.add(new Coordinate(away.x(), away.y(), -1));
        }
        DelaunayTriangulationBuilder builder = new DelaunayTriangulationBuilder();
        builder.setSites(sites);
        Geometry edges = builder.getEdges(GEOMETRY);
        return IntStream.range(0, edges.getNumGeometries())
                .mapToObj(i -> edges.getGeometryN(i).getCoordinates())
                .map(ends -> new Pair((int) Math.min(ends[0].z, ends[1].z), (int) Math.max(ends[0].z, ends[1].z)))
                .filter(pair -> pair.one >= 0)
                .sorted(Comparator.comparingInt(Pair::one).thenComparingInt(Pair::other))
                .toList();
    }
}
