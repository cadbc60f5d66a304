package animalcule.physarum;

import animalcule.core.Measurement;
import animalcule.core.StoppedException;
import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.shortestpath.IntVertexDijkstraShortestPath;
import org.jgrapht.alg.util.Triple;
import org.jgrapht.opt.graph.sparse.SparseIntUndirectedWeightedGraph;
import org.jgrapht.traverse.BreadthFirstIterator;

/**
 * Tero's three measures of a network, on its measured foods. All are NaN with fewer than two of those, and the last two
 * while any of them is cut off.
 */
record Merits(double totalLength, double meanDistance, double faultTolerance) {
    private static final Merits NONE = new Merits(Double.NaN, Double.NaN, Double.NaN);

    /** The network is asked for only if there are foods to measure it by. */
    static List<Measurement> measurements(Supplier<Dish> dish, Supplier<Blueprint> network) {
        Supplier<Merits> now = () -> hasPair(dish.get()) ? network.get().merits() : NONE;
        return List.of(
                Measurement.number(
                        "total_length",
                        "TL: the network's length, over that of the foods' minimum spanning tree",
                        () -> now.get().totalLength),
                Measurement.number(
                        "mean_distance",
                        "MD: the mean shortest path between two foods, over that in the tree",
                        () -> now.get().meanDistance),
                Measurement.number(
                        "fault_tolerance",
                        "FT: the share of the links that can be cut with no food lost",
                        () -> now.get().faultTolerance));
    }

    static Merits of(Blueprint network) {
        if (!hasPair(network.dish())) {
            return NONE;
        }
        List<Food> all = network.dish().foods();
        List<Network.Node> foods = network.nodes().subList(0, all.size());
        Set<Network.Node> measured = new LinkedHashSet<>(
                foods.stream().filter(node -> all.get(node.id()).measured()).toList());
        Graph<Network.Node, Network.Edge> graph = network.graph();
        foods.stream().filter(food -> !measured.contains(food)).forEach(food -> dropDeadEnd(graph, food, measured));
        Blueprint tree = Blueprint.spanningTree(network.dish());
        double distance = sumOfDistances(graph, measured);
        boolean whole = Double.isFinite(distance);
        return new Merits(
                length(graph.edgeSet()) / length(tree.edges()),
                whole ? distance / sumOfDistances(tree.graph(), tree.nodes()) : Double.NaN,
                whole ? 1 - (double) fatalCuts(graph, measured) / links(graph, measured) : Double.NaN);
    }

    static double length(Collection<Network.Edge> edges) {
        return edges.stream().mapToDouble(Network.Edge::length).reduce(0, Double::sum);
    }

    private static boolean hasPair(Dish dish) {
        return dish.foods().stream().filter(Food::measured).count() >= 2;
    }

    /** A branch that serves only unmeasured foods is no part of what is measured. */
    private static void dropDeadEnd(
            Graph<Network.Node, Network.Edge> graph, Network.Node end, Set<Network.Node> measured) {
        Network.Node node = end;
        while (graph.containsVertex(node) && graph.degreeOf(node) == 1 && !measured.contains(node)) {
            Network.Node next = Graphs.neighborListOf(graph, node).get(0);
            graph.removeVertex(node);
            node = next;
        }
    }

    private static double sumOfDistances(Graph<Network.Node, Network.Edge> graph, Collection<Network.Node> foods) {
        if (graph.edgeSet().isEmpty()) {
            return Double.POSITIVE_INFINITY; // JGraphT's sparse graph cannot be empty.
        }
        // One search for each food, so it pays to copy the graph into arrays.
        List<Network.Edge> edges = List.copyOf(graph.edgeSet());
        IntVertexDijkstraShortestPath<Integer> search =
                new IntVertexDijkstraShortestPath<>(new SparseIntUndirectedWeightedGraph(
                        graph.vertexSet().stream()
                                        .mapToInt(Network.Node::id)
                                        .max()
                                        .orElseThrow()
                                + 1,
                        Lists.transform(
                                edges,
                                edge -> Triple.of(edge.from().id(), edge.to().id(), edge.length()))));
        double sum = 0;
        for (Iterator<Network.Node> from = foods.iterator(); from.hasNext() && Double.isFinite(sum); ) {
            StoppedException.throwIfInterrupted();
            sum += foods.stream()
                    .map(Network.Node::id)
                    .mapToDouble(search.getPaths(from.next().id())::getWeight)
                    .reduce(0, Double::sum);
        }
        return sum;
    }

    /** Two edges that meet at nothing but a bend are one link. */
    private static boolean isBend(
            Graph<Network.Node, Network.Edge> graph, Network.Node node, Set<Network.Node> measured) {
        return graph.degreeOf(node) == 2 && graph.edgesOf(node).size() == 2 && !measured.contains(node);
    }

    /** Those that are joined to the foods. A loose scrap would make a tree look safe. */
    private static long links(Graph<Network.Node, Network.Edge> graph, Set<Network.Node> measured) {
        Set<Network.Node> joined = new ConnectivityInspector<>(graph)
                .connectedSetOf(measured.iterator().next());
        return joined.stream()
                        .mapToLong(node -> isBend(graph, node, measured) ? 0 : graph.degreeOf(node))
                        .sum()
                / 2;
    }

    /**
     * The links of a spanning tree that are on no loop, and have foods on both sides. JGraphT's search for bridges
     * recurses, and a large network overflows the stack.
     */
    private static long fatalCuts(Graph<Network.Node, Network.Edge> graph, Set<Network.Node> measured) {
        BreadthFirstIterator<Network.Node, Network.Edge> tree =
                new BreadthFirstIterator<>(graph, measured.iterator().next());
        List<Network.Node> order = Lists.newArrayList(tree);
        Set<Network.Edge> others = new HashSet<>();
        order.forEach(node -> others.addAll(graph.edgesOf(node)));
        order.forEach(node -> others.remove(tree.getSpanningTreeEdge(node)));
        Set<Network.Node> belowALoop = new HashSet<>();
        for (Network.Edge other : others) {
            Network.Node[] ends = {other.from(), other.to()};
            while (!ends[0].equals(ends[1])) {
                int deeper = tree.getDepth(ends[0]) > tree.getDepth(ends[1]) ? 0 : 1;
                belowALoop.add(ends[deeper]);
                ends[deeper] = tree.getParent(ends[deeper]);
            }
        }
        Set<Network.Node> leadsToFood = new HashSet<>(measured);
        Lists.reverse(order).stream()
                .filter(leadsToFood::contains)
                .forEachOrdered(node -> leadsToFood.add(tree.getParent(node)));
        return order.stream()
                .skip(1)
                .filter(node ->
                        leadsToFood.contains(node) && !belowALoop.contains(node) && !isBend(graph, node, measured))
                .count();
    }
}
