package animalcule.arena;

import animalcule.core.Numbers;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Reads lines of UTF-8 up to a limit, and skips the blank ones. */
final class Lines {
    static final int LONGEST = 1 << 20;

    /** Any request that is not padded is shorter. */
    static final int USUAL = 1 << 16;

    /** A line over the limit, of which the rest is still unread. */
    static final class TooLongException extends IOException {
        private static final long serialVersionUID = 1;

        TooLongException(int limit) {
            super("A line may have up to " + Numbers.grouped(limit) + " bytes.");
        }
    }

    private final InputStream in;
    private final int limit;

    Lines(InputStream in, int limit) {
        this.in = new BufferedInputStream(in);
        this.limit = limit;
    }

    static byte[] of(JsonNode json) {
        return (json + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /** Empty at the end. */
    Optional<String> next() throws IOException {
        return next(() -> {});
    }

    /** {@code beforeLong} is run, and may wait, once a line grows past the usual. */
    Optional<String> next(Runnable beforeLong) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (true) {
            int next = in.read();
            if (next < 0 || next == '\n') {
                String text = line.toString(StandardCharsets.UTF_8);
                if (next < 0 || !text.isBlank()) {
                    return Optional.of(text).filter(found -> !found.isBlank());
                }
                line.reset();
            } else if (line.size() == limit) {
                throw new TooLongException(limit);
            } else {
                if (line.size() == USUAL) {
                    beforeLong.run();
                }
                line.write(next);
            }
        }
    }

    /** Waits for the next byte, and leaves it unread. */
    boolean hasEnded() throws IOException {
        in.mark(1);
        boolean ended = in.read() < 0;
        in.reset();
        return ended;
    }
}
