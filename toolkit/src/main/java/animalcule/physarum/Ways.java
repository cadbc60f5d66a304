package animalcule.physarum;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * The widest ways through a mesh from its first node.
 *
 * @param bottlenecks for each node, the conductivity of the thinnest tube on its way; 0 if it has no way
 * @param last the last tube of that way, or −1
 */
@SuppressWarnings("ArrayRecordComponent") // One entry for each node.
record Ways(double[] bottlenecks, int[] last) {
    private record Arrival(int node, int tube, double bottleneck) {}

    static Ways of(Mesh mesh) {
        List<List<Integer>> tubesAt = mesh.nodes().stream()
                .<List<Integer>>map(node -> new ArrayList<>())
                .toList();
        mesh.openTubes()
                .forEach(tube -> List.of(mesh.from()[tube], mesh.to()[tube])
                        .forEach(node -> tubesAt.get(node).add(tube)));
        Ways ways = new Ways(new double[tubesAt.size()], new int[tubesAt.size()]);
        Arrays.fill(ways.last, -1);
        // The widest tube first, which gives the maximum spanning tree.
        PriorityQueue<Arrival> arrivals = new PriorityQueue<>(
                Comparator.comparingDouble(arrival -> arrival.tube < 0 ? 0 : -mesh.conductivity()[arrival.tube]));
        arrivals.add(new Arrival(0, -1, Mesh.WIDEST));
        while (!arrivals.isEmpty() && !tubesAt.isEmpty()) {
            Arrival best = arrivals.remove();
            if (ways.bottlenecks[best.node] == 0) {
                ways.bottlenecks[best.node] = best.bottleneck;
                ways.last[best.node] = best.tube;
                for (int tube : tubesAt.get(best.node)) {
                    int other = mesh.from()[tube] + mesh.to()[tube] - best.node;
                    if (ways.bottlenecks[other] == 0) {
                        arrivals.add(new Arrival(other, tube, Math.min(best.bottleneck, mesh.conductivity()[tube])));
                    }
                }
            }
        }
        return ways;
    }

    /** The conductivity of the thinnest tube that the foods cannot do without; 0 if they are not all joined. */
    double thinnestNeeded(int foods) {
        return foods < 2 ? 0 : Arrays.stream(bottlenecks, 0, foods).min().orElseThrow();
    }

    /** The tubes on the ways to the foods. */
    BitSet toFoods(Mesh mesh, int foods) {
        BitSet tubes = new BitSet();
        for (int food = 0; food < foods; food++) {
            for (int node = food;
                    last[node] >= 0 && !tubes.get(last[node]);
                    node = mesh.from()[last[node]] + mesh.to()[last[node]] - node) {
                tubes.set(last[node]);
            }
        }
        return tubes;
    }
}
