package animalcule.media;

import animalcule.render.Images;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a looping GIF through ImageIO, and holds one frame at a time. */
final class GifWriter implements AutoCloseable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private final GifPalette palette;
    private @Nullable BufferedImage indexed;

    GifWriter(OutputStream out, GifPalette palette) throws IOException {
        this.palette = palette;
        stream = new MemoryCacheImageOutputStream(out);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    void write(BufferedImage frame, int hundredths) throws IOException {
        boolean first = indexed == null;
        if (indexed == null) {
            indexed = new BufferedImage(
                    frame.getWidth(), frame.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, palette.colorModel());
        }
        palette.index(
                Images.pixels(frame), ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData());
        ImageWriteParam whole = writer.getDefaultWriteParam();
        whole.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(indexed), whole);
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        root.appendChild(timing(hundredths));
        if (first) {
            root.appendChild(loopForever());
        }
        metadata.mergeTree(FORMAT, root);
        writer.writeToSequence(new IIOImage(indexed, null, metadata), whole);
        stream.flushBefore(stream.getStreamPosition());
    }

    private static IIOMetadataNode timing(int hundredths) {
        IIOMetadataNode control = new IIOMetadataNode("GraphicControlExtension");
        control.setAttribute("disposalMethod", "none");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", Integer.toString(hundredths));
        return control;
    }

    private static IIOMetadataNode loopForever() {
        IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
        loop.setAttribute("applicationID", "NETSCAPE");
        loop.setAttribute("authenticationCode", "2.0");
        loop.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
        extensions.appendChild(loop);
        return extensions;
    }

    @Override
    public void close() throws IOException {
        try (stream) {
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }
}
