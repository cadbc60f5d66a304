package animalcule;

import animalcule.core.SavedFile;
import animalcule.media.Clip;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;

/** A GIF as Java's own decoder sees it. Delays are in hundredths of a second. */
public record DecodedGif(int frames, List<Integer> delays, BufferedImage last) {
    public static DecodedGif read(Clip clip) throws IOException {
        return read(clip.file());
    }

    public static DecodedGif read(SavedFile file) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.path().toFile())) {
            reader.setInput(in);
            int frames = reader.getNumImages(true);
            List<Integer> delays = new ArrayList<>();
            for (int i = 0; i < frames; i++) {
                IIOMetadataNode root =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                delays.add(Integer.valueOf(((IIOMetadataNode) root.getElementsByTagName("GraphicControlExtension")
                                .item(0))
                        .getAttribute("delayTime")));
            }
            return new DecodedGif(frames, delays, reader.read(frames - 1));
        }
    }
}
