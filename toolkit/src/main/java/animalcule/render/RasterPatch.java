package animalcule.render;

import animalcule.core.Axis;
import animalcule.core.Scene;
import animalcule.core.StoppedException;
import animalcule.core.Viewport;
import java.awt.image.BufferedImage;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * The part of a raster that a view shows, at no more than twice the view's resolution, and where it lies in the world.
 * It has a margin, so that it can be smoothed up to the view's edges.
 */
public record RasterPatch(BufferedImage image, double left, double top, double width, double height) {
    /** The cells that are sampled along one axis: {@code samples} for each of {@code pixels}. */
    @SuppressWarnings("ArrayRecordComponent") // Read in the hot loop.
    private record Span(int[] cells, int pixels, int samples, double from, double length) {
        static Span of(Axis axis, int cells, double center, double shown, double zoom, int mostSamples) {
            double cell = (double) axis.length() / cells;
            int merged = (int) Math.max(1, Math.min(cells, 1 / (zoom * cell)));
            int samples = Math.min(merged, mostSamples);
            double half = Math.min(shown, axis.isJoined() ? axis.length() : Double.MAX_VALUE) / 2;
            double low = axis.isJoined() ? center - half : Math.max(0, center - half);
            double high = axis.isJoined() ? center + half : Math.min(axis.length(), center + half);
            int first = (int) Math.floor(low / cell / merged) - 1;
            int pixels = (int) Math.ceil(high / cell / merged) + 1 - first;
            int[] sampled = IntStream.range(0, pixels * samples)
                    .map(i -> (first + i / samples) * merged + i % samples * merged / samples)
                    .map(i -> axis.isJoined() ? Math.floorMod(i, cells) : Math.max(0, Math.min(cells - 1, i)))
                    .toArray();
            return new Span(sampled, pixels, samples, (double) first * merged * cell, (double) pixels * merged * cell);
        }
    }

    /** A pixel is the mean of up to {@code mostSamples} cells each way, 16 at most. */
    public static RasterPatch of(Scene.Raster raster, Viewport view, int mostSamples) {
        Span across = Span.of(
                view.world().x(),
                raster.columns(),
                view.centerX(),
                view.width() / view.zoom(),
                view.zoom(),
                mostSamples);
        Span down = Span.of(
                view.world().y(), raster.rows(), view.centerY(), view.height() / view.zoom(), view.zoom(), mostSamples);
        BufferedImage image = new BufferedImage(across.pixels, down.pixels, BufferedImage.TYPE_INT_RGB);
        int[] pixels = Images.pixels(image);
        for (int row = 0; row < down.pixels; row++) {
            StoppedException.throwIfInterrupted();
            fillRow(raster.rgb(), across, down, row, pixels);
        }
        return new RasterPatch(image, across.from, down.from, across.length, down.length);
    }

    private static void fillRow(IntBinaryOperator colors, Span across, Span down, int row, int[] pixels) {
        int samples = across.samples * down.samples;
        for (int column = 0; column < across.pixels; column++) {
            int redBlue = 0;
            int green = 0;
            for (int j = row * down.samples; j < (row + 1) * down.samples; j++) {
                for (int i = column * across.samples; i < (column + 1) * across.samples; i++) {
                    int rgb = colors.applyAsInt(across.cells[i], down.cells[j]);
                    redBlue += rgb & 0xff00ff;
                    green += rgb >> 8 & 255;
                }
            }
            pixels[row * across.pixels + column] = samples == 1
                    ? redBlue | green << 8
                    : ((redBlue >>> 16) / samples) << 16 | (green / samples) << 8 | (redBlue & 0xffff) / samples;
        }
    }
}
