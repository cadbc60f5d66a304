package animalcule.analysis;

import animalcule.core.Candidates;
import animalcule.core.Torus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Single-linkage clusters on a torus. It walks the cell grid, since a graph of all the links can be quadratic. */
public final class ClusterFinder {
    private final Torus torus;
    private final float linkSquared;
    private final SortedPoints points;
    /** The slots that no walk has come to, and one past the last, at which every search ends. */
    private final BitSet unreached = new BitSet();

    private final int[] queue;

    // Positions along the walk, which carry on past the world's edges.
    private final double[] unwrappedX;
    private final double[] unwrappedY;

    /** The clusters of {@code leastSize} or more among the particles that pass the test, by their first member. */
    public static List<Cluster> find(
            Torus torus, float[] x, float[] y, IntPredicate included, double link, int leastSize) {
        int[] chosen = IntStream.range(0, x.length).filter(included).toArray();
        return new ClusterFinder(torus, x, y, chosen, (float) link).clusters(leastSize);
    }

    private ClusterFinder(Torus torus, float[] allX, float[] allY, int[] chosen, float link) {
        int count = chosen.length;
        this.torus = torus;
        linkSquared = link * link;
        points = new SortedPoints(torus, allX, allY, chosen, link);
        unreached.set(0, count + 1);
        queue = new int[count];
        unwrappedX = new double[count];
        unwrappedY = new double[count];
    }

    private List<Cluster> clusters(int leastSize) {
        List<Cluster> clusters = new ArrayList<>();
        for (int slot : points.slots) {
            if (unreached.get(slot)) {
                int size = walkFrom(slot);
                if (size >= leastSize) {
                    clusters.add(describe(size));
                }
            }
        }
        return clusters;
    }

    /** Fills the queue with all that is linked to a slot, and returns how many. */
    private int walkFrom(int first) {
        float[] x = points.x;
        float[] y = points.y;
        int size = 0;
        reach(first, size++, x[first], y[first]);
        for (int head = 0; head < size && size < queue.length; head++) {
            int slot = queue[head];
            Candidates candidates = points.near(x[slot], y[slot]);
            for (int run = 0; run < candidates.runs(); run++) {
                for (int other = unreached.nextSetBit(candidates.from(run)), end = candidates.to(run);
                        other < end;
                        other = unreached.nextSetBit(other + 1)) {
                    float dx = torus.x().offset(x[slot], x[other]);
                    float dy = torus.y().offset(y[slot], y[other]);
                    if (dx * dx + dy * dy < linkSquared) {
                        reach(other, size++, unwrappedX[slot] + dx, unwrappedY[slot] + dy);
                    }
                }
            }
        }
        return size;
    }

    private void reach(int slot, int place, double atX, double atY) {
        unreached.clear(slot);
        queue[place] = slot;
        unwrappedX[slot] = atX;
        unwrappedY[slot] = atY;
    }

    private Cluster describe(int size) {
        long[] byIndex = new long[size];
        double sumX = 0;
        double sumY = 0;
        for (int i = 0; i < size; i++) {
            byIndex[i] = (long) points.index[queue[i]] << 32 | queue[i];
            sumX += unwrappedX[queue[i]];
            sumY += unwrappedY[queue[i]];
        }
        Arrays.sort(byIndex);
        int[] members = new int[size];
        double[] dx = new double[size];
        double[] dy = new double[size];
        for (int i = 0; i < size; i++) {
            int slot = (int) byIndex[i];
            members[i] = points.index[slot];
            dx[i] = unwrappedX[slot] - sumX / size;
            dy[i] = unwrappedY[slot] - sumY / size;
        }
        return new Cluster(members, torus.x().wrap(sumX / size), torus.y().wrap(sumY / size), dx, dy);
    }
}
