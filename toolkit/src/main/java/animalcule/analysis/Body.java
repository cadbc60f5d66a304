package animalcule.analysis;

import animalcule.core.Torus;
import java.util.Arrays;

/**
 * The particles of one individual at one step: a whole cluster, or its share of one.
 *
 * @param anchor the id of the member nearest to the center, which is the least likely to leave
 * @param spread the root mean square of the members' distances from the center
 */
@SuppressWarnings("ArrayRecordComponent") // A cluster can hold millions.
record Body(int[] ids, int anchor, float x, float y, double spread) {

    /** Of the members at some places in a cluster, of which there must be one or more. */
    static Body of(Sighting sighting, Cluster cluster, int[] places) {
        double dx = Arrays.stream(places)
                .mapToDouble(place -> cluster.dx()[place])
                .average()
                .orElseThrow();
        double dy = Arrays.stream(places)
                .mapToDouble(place -> cluster.dy()[place])
                .average()
                .orElseThrow();
        int[] ids = new int[places.length];
        double squares = 0;
        double least = Double.POSITIVE_INFINITY;
        int anchor = 0;
        for (int i = 0; i < places.length; i++) {
            ids[i] = sighting.ids()[cluster.members()[places[i]]];
            double across = cluster.dx()[places[i]] - dx;
            double down = cluster.dy()[places[i]] - dy;
            double square = across * across + down * down;
            squares += square;
            if (square < least) {
                least = square;
                anchor = ids[i];
            }
        }
        Torus torus = sighting.torus();
        return new Body(
                ids,
                anchor,
                torus.x().wrap(cluster.x() + dx),
                torus.y().wrap(cluster.y() + dy),
                Math.sqrt(squares / places.length));
    }

    int size() {
        return ids.length;
    }

    /** Whether the centers are closer than a body's usual radius. Those of bodies that only touch are twice as far. */
    boolean isMixedWith(Body other, Torus torus) {
        return torus.distance(x, y, other.x, other.y) <= (spread + other.spread) / 2;
    }
}
