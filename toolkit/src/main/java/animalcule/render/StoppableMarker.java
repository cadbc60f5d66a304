package animalcule.render;

import animalcule.core.StoppedException;
import java.awt.Graphics2D;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** A dot, or nothing. XChart calls a series' marker at every point, the one place where a long painting can stop. */
final class StoppableMarker extends Marker {
    private final boolean visible;

    StoppableMarker(boolean visible) {
        this.visible = visible;
    }

    @Override
    public void paint(Graphics2D pen, double x, double y, int size) {
        StoppedException.throwIfInterrupted();
        if (visible) {
            SeriesMarkers.CIRCLE.paint(pen, x, y, size);
        }
    }
}
