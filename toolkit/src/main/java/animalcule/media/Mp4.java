package animalcule.media;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.encode.RateControl;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.io.FileChannelWrapper;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Rect;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.boxes.MediaHeaderBox;
import org.jcodec.containers.mp4.boxes.MovieBox;
import org.jcodec.containers.mp4.boxes.MovieHeaderBox;
import org.jcodec.containers.mp4.boxes.TrackHeaderBox;
import org.jcodec.containers.mp4.boxes.TrakBox;
import org.jcodec.containers.mp4.muxer.MP4Muxer;

/** H.264 in MP4. The format has no odd sizes, so an odd side gains a pixel. Every frame is a key frame: JCodec cannot skip
 * a block, so its predicted frames of particles are no smaller. */
final class Mp4 implements Movie {
    /** JCodec rounds a block's mean coarsely. Any higher, and a plain background is blotched and tinted. */
    private static final int QUANTIZER = 15;

    /** JCodec allows a frame one byte for each pixel of its picture, which noise exceeds: so the picture is made taller, and cropped. */
    private static final int HEADROOM = 3;

    /** A frame lasts this many ticks. */
    private static final int TICKS = 1000;

    private final Plan plan;
    private final Size size;
    private final int ticksPerSecond;
    private final MP4Muxer muxer;
    private final MuxerTrack track;
    private long frames;

    Mp4(FileChannel file, Plan plan) throws IOException {
        this.plan = plan;
        size = new Size(plan.width() + plan.width() % 2, plan.height() + plan.height() % 2);
        ticksPerSecond = (int) Math.round(plan.framesPerSecond() * TICKS);
        muxer = MP4Muxer.createMP4MuxerToChannel(new FileChannelWrapper(file));
        track = muxer.addVideoTrack(Codec.H264, VideoCodecMeta.createSimpleVideoCodecMeta(size, ColorSpace.YUV420));
    }

    @Override
    public Encoder newEncoder() {
        Picture picture = Picture.createCropped(
                Yuv.inWholeBlocks(plan.width()),
                HEADROOM * Yuv.inWholeBlocks(plan.height()),
                ColorSpace.YUV420J,
                new Rect(0, 0, size.getWidth(), size.getHeight()));
        ByteBuffer buffer = ByteBuffer.allocate(picture.getWidth() * picture.getHeight() + 1024);
        H264Encoder encoder = new TaggingEncoder();
        return pixels -> {
            Yuv.fill(pixels, plan.width(), plan.height(), picture);
            return encoder.encodeIDRFrame(picture, buffer);
        };
    }

    @Override
    public void add(ByteBuffer frame) throws IOException {
        track.addFrame(
                Packet.createPacket(frame, frames * TICKS, ticksPerSecond, TICKS, frames, Packet.FrameType.KEY, null));
        frames++;
    }

    /** The dates are left out, so that one run always gives the same file. */
    @Override
    public void finish() throws IOException {
        MovieBox movie = muxer.finalizeHeader();
        TrakBox video = movie.getVideoTrack();
        int[] matrix = video.getTrackHeader().getMatrix();
        long duration = frames * TICKS;
        movie.replaceBox(MovieHeaderBox.createMovieHeaderBox(ticksPerSecond, duration, 1, 1, 0, 0, matrix, 2));
        TrackHeaderBox header = TrackHeaderBox.createTrackHeaderBox(
                1, duration, size.getWidth(), size.getHeight(), 0, 0, 0, (short) 0, 0, matrix);
        header.setFlags(video.getTrackHeader().getFlags());
        video.replaceBox(header);
        video.getMdia().replaceBox(MediaHeaderBox.createMediaHeaderBox(ticksPerSecond, duration, 0, 0, 0, 0));
        muxer.storeHeader(movie);
    }

    /** Says in the stream which colors it holds, or players would guess from its size. */
    private static final class TaggingEncoder extends H264Encoder {
        private static final int BLOCKS_IN_LEVEL_4 = 8192;

        TaggingEncoder() {
            super(new SteadyQuality());
        }

        @Override
        public SeqParameterSet initSPS(Size size) {
            SeqParameterSet parameters = super.initSPS(size);
            VUIParameters colors = new VUIParameters();
            colors.videoSignalTypePresentFlag = true;
            colors.videoFormat = 5; // Unspecified.
            colors.colourDescriptionPresentFlag = true;
            colors.colourPrimaries = Yuv.PRIMARIES;
            colors.transferCharacteristics = Yuv.TRANSFER;
            colors.matrixCoefficients = Yuv.MATRIX;
            parameters.vuiParams = colors;
            if ((parameters.picWidthInMbsMinus1 + 1) * (parameters.picHeightInMapUnitsMinus1 + 1) > BLOCKS_IN_LEVEL_4) {
                parameters.levelIdc = 52;
            }
            return parameters;
        }
    }

    private static final class SteadyQuality implements RateControl {
        @Override
        public int startPicture(Size size, int mostBytes, SliceType type) {
            return QUANTIZER;
        }

        @Override
        public int initialQpDelta() {
            return 0;
        }

        @Override
        public int accept(int bits) {
            return 0;
        }
    }
}
