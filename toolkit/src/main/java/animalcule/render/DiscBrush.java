package animalcule.render;

import animalcule.core.Rgb;
import animalcule.core.Scene;
import animalcule.core.StoppedException;
import animalcule.core.Viewport;
import java.util.Arrays;

/** Paints smooth discs straight into premultiplied pixels. */
final class DiscBrush {
    /** Smaller discs would flicker between pixels, so they are drawn this large, and fainter. */
    private static final double LEAST_RADIUS = 0.6;

    private static final double LEAST_STRENGTH = 0.35;

    /** Few levels of coverage look as smooth as many, and make much smaller files. */
    private static final int LEVELS = 8;

    /** In a smaller disc, finding the solid middle of a row takes longer than painting it. */
    private static final double LEAST_FILLED_RADIUS = 6;

    private DiscBrush() {}

    static void paint(Scene.Discs discs, Viewport view, int[] pixels) {
        double fullRadius = discs.diameter() * view.zoom() / 2;
        for (int i = 0; i < discs.rgb().length; i++) {
            double trueRadius = discs.sizes().length == 0 ? fullRadius : fullRadius * discs.sizes()[i];
            double radius = Math.max(LEAST_RADIUS, trueRadius);
            int strength = (int) (256 * Math.max(LEAST_STRENGTH, trueRadius / radius));
            if (radius > 50 || i % 1024 == 0) {
                StoppedException.throwIfInterrupted();
            }
            double column = view.wrappedColumn(discs.x()[i]);
            double row = view.wrappedRow(discs.y()[i]);
            paintOne(column, row, radius, Rgb.OPAQUE | discs.rgb()[i], strength, view, pixels);
        }
    }

    private static void paintOne(
            double centerX, double centerY, double radius, int argb, int strength, Viewport view, int[] pixels) {
        int left = (int) Math.max(0, centerX - radius);
        int right = (int) Math.min(view.width() - 1, centerX + radius);
        int bottom = (int) Math.min(view.height() - 1, centerY + radius);
        for (int row = (int) Math.max(0, centerY - radius); row <= bottom && left <= right; row++) {
            float dy = (float) (row + 0.5 - centerY);
            int solid = radius > LEAST_FILLED_RADIUS ? solidHalfWidth(radius, dy) : 0;
            int solidFrom = Math.max(left, (int) centerX - solid + 1);
            int solidTo = Math.min(right, (int) centerX + solid);
            for (int column = left; column <= right; column++) {
                if (column == solidFrom && solidFrom < solidTo) {
                    Arrays.fill(pixels, row * view.width() + column, row * view.width() + solidTo, argb);
                    column = solidTo;
                }

                float dx = (float) (column + 0.5 - centerX);
                int level = (int) (LEVELS * ((float) radius + 0.5f - (float) Math.sqrt(dx * dx + dy * dy)) + 0.5f);
                int cover = Math.max(0, Math.min(LEVELS, level)) * strength / LEVELS;
                int at = row * view.width() + column;
                pixels[at] = blend(pixels[at], argb, cover);
            }
        }
    }

    /** So many pixels to either side of the center are covered whole, in a row that far from it. */
    private static int solidHalfWidth(double radius, float dy) {
        return (int) Math.sqrt(Math.max(0, (radius - 1) * (radius - 1) - dy * dy)) - 1;
    }

    /** {@code cover} 256ths of the way from one pixel to the other, two channels at a time. */
    private static int blend(int under, int over, int cover) {
        int redBlue = ((over & 0xff00ff) * cover + (under & 0xff00ff) * (256 - cover)) >>> 8;
        int alphaGreen = (over >>> 8 & 0xff00ff) * cover + (under >>> 8 & 0xff00ff) * (256 - cover);
        return (redBlue & 0xff00ff) | (alphaGreen & 0xff00ff00);
    }
}
