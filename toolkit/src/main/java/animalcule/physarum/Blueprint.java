package animalcule.physarum;

import animalcule.core.Scene;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jgrapht.Graph;
import org.jgrapht.alg.spanning.KruskalMinimumSpanningTree;
import org.jgrapht.graph.WeightedPseudograph;

/** A network's nodes and edges, apart from any picture. The first nodes are the dish's foods, in order. */
final class Blueprint {
    private final Dish dish;
    private final List<Network.Node> nodes;
    private final List<Network.Edge> edges;
    private final Supplier<Merits> merits = Suppliers.memoize(() -> Merits.of(this));

    Blueprint(Dish dish, List<Network.Node> nodes, List<Network.Edge> edges) {
        this.dish = dish;
        this.nodes = nodes;
        this.edges = edges;
    }

    /** Straight lines between the measured foods, across walls too, and the short way where edges meet. */
    static Blueprint delaunay(Dish dish) {
        Lattice lattice = dish.lattice();
        Dish bare = dish.withFoods(dish.foods().stream().filter(Food::measured).toList());
        int count = bare.foods().size();
        List<Scene.Point> copies = new ArrayList<>();
        for (int lap : lattice.closed() ? new int[] {4} : new int[] {4, 0, 1, 2, 3, 5, 6, 7, 8}) {
            int across = lap % 3 - 1;
            int down = lap / 3 - 1;
            bare.foods()
                    .forEach(food -> copies.add(
                            new Scene.Point(food.x() + across * lattice.width(), food.y() + down * lattice.height())));
        }
        Sketch sketch = new Sketch(bare);
        List<Sketch.Spot> spots = bare.foods().stream()
                .map(food -> sketch.spot(food.place(), food, 0))
                .toList();
        Plane.delaunay(copies).stream()
                .filter(pair -> pair.one() < pair.other() % count)
                .map(pair -> new Plane.Pair(pair.one(), pair.other() % count))
                .distinct()
                .forEach(pair -> sketch.stroke(spots.get(pair.one()), spots.get(pair.other()), List.of(), 0));
        return sketch.finish(0);
    }

    /** The shortest network that joins the measured foods with no junction between them. */
    static Blueprint spanningTree(Dish dish) {
        Blueprint all = delaunay(dish);
        Set<Network.Edge> tree =
                new KruskalMinimumSpanningTree<>(all.graph()).getSpanningTree().getEdges();
        List<Network.Edge> edges = new ArrayList<>();
        all.edges.stream()
                .filter(tree::contains)
                .forEach(edge -> edges.add(
                        new Network.Edge(edges.size(), edge.from(), edge.to(), edge.length(), 0, edge.path())));
        return new Blueprint(all.dish, all.nodes, edges);
    }

    Dish dish() {
        return dish;
    }

    List<Network.Node> nodes() {
        return nodes;
    }

    List<Network.Edge> edges() {
        return edges;
    }

    Merits merits() {
        return merits.get();
    }

    /** A new one each time, weighted by length. */
    Graph<Network.Node, Network.Edge> graph() {
        Graph<Network.Node, Network.Edge> graph = new WeightedPseudograph<>(null, null);
        nodes.forEach(graph::addVertex);
        for (Network.Edge edge : edges) {
            graph.addEdge(edge.from(), edge.to(), edge);
            graph.setEdgeWeight(edge, edge.length());
        }
        return graph;
    }
}
