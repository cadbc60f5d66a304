package animalcule.analysis;

import animalcule.core.BadInputException;
import animalcule.core.Candidates;
import animalcule.core.Numbers;
import animalcule.core.Torus;
import java.util.Arrays;
import java.util.stream.IntStream;

/** How evenly particles are spread over a torus. */
public final class Spacing {
    private static final long MOST_LATTICE_POINTS = 1_000_000_000;

    private final Torus torus;
    private final SortedPoints points;

    private Spacing(Torus torus, float[] x, float[] y, double reach) {
        this.torus = torus;
        points = new SortedPoints(torus, x, y, IntStream.range(0, x.length).toArray(), reach);
    }

    /** The distance from each particle to its nearest neighbor; NaN for one that is alone in the world. */
    public static double[] nearest(Torus torus, float[] x, float[] y) {
        double[] nearest = new double[x.length];
        Arrays.fill(nearest, Double.NaN);
        int unknown = x.length > 1 ? x.length : 0;
        // The search starts far below the mean spacing and widens, so that clumps are searched with small cells.
        for (double reach = Math.sqrt((double) torus.width() * torus.height() / x.length) / 8;
                unknown > 0;
                reach *= 4) {
            Spacing spacing = new Spacing(torus, x, y, reach);
            for (int slot = 0; slot < x.length; slot++) {
                int particle = spacing.points.index[slot];
                double distance = Double.isNaN(nearest[particle]) ? spacing.nearestCandidate(slot) : Double.NaN;
                if (distance < reach) {
                    nearest[particle] = distance;
                    unknown--;
                }
            }
        }
        return nearest;
    }

    /** The share of the points with whole coordinates that have more than {@code limit} particles within a radius. */
    public static double crowdedShare(Torus torus, float[] x, float[] y, double radius, int limit) {
        int columns = (int) Math.ceil(torus.width());
        int rows = (int) Math.ceil(torus.height());
        if ((long) columns * rows > MOST_LATTICE_POINTS) {
            throw new BadInputException("Crowding can be measured in up to " + Numbers.grouped(MOST_LATTICE_POINTS)
                    + " square units, not " + Numbers.grouped((long) columns * rows) + ".");
        }
        Spacing spacing = new Spacing(torus, x, y, radius);
        long crowded = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                crowded += spacing.hasMore(column, row, (float) radius, limit) ? 1 : 0;
            }
        }
        return crowded / ((double) columns * rows);
    }

    private double nearestCandidate(int slot) {
        Candidates near = points.near(points.x[slot], points.y[slot]);
        float least = Float.POSITIVE_INFINITY;
        for (int run = 0; run < near.runs(); run++) {
            for (int other = near.from(run); other < near.to(run) && least > 0; other++) {
                if (other != slot) {
                    least = Math.min(least, distanceSquared(points.x[slot], points.y[slot], other));
                }
            }
        }
        return Math.sqrt(least);
    }

    private boolean hasMore(float x, float y, float radius, int limit) {
        Candidates near = points.near(x, y);
        int found = 0;
        for (int run = 0; run < near.runs(); run++) {
            for (int other = near.from(run); other < near.to(run) && found <= limit; other++) {
                found += distanceSquared(x, y, other) < radius * radius ? 1 : 0;
            }
        }
        return found > limit;
    }

    private float distanceSquared(float x, float y, int slot) {
        float dx = torus.x().offset(x, points.x[slot]);
        float dy = torus.y().offset(y, points.y[slot]);
        return dx * dx + dy * dy;
    }
}
