package animalcule.media;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A looping GIF. ImageIO compresses each frame as a file of its own, whose image is then spliced into this one. */
final class Gif implements Movie {
    /** The signature, the screen's description and 256 colors. */
    private static final int HEADER_BYTES = 6 + 7 + 3 * 256;

    private static final byte EXTENSION = 0x21;
    private static final int TIMING_BYTES = 8;
    private static final byte[] LOOP_FOREVER =
            "!\377\013NETSCAPE2.0\003\001\0\0\0".getBytes(StandardCharsets.ISO_8859_1);
    private static final byte TRAILER = 0x3b;

    private final OutputStream out;
    private final Plan plan;
    private final GifClock clock;
    private final int background;
    private final List<Integer> inks;
    private boolean begun;

    Gif(OutputStream out, Plan plan, int background, List<Integer> inks) {
        this.out = out;
        this.plan = plan;
        this.background = background;
        this.inks = inks;
        clock = new GifClock(plan.framesPerSecond(), plan.frames());
    }

    @Override
    public Encoder newEncoder() {
        GifPalette palette = new GifPalette(background, inks);
        BufferedImage indexed =
                new BufferedImage(plan.width(), plan.height(), BufferedImage.TYPE_BYTE_INDEXED, palette.colorModel());
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        ImageWriteParam whole = writer.getDefaultWriteParam();
        whole.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        return pixels -> {
            palette.index(pixels, ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData());
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
                writer.setOutput(stream);
                writer.write(null, new IIOImage(indexed, null, null), whole);
            }
            return ByteBuffer.wrap(bytes.toByteArray());
        };
    }

    @Override
    public void add(ByteBuffer frame) throws IOException {
        byte[] file = new byte[frame.remaining()];
        frame.get(file);
        if (!begun) {
            out.write(file, 0, HEADER_BYTES);
            out.write(LOOP_FOREVER);
            begun = true;
        }
        int hundredths = clock.next();
        if (hundredths > 0) {
            out.write(new byte[] {EXTENSION, (byte) 0xf9, 4, 0, (byte) hundredths, (byte) (hundredths >> 8), 0, 0});
            int image = HEADER_BYTES + (file[HEADER_BYTES] == EXTENSION ? TIMING_BYTES : 0);
            out.write(file, image, file.length - 1 - image);
        }
    }

    @Override
    public void finish() throws IOException {
        out.write(TRAILER);
    }
}
