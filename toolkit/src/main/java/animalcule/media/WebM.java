package animalcule.media;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Longs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import org.jcodec.codecs.vpx.VP8Encoder;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Picture;
import org.jcodec.containers.mkv.MKVType;
import org.jcodec.containers.mkv.util.EbmlUtil;

/** VP8 in WebM. JCodec's own muxer keeps all frames in memory, and browsers refuse its files, so the container is written here. */
final class WebM implements Movie {
    private static final int QUANTIZER = 14;
    private static final int MOST_BYTES_PER_BLOCK = 1024;

    /** Where a key frame gives its width and height. */
    private static final int SIZE_OFFSET = 6;

    // The elements that are newer than JCodec's list.
    private static final int COLOUR = 0x55b0;
    private static final int MATRIX = 0x55b1;
    private static final int RANGE = 0x55b9;
    private static final int TRANSFER = 0x55ba;
    private static final int PRIMARIES = 0x55bb;

    private final FileChannel file;
    private final Plan plan;
    private final ByteArrayOutputStream cues = new ByteArrayOutputStream();

    /** Where the segment's contents begin. Positions in the index count from here. */
    private final long origin;

    private long frames;
    private long nextCue;

    WebM(FileChannel file, Plan plan) throws IOException {
        this.file = file;
        this.plan = plan;
        write(header(0, 0));
        origin = file.position() - description(0).length;
    }

    @Override
    public Encoder newEncoder() {
        Picture picture =
                Picture.create(Yuv.inWholeBlocks(plan.width()), Yuv.inWholeBlocks(plan.height()), ColorSpace.YUV420J);
        int blocks = picture.getWidth() / Yuv.BLOCK * (picture.getHeight() / Yuv.BLOCK);
        ByteBuffer buffer = ByteBuffer.allocate((blocks + 4) * MOST_BYTES_PER_BLOCK);
        VP8Encoder encoder = VP8Encoder.createVP8Encoder(QUANTIZER);
        // JCodec sizes its buffer by the height squared, too small for a wide frame, but keeps a larger one from an
        // earlier frame.
        encoder.encodeFrame(
                Picture.create(Yuv.BLOCK, Yuv.BLOCK * (int) (Math.sqrt(blocks) + 1), ColorSpace.YUV420J), buffer);
        return pixels -> {
            Yuv.fill(pixels, plan.width(), plan.height(), picture);
            ByteBuffer frame = encoder.encodeFrame(picture, buffer).getData().order(ByteOrder.LITTLE_ENDIAN);
            // The true size has the same blocks as the padded one.
            return frame.putShort(SIZE_OFFSET, (short) plan.width()).putShort(SIZE_OFFSET + 2, (short) plan.height());
        };
    }

    /** Each frame is a cluster of its own, and one a second goes in the index. */
    @Override
    public void add(ByteBuffer frame) throws IOException {
        long millis = Math.round(frames++ * 1000 / plan.framesPerSecond());
        if (millis >= nextCue) {
            nextCue = millis + 1000;
            cues.writeBytes(element(
                    MKVType.CuePoint.id,
                    number(MKVType.CueTime.id, millis),
                    element(
                            MKVType.CueTrackPositions.id,
                            number(MKVType.CueTrack.id, 1),
                            number(MKVType.CueClusterPosition.id, file.position() - origin))));
        }
        byte[] keyFrameOfTrackOne = {(byte) 0x81, 0, 0, (byte) 0x80};
        byte[] bytes = new byte[frame.remaining()];
        frame.get(bytes);
        write(element(
                MKVType.Cluster.id,
                number(MKVType.Timecode.id, millis),
                element(MKVType.SimpleBlock.id, keyFrameOfTrackOne, bytes)));
    }

    @Override
    public void finish() throws IOException {
        long index = file.position() - origin;
        write(element(MKVType.Cues.id, cues.toByteArray()));
        long length = file.position() - origin;
        file.position(0);
        write(header(length, index));
    }

    /** The same number of bytes for any values, so that it can be written again at the end. */
    private byte[] header(long segmentLength, long index) {
        return Bytes.concat(
                element(
                        MKVType.EBML.id,
                        text(MKVType.DocType.id, "webm"),
                        number(MKVType.DocTypeVersion.id, 4),
                        number(MKVType.DocTypeReadVersion.id, 2)),
                MKVType.Segment.id,
                EbmlUtil.ebmlEncodeLen(segmentLength, Long.BYTES),
                description(index));
    }

    private byte[] description(long index) {
        byte[] colors = element(
                id(COLOUR),
                number(id(MATRIX), Yuv.MATRIX),
                number(id(RANGE), 1),
                number(id(TRANSFER), Yuv.TRANSFER),
                number(id(PRIMARIES), Yuv.PRIMARIES));
        return Bytes.concat(
                element(
                        MKVType.SeekHead.id,
                        element(
                                MKVType.Seek.id,
                                element(MKVType.SeekID.id, MKVType.Cues.id),
                                number(MKVType.SeekPosition.id, index))),
                element(
                        MKVType.Info.id,
                        number(MKVType.TimecodeScale.id, 1_000_000),
                        number(
                                MKVType.Duration.id,
                                Double.doubleToLongBits(plan.frames() * 1000 / plan.framesPerSecond())),
                        text(MKVType.MuxingApp.id, "Animalcule"),
                        text(MKVType.WritingApp.id, "Animalcule")),
                element(
                        MKVType.Tracks.id,
                        element(
                                MKVType.TrackEntry.id,
                                number(MKVType.TrackNumber.id, 1),
                                number(MKVType.TrackUID.id, 1),
                                number(MKVType.TrackType.id, 1),
                                number(MKVType.DefaultDuration.id, Math.round(1e9 / plan.framesPerSecond())),
                                text(MKVType.CodecID.id, "V_VP8"),
                                element(
                                        MKVType.Video.id,
                                        number(MKVType.PixelWidth.id, plan.width()),
                                        number(MKVType.PixelHeight.id, plan.height()),
                                        colors))));
    }

    private void write(byte[] bytes) throws IOException {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
            file.write(buffer);
        }
    }

    private static byte[] id(int code) {
        return new byte[] {(byte) (code >> 8), (byte) code};
    }

    private static byte[] number(byte[] id, long value) {
        return element(id, Longs.toByteArray(value));
    }

    private static byte[] text(byte[] id, String value) {
        return element(id, value.getBytes(StandardCharsets.US_ASCII));
    }

    private static byte[] element(byte[] id, byte[]... children) {
        byte[] contents = Bytes.concat(children);
        // One more byte where the length is all ones, which would mean "unknown".
        return Bytes.concat(
                id, EbmlUtil.ebmlEncodeLen(contents.length, EbmlUtil.ebmlLength(contents.length + 1L)), contents);
    }
}
