package animalcule.physarum;

import animalcule.core.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.ToDoubleFunction;

/**
 * An order for a mesh's nodes in which the factor of its equations stays sparse, since EJML has none. Each part is
 * halved, and the nodes along the cut come after both halves.
 */
final class Dissection {
    private static final int SMALLEST_PART = 4;

    private final Mesh mesh;
    private final boolean[] inFirstHalf;
    private final boolean[] onCut;
    private final IntList order = new IntArrayList();

    private Dissection(Mesh mesh) {
        this.mesh = mesh;
        inFirstHalf = new boolean[mesh.nodes().size()];
        onCut = new boolean[inFirstHalf.length];
    }

    /** The tubes must all be among the nodes. */
    static int[] order(Mesh mesh, int[] nodes, int[] tubes) {
        Dissection dissection = new Dissection(mesh);
        dissection.split(nodes.clone(), tubes);
        return dissection.order.toIntArray();
    }

    private void split(int[] nodes, int[] tubes) {
        if (nodes.length <= SMALLEST_PART) {
            order.addElements(order.size(), nodes);
            return;
        }
        ToDoubleFunction<Scene.Point> along =
                extent(nodes, Scene.Point::x) > extent(nodes, Scene.Point::y) ? Scene.Point::x : Scene.Point::y;
        IntArrays.stableSort(
                nodes,
                (one, other) -> Double.compare(
                        along.applyAsDouble(mesh.nodes().get(one)),
                        along.applyAsDouble(mesh.nodes().get(other))));
        for (int i = 0; i < nodes.length; i++) {
            inFirstHalf[nodes[i]] = i < nodes.length / 2;
        }
        for (int tube : tubes) {
            int from = mesh.from()[tube];
            int to = mesh.to()[tube];
            if (inFirstHalf[from] != inFirstHalf[to]) {
                onCut[inFirstHalf[from] ? from : to] = true;
            }
        }
        int[] cut = Arrays.stream(nodes).filter(node -> onCut[node]).toArray();
        int[][] halves = {half(nodes, true), half(nodes, false)};
        int[][] within = {tubesIn(tubes, true), tubesIn(tubes, false)};
        split(halves[0], within[0]);
        split(halves[1], within[1]);
        order.addElements(order.size(), cut);
    }

    private int[] half(int[] nodes, boolean first) {
        return Arrays.stream(nodes)
                .filter(node -> !onCut[node] && inFirstHalf[node] == first)
                .toArray();
    }

    private int[] tubesIn(int[] tubes, boolean first) {
        return Arrays.stream(tubes)
                .filter(tube ->
                        !onCut[mesh.from()[tube]] && !onCut[mesh.to()[tube]] && inFirstHalf[mesh.from()[tube]] == first)
                .toArray();
    }

    private double extent(int[] nodes, ToDoubleFunction<Scene.Point> axis) {
        DoubleSummaryStatistics span = Arrays.stream(nodes)
                .mapToDouble(node -> axis.applyAsDouble(mesh.nodes().get(node)))
                .summaryStatistics();
        return span.getMax() - span.getMin();
    }
}
