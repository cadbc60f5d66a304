package animalcule.notebook;

import animalcule.render.Images;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;

/** An image as a notebook holds it. {@code type} is its media type. */
record Encoded(String type, String base64) {
    private static final float JPEG_QUALITY = 0.75f;

    /** Smooth shades go as JPEG, at a tenth of the size. A saved file is always lossless. */
    static Encoded of(BufferedImage image, boolean shaded) throws IOException {
        if (shaded && !image.getColorModel().hasAlpha()) {
            return new Encoded("image/jpeg", Base64.getEncoder().encodeToString(Images.jpeg(image, JPEG_QUALITY)));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Images.writePng(image, bytes);
        return new Encoded("image/png", Base64.getEncoder().encodeToString(bytes.toByteArray()));
    }
}
