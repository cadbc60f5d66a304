package animalcule.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import animalcule.core.BadInputException;
import animalcule.core.Memory;
import animalcule.core.Numbers;
import animalcule.core.StoppedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens a user's file, so that whatever goes wrong is said of that file. */
public final class InputFile {
    public interface Reading<T> {
        T from(InputStream in) throws IOException;
    }

    private InputFile() {}

    public static <T> T read(Path file, Reading<T> reading) {
        try (InputStream in = Files.newInputStream(file)) {
            return reading.from(in);
        } catch (BadInputException refusal) {
            throw refusal.in(file);
        } catch (OutOfMemoryError failure) {
            throw Memory.ranOutReading(failure).in(file);
        } catch (IOException failure) {
            StoppedException.throwIfInterrupted();
            throw BadInputException.cannot("read", file, failure);
        }
    }

    /** All of a small text. {@code what} names it, as the subject of a sentence. */
    public static String text(InputStream in, int mostBytes, String what) throws IOException {
        byte[] bytes = in.readNBytes(mostBytes + 1);
        if (bytes.length > mostBytes) {
            throw new BadInputException(what + " may take up to " + Numbers.bytes(mostBytes) + ", and this is larger.");
        }
        return new String(bytes, UTF_8);
    }
}
