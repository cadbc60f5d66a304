package animalcule.core;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A value or file that cannot be used. The message is one line and says it all, since notebooks drop the cause. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(oneLine(message));
    }

    public BadInputException(String message, Throwable cause) {
        super(oneLine(message), cause);
    }

    /** A message may repeat a key or a name from a damaged file. */
    private static String oneLine(String message) {
        return CharMatcher.javaIsoControl().replaceFrom(message, ' ');
    }

    /** The same complaint, said of a file, unless it names that file already. */
    public BadInputException in(Path file) {
        String message = String.valueOf(getMessage());
        return message.startsWith(file + ": ")
                        || (message.contains(" " + file + ": ") && getCause() instanceof IOException)
                ? this
                : new BadInputException(file + ": " + getMessage(), this);
    }

    /** Turns a failure to {@code verb} a file into a sentence. */
    public static BadInputException cannot(String verb, Path file, IOException failure) {
        String reason = failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            reason = "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            reason = "permission denied";
        } else if (failure instanceof FileSystemException named && named.getReason() != null) {
            reason = named.getReason();
        }
        return new BadInputException("Cannot " + verb + " " + file + ": " + reason, failure);
    }
}
