package animalcule.render;

import animalcule.core.AtomicFile;
import animalcule.core.SavedFile;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Small things done to images. */
public final class Images {
    private static final ColorModel PREMULTIPLIED =
            new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE).getColorModel();

    private Images() {}

    /** The very array behind an image that has one int to a pixel. */
    public static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    public static void writePng(BufferedImage image, OutputStream out) throws IOException {
        // PNG holds straight alpha, and the JDK's writer does not convert.
        BufferedImage straight = image.isAlphaPremultiplied() ? scaled(image, 1) : image;
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(straight, "png", stream);
        }
    }

    public static byte[] jpeg(BufferedImage image, float quality) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        options.setCompressionQuality(quality);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(stream);
            writer.write(null, new IIOImage(image, null, null), options);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    public static SavedFile savePng(BufferedImage image, Path file) {
        AtomicFile.format(file, "png");
        return AtomicFile.write(file, out -> writePng(image, out));
    }

    /** A copy at another scale, with straight alpha. */
    static BufferedImage scaled(BufferedImage image, double scale) {
        int width = (int) Math.max(1, Math.rint(image.getWidth() * scale));
        int height = (int) Math.max(1, Math.rint(image.getHeight() * scale));
        int type = image.getColorModel().hasAlpha() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
        BufferedImage copy = new BufferedImage(width, height, type);
        Graphics2D pen = pen(copy);
        pen.drawImage(
                scale == 1 ? image : image.getScaledInstance(width, height, Image.SCALE_AREA_AVERAGING), 0, 0, null);
        pen.dispose();
        return copy;
    }

    /** The same pixels, with their top byte taken as premultiplied alpha. */
    static BufferedImage withAlpha(BufferedImage image) {
        return new BufferedImage(
                PREMULTIPLIED,
                Raster.createWritableRaster(
                        PREMULTIPLIED.createCompatibleSampleModel(image.getWidth(), image.getHeight()),
                        image.getRaster().getDataBuffer(),
                        null),
                true,
                null);
    }

    static Graphics2D pen(BufferedImage image) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return pen;
    }
}
