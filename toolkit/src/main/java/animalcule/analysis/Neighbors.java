package animalcule.analysis;

import animalcule.core.Candidates;
import animalcule.core.Picks;
import animalcule.core.Torus;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Finds the points within a radius of each point, at their nearest images. For one thread. */
public final class Neighbors {
    public interface Visitor {
        /** {@code dx} and {@code dy} lead from the point that was asked about to the other. */
        void visit(int other, float dx, float dy);
    }

    private final Torus torus;
    private final SortedPoints points;
    private final float radiusSquared;

    public Neighbors(Torus torus, float[] x, float[] y, double radius) {
        this.torus = torus;
        points = new SortedPoints(torus, x, y, IntStream.range(0, x.length).toArray(), radius);
        radiusSquared = (float) radius * (float) radius;
    }

    /** The points in an order in which asking about each is quickest. */
    public IntStream nearbyFirst() {
        return Arrays.stream(points.index);
    }

    /** Visits each other point that is closer than the radius, in an order that follows from the positions. */
    public void around(int point, Visitor visitor) {
        int slot = points.slots[point];
        float x = points.x[slot];
        float y = points.y[slot];
        Candidates near = points.near(x, y);
        for (int run = 0; run < near.runs(); run++) {
            for (int other = near.from(run), end = near.to(run); other < end; other++) {
                float dx = torus.x().offset(x, points.x[other]);
                float dy = torus.y().offset(y, points.y[other]);
                if (dx * dx + dy * dy < radiusSquared && other != slot) {
                    visitor.visit(points.index[other], dx, dy);
                }
            }
        }
    }

    /** For each pair of kinds, row by row, how often a point of the first has one of the second within the radius. */
    public long[] countPairs(int[] kindOfPoint, int kinds) {
        int[] kind = Picks.of(kindOfPoint, points.index);
        long[] pairs = new long[kinds * kinds];
        for (int slot = 0; slot < kind.length; slot++) {
            Candidates near = points.near(points.x[slot], points.y[slot]);
            for (int run = 0; run < near.runs(); run++) {
                // Each pair once.
                count(slot, Math.max(slot + 1, near.from(run)), near.to(run), kind, kind[slot] * kinds, pairs);
            }
        }
        return IntStream.range(0, pairs.length)
                .mapToLong(pair -> pairs[pair] + pairs[pair % kinds * kinds + pair / kinds])
                .toArray();
    }

    private void count(int slot, int from, int to, int[] kind, int row, long[] pairs) {
        for (int other = from; other < to; other++) {
            float dx = torus.x().offset(points.x[slot], points.x[other]);
            float dy = torus.y().offset(points.y[slot], points.y[other]);
            pairs[row + kind[other]] += Float.floatToRawIntBits(dx * dx + dy * dy - radiusSquared) >>> 31;
        }
    }
}
