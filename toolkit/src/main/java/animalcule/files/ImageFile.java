package animalcule.files;

import animalcule.core.BadInputException;
import animalcule.core.Memory;
import animalcule.core.Numbers;
import animalcule.core.StoppedException;
import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a user's image as levels of gray. */
public final class ImageFile {
    public static final int MOST_PIXELS = 100_000_000;

    private static final Set<String> ENDINGS = Set.of("png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff");

    /** The decoded image, at up to 16 bits for each of four channels. */
    private static final int BYTES_PER_PIXEL = 8;

    private final BufferedImage image;

    private ImageFile(BufferedImage image) {
        this.image = image;
    }

    public static boolean isImage(Path file) {
        return ENDINGS.contains(Ascii.toLowerCase(MoreFiles.getFileExtension(file)));
    }

    public static ImageFile read(Path file) {
        return InputFile.read(file, in -> {
            try (ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
                Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
                if (!readers.hasNext()) {
                    throw new BadInputException("This is not a PNG, JPEG, GIF, BMP or TIFF image.");
                }
                return decode(readers.next(), stream);
            }
        });
    }

    private static ImageFile decode(ImageReader reader, ImageInputStream stream) {
        List<String> warnings = new ArrayList<>();
        try {
            reader.setInput(stream, true, true);
            long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
            if (pixels > MOST_PIXELS) {
                throw new BadInputException("An image may have up to " + Numbers.grouped(MOST_PIXELS)
                        + " pixels, and this has " + Numbers.grouped(pixels) + ".");
            }
            Memory.require((double) BYTES_PER_PIXEL * pixels, () -> "Reading this image");
            // The JPEG reader only warns of a file that is cut short, and fills the rest with gray.
            reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
            BufferedImage image = reader.read(0);
            if (warnings.stream().anyMatch(warning -> warning.startsWith("Truncated"))) {
                throw new BadInputException("The image is cut short.");
            }
            return new ImageFile(image);
        } catch (BadInputException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException failure) {
            StoppedException.throwIfInterrupted();
            throw new BadInputException("The image is damaged or cut short: " + failure.getMessage(), failure);
        } finally {
            reader.dispose();
        }
    }

    public int width() {
        return image.getWidth();
    }

    public int height() {
        return image.getHeight();
    }

    /** From 0 for black to 1 for white, over paper of that lightness where the image is see-through. */
    public double lightness(int column, int row, double paper) {
        int argb = image.getRGB(column, row);
        double opacity = (argb >>> 24) / 255.0;
        // Java takes gray images for linear light, and getRGB would turn their 128 into 188.
        double level = image.getColorModel().getNumColorComponents() == 1
                ? image.getRaster().getSample(column, row, 0)
                        / (double) ((1L << image.getColorModel().getComponentSize(0)) - 1)
                : (299 * (argb >> 16 & 255) + 587 * (argb >> 8 & 255) + 114 * (argb & 255)) / 255_000.0;
        return paper + opacity * (level - paper);
    }
}
