package animalcule.render;

import animalcule.core.StoppedException;
import java.awt.Graphics2D;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** A dot, a diamond or nothing. XChart calls a series' marker at every point, the one place where a long painting can stop. */
final class StoppableMarker extends Marker {
    static final StoppableMarker NONE = new StoppableMarker(SeriesMarkers.NONE, 0);
    static final StoppableMarker DOT = new StoppableMarker(SeriesMarkers.CIRCLE, 1);
    static final StoppableMarker DIAMOND = new StoppableMarker(SeriesMarkers.DIAMOND, 2);

    private final Marker shape;
    private final int scale;

    private StoppableMarker(Marker shape, int scale) {
        this.shape = shape;
        this.scale = scale;
    }

    @Override
    public void paint(Graphics2D pen, double x, double y, int size) {
        StoppedException.throwIfInterrupted();
        shape.paint(pen, x, y, scale * size);
    }
}
