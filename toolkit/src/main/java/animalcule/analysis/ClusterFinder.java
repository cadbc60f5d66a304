package animalcule.analysis;

import animalcule.core.Axis;
import animalcule.core.Candidates;
import animalcule.core.Kernel;
import animalcule.core.Torus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Single-linkage clusters on a torus. It walks the cell grid, since a graph of all the links can be quadratic. */
public final class ClusterFinder {
    private static final LinkKernel KERNEL = LinkKernel.of(Kernel.fastest());

    private final Torus torus;
    private final float linkSquared;
    private final SortedPoints points;
    private final SlotSet unreached;

    /** The slots that a walk has come to, and for each the place in here from which it came. */
    private final int[] queue;

    private final int[] cameFrom;
    private int size;

    /** The clusters of {@code leastSize} or more among the particles that pass the test, by their first member. */
    public static List<Cluster> find(
            Torus torus, float[] x, float[] y, IntPredicate included, double link, int leastSize) {
        int[] chosen = IntStream.range(0, x.length).filter(included).toArray();
        return new ClusterFinder(torus, x, y, chosen, (float) link).clusters(leastSize);
    }

    private ClusterFinder(Torus torus, float[] allX, float[] allY, int[] chosen, float link) {
        this.torus = torus;
        linkSquared = link * link;
        points = new SortedPoints(torus, allX, allY, chosen, link);
        unreached = new SlotSet(chosen.length);
        queue = new int[chosen.length];
        cameFrom = new int[chosen.length];
    }

    private List<Cluster> clusters(int leastSize) {
        List<Cluster> clusters = new ArrayList<>();
        for (int slot : points.slots) {
            if (unreached.contains(slot)) {
                walkFrom(slot);
                if (size >= leastSize) {
                    clusters.add(describe());
                }
            }
        }
        return clusters;
    }

    /** Fills the queue with all that is linked to a slot. */
    private void walkFrom(int first) {
        size = 0;
        reach(first, 0);
        for (int head = 0; head < size && size < points.slots.length; head++) {
            followLinks(head);
        }
    }

    private void followLinks(int head) {
        float x = points.x[queue[head]];
        float y = points.y[queue[head]];
        Candidates candidates = points.near(x, y);
        for (int run = 0; run < candidates.runs(); run++) {
            int from = candidates.from(run);
            int to = candidates.to(run);
            do {
                long among = unreached.run(from, Math.min(SlotSet.LONGEST_RUN, to - from));
                long linked = among == 0 ? 0 : KERNEL.linked(torus, points, from, among, x, y, linkSquared);
                for (; linked != 0; linked &= linked - 1) {
                    reach(from + Long.numberOfTrailingZeros(linked), head);
                }
                from += SlotSet.LONGEST_RUN;
            } while (from < to);
        }
    }

    private void reach(int slot, int fromPlace) {
        unreached.remove(slot);
        queue[size] = slot;
        cameFrom[size++] = fromPlace;
    }

    private Cluster describe() {
        double[] x = unwrap(torus.x(), points.x);
        double[] y = unwrap(torus.y(), points.y);
        long[] byIndex = new long[size];
        double sumX = 0;
        double sumY = 0;
        for (int place = 0; place < size; place++) {
            byIndex[place] = (long) points.index[queue[place]] << 32 | place;
            sumX += x[place];
            sumY += y[place];
        }
        Arrays.sort(byIndex);
        int[] members = new int[size];
        double[] dx = new double[size];
        double[] dy = new double[size];
        for (int i = 0; i < size; i++) {
            int place = (int) byIndex[i];
            members[i] = points.index[queue[place]];
            dx[i] = x[place] - sumX / size;
            dy[i] = y[place] - sumY / size;
        }
        return new Cluster(members, torus.x().wrap(sumX / size), torus.y().wrap(sumY / size), dx, dy);
    }

    /** The queue's coordinates along the walk, which carry on past the world's edges. */
    private double[] unwrap(Axis axis, float[] coordinates) {
        double[] unwrapped = new double[size];
        unwrapped[0] = coordinates[queue[0]];
        for (int place = 1; place < size; place++) {
            int earlier = cameFrom[place];
            unwrapped[place] = unwrapped[earlier] + axis.offset(coordinates[queue[earlier]], coordinates[queue[place]]);
        }
        return unwrapped;
    }
}
