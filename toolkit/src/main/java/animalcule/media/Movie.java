package animalcule.media;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A kind of animation file. Frames are compressed each on its own, so that all cores can share them. */
interface Movie {

    /** Compresses frames of RGB pixels. Each belongs to one thread. */
    interface Encoder {
        ByteBuffer encode(int[] pixels) throws IOException;
    }

    /** What a file must know before its first frame. */
    record Plan(int width, int height, long frames, double framesPerSecond) {}

    Encoder newEncoder();

    /** Writes the next frame. */
    void add(ByteBuffer frame) throws IOException;

    void finish() throws IOException;
}
