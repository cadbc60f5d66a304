package animalcule.notebook.live;

import animalcule.core.Look;
import animalcule.core.Scene;
import animalcule.core.Torus;
import animalcule.core.Viewport;
import animalcule.render.Images;
import animalcule.render.RasterPatch;
import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A scene as it goes to the page: five bytes a disc. A coordinate is 16 bits, over twice the world, since shapes reach
 * past its edges. That is finer than a pixel at the highest zoom.
 *
 * @param buffers the discs' x and y, their places in the palette, the shapes' points, each shape's number of points and its place among the styles (an ARGB, and a width in pixels or 0 if it is filled), the discs' sizes if they differ, and the raster as JPEG if there is one
 */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer is allocated here.
record SceneBytes(Map<String, Object> description, List<byte[]> buffers) {
    /** No screen has the pixels for more, so of a larger crowd only every so many are sent. */
    static final int MOST_DISCS = 500_000;

    private static final int STEPS = 0xffff;
    private static final float JPEG_QUALITY = 0.88f;

    static SceneBytes of(Scene scene, Look look) {
        Scene.Discs discs = scene.discs();
        int stride = Math.max(1, (discs.rgb().length + MOST_DISCS - 1) / MOST_DISCS);
        int count = (discs.rgb().length + stride - 1) / stride;
        Int2IntLinkedOpenHashMap palette = new Int2IntLinkedOpenHashMap();
        ByteBuffer places = ByteBuffer.allocate(4 * count).order(ByteOrder.LITTLE_ENDIAN);
        int[] inks = new int[count];
        byte[] sizes = new byte[discs.sizes().length == 0 ? 0 : count];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = (byte) Math.round(255 * discs.sizes()[i * stride]);
        }
        for (int i = 0; i < count; i++) {
            put(places, scene.world(), discs.x()[i * stride], discs.y()[i * stride]);
            palette.putIfAbsent(discs.rgb()[i * stride], palette.size());
            inks[i] = palette.get(discs.rgb()[i * stride]);
        }
        List<Scene.Shape> shapes =
                Stream.concat(scene.under().stream(), scene.over().stream()).toList();
        int corners = shapes.stream().mapToInt(shape -> shape.points().size()).sum();
        ByteBuffer points = ByteBuffer.allocate(4 * corners).order(ByteOrder.LITTLE_ENDIAN);
        shapes.forEach(shape -> shape.points().forEach(point -> put(points, scene.world(), point.x(), point.y())));
        Map<List<Number>, Integer> styles = new LinkedHashMap<>();
        ByteBuffer outlines = ByteBuffer.allocate(8 * shapes.size()).order(ByteOrder.LITTLE_ENDIAN);
        for (Scene.Shape shape : shapes) {
            List<Number> style = List.of(shape.argb(), shape instanceof Scene.Line line ? line.pixels() : 0);
            outlines.putInt(shape.points().size()).putInt(styles.computeIfAbsent(style, added -> styles.size()));
        }
        Optional<RasterPatch> patch =
                scene.raster().map(raster -> RasterPatch.of(raster, Viewport.of(scene.world(), look), 1));
        return new SceneBytes(
                Map.of(
                        "joined",
                        scene.world().isJoined(),
                        "raster",
                        patch.map(part -> List.of(part.left(), part.top(), part.width(), part.height()))
                                .orElse(List.of()),
                        "width",
                        scene.world().width(),
                        "height",
                        scene.world().height(),
                        "diameter",
                        discs.diameter(),
                        "stride",
                        stride,
                        "palette",
                        palette.keySet().toIntArray(),
                        "styles",
                        List.copyOf(styles.keySet()),
                        "under",
                        scene.under().size(),
                        "legend",
                        scene.legend()),
                List.of(
                        places.array(),
                        indices(inks, palette.size()),
                        points.array(),
                        outlines.array(),
                        sizes,
                        patch.map(part -> Images.jpeg(part.image(), JPEG_QUALITY))
                                .orElse(new byte[0])));
    }

    /** One byte each, or four if there are more than 256 colors. */
    private static byte[] indices(int[] inks, int colors) {
        ByteBuffer bytes = ByteBuffer.allocate(colors > 256 ? 4 * inks.length : inks.length)
                .order(ByteOrder.LITTLE_ENDIAN);
        for (int ink : inks) {
            if (colors > 256) {
                bytes.putInt(ink);
            } else {
                bytes.put((byte) ink);
            }
        }
        return bytes.array();
    }

    private static void put(ByteBuffer bytes, Torus world, double x, double y) {
        bytes.putShort(coordinate(x / world.width())).putShort(coordinate(y / world.height()));
    }

    private static short coordinate(double share) {
        return (short) Math.max(0, Math.min(STEPS, (int) ((share + 0.5) / 2 * STEPS + 0.5)));
    }
}
