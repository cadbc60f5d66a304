package animalcule.render;

import animalcule.core.Look;
import animalcule.core.Memory;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import animalcule.core.StoppedException;
import animalcule.core.Torus;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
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
        paint(scene.under());
        DiscBrush.paint(scene.discs(), view, pixels);
        paint(scene.over());
        if (trails != null) {
            trails.blend(pixels, backdrop);
        }
        return image;
    }

    private void paint(List<Scene.Shape> shapes) {
        if (shapes.isEmpty()) {
            return;
        }
        double width = view.world().width() * view.zoom();
        double height = view.world().height() * view.zoom();
        Graphics2D pen = Images.pen(Images.withAlpha(image));
        pen.clip(new Rectangle2D.Double((view.width() - width) / 2, (view.height() - height) / 2, width, height));
        for (Scene.Shape shape : shapes) {
            StoppedException.throwIfInterrupted();
            pen.setColor(new Color(shape.argb(), true));
            // A shape that crosses an edge shows on both sides.
            for (int copy = 0; copy < 9; copy++) {
                paint(shape, path(shape.points(), (copy % 3 - 1) * width, (copy / 3 - 1) * height), pen);
            }
        }
        pen.dispose();
    }

    private static void paint(Scene.Shape shape, Path2D path, Graphics2D pen) {
        Rectangle bounds = path.getBounds();
        if (!pen.hitClip(bounds.x - 4, bounds.y - 4, bounds.width + 8, bounds.height + 8)) {
            return;
        }
        if (shape instanceof Scene.Line line) {
            pen.setStroke(new BasicStroke((float) line.pixels(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            pen.draw(path);
        } else {
            pen.fill(path);
        }
    }

    private Path2D path(List<Scene.Point> points, double shiftX, double shiftY) {
        Path2D path = new Path2D.Double(Path2D.WIND_NON_ZERO, points.size());
        for (Scene.Point point : points) {
            double column = view.column(point.x()) + shiftX;
            double row = view.row(point.y()) + shiftY;
            if (path.getCurrentPoint() == null) {
                path.moveTo(column, row);
            } else {
                path.lineTo(column, row);
            }
        }
        return path;
    }
}
