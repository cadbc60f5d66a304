package animalcule.physarum;

import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.SavedFile;
import animalcule.core.Scene;
import animalcule.core.Simulation;
import animalcule.core.UserPath;
import animalcule.render.Figure;
import animalcule.render.Panel;
import animalcule.render.Picture;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.List;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** A mold's network at one moment: foods and junctions, and the edges between them. It shows itself over the mold. */
public final class Network implements Figure {
    /**
     * A place where edges meet or end, in cells.
     *
     * @param kind "food", "junction", "end", or "ring" for the one node of a loop that meets nothing
     * @param name a food's; otherwise empty
     */
    public record Node(int id, String kind, String name, double x, double y) {
        static final String FOOD = "food";

        public boolean isFood() {
            return kind.equals(FOOD);
        }

        Scene.Point place() {
            return new Scene.Point(x, y);
        }

        @Override
        public int hashCode() {
            return id;
        }

        @Override
        public String toString() {
            return isFood() ? name : kind + " " + id;
        }
    }

    /**
     * A way from node to node.
     *
     * @param thickness a trail's width in cells, or a tube's radius, which is 1 at a conductivity of 1
     */
    public record Edge(int id, Node from, Node to, double length, double thickness, List<Scene.Point> path) {
        @Override
        public int hashCode() {
            return id;
        }

        @Override
        public String toString() {
            return from + " to " + to;
        }
    }

    private final Blueprint blueprint;
    private final String title;

    /** A copy that nothing steps. */
    private final Simulation mold;

    Network(Blueprint blueprint, Simulation mold) {
        this(blueprint, mold, mold.presetName());
    }

    private Network(Blueprint blueprint, Simulation mold, String title) {
        this.blueprint = blueprint;
        this.mold = mold;
        this.title = title;
    }

    static double threshold(double given) {
        if (!(given >= 0)) {
            throw new BadInputException("The threshold must be 0 or more, not " + Numbers.exact(given) + ".");
        }
        return given;
    }

    /** A JGraphT graph of your own, whose weights are the lengths. Two nodes may have several edges, and one a loop. */
    public Graph<Node, Edge> graph() {
        return blueprint.graph();
    }

    /** The first food of that name. */
    public Node food(String name) {
        return Names.find(
                "food", name, blueprint.nodes().stream().filter(Node::isFood).toList(), Node::name);
    }

    public Table nodes() {
        List<Node> nodes = blueprint.nodes();
        return Table.create(
                "Nodes",
                IntColumn.create("id", nodes.stream().mapToInt(Node::id)),
                StringColumn.create("kind", nodes.stream().map(Node::kind)),
                StringColumn.create("name", nodes.stream().map(Node::name)),
                DoubleColumn.create("x", nodes.stream().mapToDouble(Node::x)),
                DoubleColumn.create("y", nodes.stream().mapToDouble(Node::y)),
                IntColumn.create("degree", nodes.stream().mapToInt(graph()::degreeOf)));
    }

    public Table edges() {
        List<Edge> edges = blueprint.edges();
        return Table.create(
                "Edges",
                IntColumn.create("id", edges.stream().mapToInt(Edge::id)),
                IntColumn.create("from", edges.stream().mapToInt(edge -> edge.from.id)),
                IntColumn.create("to", edges.stream().mapToInt(edge -> edge.to.id)),
                DoubleColumn.create("length", edges.stream().mapToDouble(Edge::length)),
                DoubleColumn.create("thickness", edges.stream().mapToDouble(Edge::thickness)));
    }

    /** Of all the edges, in cells. */
    public double length() {
        return Merits.length(blueprint.edges());
    }

    /** The shortest way from one food to another, in cells; infinite if there is none. */
    public double distance(String from, String to) {
        return new DijkstraShortestPath<>(graph()).getPathWeight(food(from), food(to));
    }

    /** TL: the length, over that of the foods' minimum spanning tree. */
    public double totalLength() {
        return blueprint.merits().totalLength();
    }

    /** MD: the mean shortest path between two foods, over that in their minimum spanning tree. NaN if one is cut off. */
    public double meanDistance() {
        return blueprint.merits().meanDistance();
    }

    /** FT: the share of the links that can be cut, one at a time, with no food lost. NaN if one is cut off already. */
    public double faultTolerance() {
        return blueprint.merits().faultTolerance();
    }

    /** The minimum spanning tree of the same foods. */
    public Network spanningTree() {
        return new Network(Blueprint.spanningTree(blueprint.dish()), mold, "minimum spanning tree");
    }

    /** The Delaunay graph of the same foods. */
    public Network delaunay() {
        return new Network(Blueprint.delaunay(blueprint.dish()), mold, "Delaunay graph");
    }

    /** TL, MD and FT, beside those of the minimum spanning tree and the Delaunay graph. */
    public Table compare() {
        List<Network> all = List.of(this, spanningTree(), delaunay());
        return Table.create(
                "Networks on the same foods",
                StringColumn.create("network", all.stream().map(network -> network.title)),
                DoubleColumn.create("total_length", all.stream().mapToDouble(Network::totalLength)),
                DoubleColumn.create("mean_distance", all.stream().mapToDouble(Network::meanDistance)),
                DoubleColumn.create("fault_tolerance", all.stream().mapToDouble(Network::faultTolerance)));
    }

    /** To restyle, or to give another title. */
    public Picture picture() {
        Dish dish = blueprint.dish();
        return new Picture(
                look -> mold.scene(look.set(DishLook.NETWORK.name(), false))
                        .covered(DishLook.network(dish, blueprint, look), List.of())
                        .covered(DishLook.foods(dish, look), List.of()),
                Look.of(mold.model()),
                title,
                this::toString);
    }

    @Override
    public Panel panel(int widest) {
        return picture().panel(widest);
    }

    /** Saves the graph as GraphML, or its picture as PNG, by the file's ending. */
    @Override
    @CanIgnoreReturnValue
    public SavedFile save(String file) {
        Path path = UserPath.of(file);
        return AtomicFile.format(path, "graphml", "png").equals("png")
                ? Figure.super.save(file)
                : GraphMl.save(graph(), path);
    }

    @Override
    public String toString() {
        String size =
                Numbers.counted(blueprint.edges().size(), "edge") + ", " + Numbers.rounded(length(), 4) + " cells long";
        if (Double.isNaN(totalLength())) {
            return size;
        }
        return size + " · TL " + Numbers.rounded(totalLength(), 3)
                + (Double.isNaN(meanDistance())
                        ? " · some foods are cut off"
                        : ", MD " + Numbers.rounded(meanDistance(), 3) + ", FT "
                                + Numbers.rounded(faultTolerance(), 2));
    }
}
