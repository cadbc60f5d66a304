package animalcule.analysis;

import animalcule.core.Angles;
import animalcule.core.Scene;
import java.util.ArrayList;
import java.util.List;

/**
 * Particles joined by a chain of short links.
 *
 * @param members indices into the arrays that were searched, ascending
 * @param x the centroid, inside the world
 * @param dx each member's offset from the centroid, unbroken by the world's edges
 */
@SuppressWarnings("ArrayRecordComponent") // A cluster can hold millions.
public record Cluster(int[] members, double x, double y, double[] dx, double[] dy) {
    private static final int OUTLINE_CORNERS = 36;

    public int size() {
        return members.length;
    }

    /** The distance from the centroid to the farthest member. */
    public double radius() {
        double farthest = 0;
        for (int i = 0; i < members.length; i++) {
            farthest = Math.max(farthest, dx[i] * dx[i] + dy[i] * dy[i]);
        }
        return Math.sqrt(farthest);
    }

    /** A closed, convex line that stays {@code margin} outside the members. */
    public List<Scene.Point> outline(double margin) {
        List<Scene.Point> corners = new ArrayList<>();
        for (int corner = 0; corner <= OUTLINE_CORNERS; corner++) {
            int angle = Angles.fromDegrees(360.0 * corner / OUTLINE_CORNERS);
            double cos = Angles.cos(angle);
            double sin = Angles.sin(angle);
            int outermost = 0;
            for (int i = 1; i < members.length; i++) {
                if (dx[i] * cos + dy[i] * sin > dx[outermost] * cos + dy[outermost] * sin) {
                    outermost = i;
                }
            }
            corners.add(new Scene.Point(x + dx[outermost] + margin * cos, y + dy[outermost] + margin * sin));
        }
        return corners;
    }
}
