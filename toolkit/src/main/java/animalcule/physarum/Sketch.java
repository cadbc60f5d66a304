package animalcule.physarum;

import animalcule.core.Scene;
import animalcule.core.StoppedException;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.WeightedPseudograph;
import org.jspecify.annotations.Nullable;

/** A network in the making, which can still be tidied. */
final class Sketch {
    /** The way around the smallest hole that counts is longer than this. */
    private static final double SHORTEST_LOOP = 16;

    /** What whole cells add to a length, at most. */
    private static final double SLACK = 1.5;

    static final class Spot {
        private Scene.Point place;
        private final @Nullable Food food;

        /** Half the thickness of the line there. */
        private final double radius;

        private Spot(Scene.Point place, @Nullable Food food, double radius) {
            this.place = place;
            this.food = food;
            this.radius = radius;
        }
    }

    private static final class Stroke {
        /** The corners between its two spots, from the source on. */
        final List<Scene.Point> corners;

        final double thickness;

        Stroke(List<Scene.Point> corners, double thickness) {
            this.corners = corners;
            this.thickness = thickness;
        }
    }

    private final Dish dish;
    private final Graph<Spot, Stroke> graph = new WeightedPseudograph<>(null, null);

    Sketch(Dish dish) {
        this.dish = dish;
    }

    Spot spot(Scene.Point place, @Nullable Food food, double radius) {
        Spot spot = new Spot(place, food, radius);
        graph.addVertex(spot);
        return spot;
    }

    void stroke(Spot from, Spot to, List<Scene.Point> corners, double thickness) {
        graph.addEdge(from, to, new Stroke(corners, thickness));
    }

    /** Takes out what thinning makes of a thick line's bumps, and of a crossing: spurs, and junctions within each other. */
    void tidy() {
        for (int before = -1; before != graph.edgeSet().size(); ) {
            StoppedException.throwIfInterrupted();
            before = graph.edgeSet().size();
            graph.removeAllVertices(
                    graph.vertexSet().stream().filter(this::endsASpur).toList());
            joinUp();
            List.copyOf(graph.edgeSet()).forEach(this::contract);
        }
    }

    /** Its paths keep the corners that stand out by more than the tolerance. */
    Blueprint finish(double tolerance) {
        joinUp();
        Map<Spot, Network.Node> nodes = new LinkedHashMap<>();
        for (Spot spot : graph.vertexSet()) {
            int degree = graph.degreeOf(spot);
            if (spot.food != null || degree > 0) {
                String kind =
                        spot.food != null ? Network.Node.FOOD : degree == 1 ? "end" : degree == 2 ? "ring" : "junction";
                nodes.put(
                        spot,
                        new Network.Node(
                                nodes.size(),
                                kind,
                                spot.food == null ? "" : spot.food.name(),
                                spot.place.x(),
                                spot.place.y()));
            }
        }
        List<Network.Edge> edges = new ArrayList<>();
        for (Stroke stroke : graph.edgeSet()) {
            List<Scene.Point> path = tolerance > 0 ? Plane.simplified(straightened(stroke), tolerance) : path(stroke);
            edges.add(new Network.Edge(
                    edges.size(),
                    Objects.requireNonNull(nodes.get(graph.getEdgeSource(stroke))),
                    Objects.requireNonNull(nodes.get(graph.getEdgeTarget(stroke))),
                    Plane.length(path),
                    stroke.thickness,
                    path));
        }
        return new Blueprint(dish, List.copyOf(nodes.values()), edges);
    }

    private boolean endsASpur(Spot end) {
        if (end.food != null || graph.degreeOf(end) != 1) {
            return false;
        }
        Stroke stroke = graph.edgesOf(end).iterator().next();
        Spot root = Graphs.getOppositeVertex(graph, stroke, end);
        return (root.food != null || graph.degreeOf(root) > 2) && length(stroke) < 2 * root.radius + SLACK;
    }

    /** Makes one stroke of each two that meet at a spot that is neither a junction nor a food. */
    private void joinUp() {
        for (Spot spot : List.copyOf(graph.vertexSet())) {
            if (spot.food == null
                    && graph.degreeOf(spot) == 2
                    && graph.edgesOf(spot).size() == 2) {
                List<Stroke> both = List.copyOf(graph.edgesOf(spot));
                List<Scene.Point> corners = new ArrayList<>(Lists.reverse(cornersFrom(spot, both.get(0))));
                corners.add(spot.place);
                corners.addAll(cornersFrom(spot, both.get(1)));
                double share = length(both.get(0)) / (length(both.get(0)) + length(both.get(1)) + Double.MIN_NORMAL);
                stroke(
                        Graphs.getOppositeVertex(graph, both.get(0), spot),
                        Graphs.getOppositeVertex(graph, both.get(1), spot),
                        corners,
                        share * both.get(0).thickness + (1 - share) * both.get(1).thickness);
                graph.removeVertex(spot);
            }
        }
    }

    private void contract(Stroke stroke) {
        if (!graph.containsEdge(stroke)) {
            return;
        }
        Spot source = graph.getEdgeSource(stroke);
        Spot kept = source.food != null ? source : graph.getEdgeTarget(stroke);
        Spot lost = Graphs.getOppositeVertex(graph, stroke, kept);
        if (kept.equals(lost)) {
            if (length(stroke) < SHORTEST_LOOP) {
                graph.removeEdge(stroke);
            }
        } else if (lost.food == null && length(stroke) <= Math.max(kept.radius, lost.radius) + SLACK) {
            graph.removeEdge(stroke);
            if (kept.food == null && !stroke.corners.isEmpty()) {
                kept.place = stroke.corners.get(stroke.corners.size() / 2);
            }
            for (Stroke other : graph.edgesOf(lost)) {
                Spot far = Graphs.getOppositeVertex(graph, other, lost);
                stroke(kept, far.equals(lost) ? kept : far, cornersFrom(lost, other), other.thickness);
            }
            graph.removeVertex(lost);
        }
    }

    private List<Scene.Point> cornersFrom(Spot spot, Stroke stroke) {
        return graph.getEdgeSource(stroke).equals(spot) ? stroke.corners : Lists.reverse(stroke.corners);
    }

    private double length(Stroke stroke) {
        return Plane.length(path(stroke));
    }

    /** It goes on past an edge of the world, and does not jump. */
    private List<Scene.Point> path(Stroke stroke) {
        List<Scene.Point> path = new ArrayList<>(List.of(graph.getEdgeSource(stroke).place));
        for (Scene.Point point : Iterables.concat(stroke.corners, List.of(graph.getEdgeTarget(stroke).place))) {
            path.add(dish.lattice().near(point, path.get(path.size() - 1)));
        }
        return path;
    }

    /** A skeleton bends within a junction, so there the path goes straight. */
    private List<Scene.Point> straightened(Stroke stroke) {
        List<Scene.Point> path = path(stroke);
        int last = path.size() - 1;
        int from = 1;
        int to = last;
        while (from < to && Lattice.distance(path.get(from), path.get(0)) < graph.getEdgeSource(stroke).radius) {
            from++;
        }
        while (to > from && Lattice.distance(path.get(to - 1), path.get(last)) < graph.getEdgeTarget(stroke).radius) {
            to--;
        }
        path.subList(to, last).clear();
        path.subList(1, from).clear();
        return path;
    }
}
