package animalcule.render;

import animalcule.core.Look;
import animalcule.core.Memory;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import animalcule.core.StoppedException;
import animalcule.core.Torus;
import animalcule.core.Viewport;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints the scenes of one world, frame after frame, on one reused image. */
public final class Painter {
    /** The image, and the copies made on the way to a file. */
    private static final int BYTES_PER_PIXEL = 12;

    private static final int RASTER_SAMPLES = 3;

    /** More than half of any line's width, in pixels. */
    private static final int MARGIN = 8;

    /** A thinner line looks the same with square ends, and is drawn much faster. */
    private static final double THINNEST_ROUNDED = 2.5;

    private final Viewport view;
    private final int backdrop;
    private final BufferedImage image;
    private final @Nullable Trails trails;

    public Painter(Torus world, Look look) {
        this(Viewport.of(world, look), look);
    }

    Painter(Viewport view, Look look) {
        this.view = view;
        double keep = look.get(Look.TRAILS);
        Memory.require(
                (double) view.width() * view.height() * (BYTES_PER_PIXEL + (keep > 0 ? Trails.BYTES_PER_PIXEL : 0)),
                () -> "A picture of size " + view.width() + "x" + view.height());
        boolean transparent = look.get(Look.TRANSPARENT);
        backdrop = transparent ? 0 : Rgb.OPAQUE | look.background();
        image = new BufferedImage(
                view.width(),
                view.height(),
                transparent ? BufferedImage.TYPE_INT_ARGB_PRE : BufferedImage.TYPE_INT_RGB);
        trails = keep > 0 ? new Trails(view.width() * view.height(), keep) : null;
    }

    public int width() {
        return view.width();
    }

    public int height() {
        return view.height();
    }

    /** The next frame. It is valid until the next call. */
    @CanIgnoreReturnValue
    public BufferedImage paint(Scene scene) {
        int[] pixels = Images.pixels(image);
        Arrays.fill(pixels, trails == null ? backdrop : 0);
        scene.raster().ifPresent(this::paint);
        paint(scene.under());
        DiscBrush.paint(scene.discs(), view, pixels);
        paint(scene.over());
        if (trails != null) {
            trails.blend(pixels, backdrop);
        }
        return image;
    }

    private void paint(Scene.Raster raster) {
        RasterPatch patch = RasterPatch.of(raster, view, RASTER_SAMPLES);
        Graphics2D pen = worldPen();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.translate(view.column(patch.left()), view.row(patch.top()));
        pen.scale(
                patch.width() * view.zoom() / patch.image().getWidth(),
                patch.height() * view.zoom() / patch.image().getHeight());
        pen.drawImage(patch.image(), 0, 0, null);
        pen.dispose();
    }

    /** Clipped to where the world appears. */
    private Graphics2D worldPen() {
        double width = view.world().width() * view.zoom();
        double height = view.world().height() * view.zoom();
        boolean joined = view.world().isJoined();
        Graphics2D pen = Images.pen(Images.withAlpha(image));
        pen.clip(new Rectangle2D.Double(
                joined ? (view.width() - width) / 2 : view.column(0),
                joined ? (view.height() - height) / 2 : view.row(0),
                width,
                height));
        return pen;
    }

    private void paint(List<Scene.Shape> shapes) {
        if (shapes.isEmpty()) {
            return;
        }
        Graphics2D pen = worldPen();
        Rectangle2D shown = pen.getClipBounds().createIntersection(new Rectangle(view.width(), view.height()));
        for (Scene.Shape shape : shapes) {
            StoppedException.throwIfInterrupted();
            pen.setColor(new Color(shape.argb(), true));
            java.awt.Shape path = path(shape.points());
            Rectangle2D bounds = path.getBounds2D();
            // A shape that crosses an edge shows on both sides.
            for (int copy = 0; copy < 9; copy++) {
                double shiftX = (copy % 3 - 1) * view.world().width() * view.zoom();
                double shiftY = (copy / 3 - 1) * view.world().height() * view.zoom();
                if ((copy == 4 || view.world().isJoined())
                        && shown.intersects(
                                bounds.getX() + shiftX - MARGIN,
                                bounds.getY() + shiftY - MARGIN,
                                bounds.getWidth() + 2 * MARGIN,
                                bounds.getHeight() + 2 * MARGIN)) {
                    paint(
                            shape,
                            copy == 4
                                    ? path
                                    : AffineTransform.getTranslateInstance(shiftX, shiftY)
                                            .createTransformedShape(path),
                            pen);
                }
            }
        }
        pen.dispose();
    }

    private static void paint(Scene.Shape shape, java.awt.Shape path, Graphics2D pen) {
        if (shape instanceof Scene.Line line) {
            pen.setStroke(
                    line.pixels() < THINNEST_ROUNDED
                            ? new BasicStroke((float) line.pixels(), BasicStroke.CAP_SQUARE, BasicStroke.JOIN_BEVEL)
                            : new BasicStroke((float) line.pixels(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            pen.draw(path);
        } else {
            pen.fill(path);
        }
    }

    private java.awt.Shape path(List<Scene.Point> points) {
        if (points.size() == 2) {
            // Java2D has a quicker way for this class.
            return new Line2D.Double(
                    view.column(points.get(0).x()),
                    view.row(points.get(0).y()),
                    view.column(points.get(1).x()),
                    view.row(points.get(1).y()));
        }
        Path2D path = new Path2D.Double(Path2D.WIND_NON_ZERO, points.size());
        for (Scene.Point point : points) {
            double column = view.column(point.x());
            double row = view.row(point.y());
            if (path.getCurrentPoint() == null) {
                path.moveTo(column, row);
            } else {
                path.lineTo(column, row);
            }
        }
        return path;
    }
}
