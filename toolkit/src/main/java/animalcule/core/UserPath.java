package animalcule.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** A file name as typed in a notebook, where no shell expands "~". */
public final class UserPath {
    private UserPath() {}

    public static Path of(String name) {
        try {
            return name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
        } catch (InvalidPathException failure) {
            throw new BadInputException(Names.quote(name) + " cannot be a file name: " + failure.getReason(), failure);
        }
    }

    /** Whether an output would replace an input, by any name. */
    public static boolean isSame(Path one, Path other) {
        try {
            return Files.exists(other) && Files.isSameFile(one, other);
        } catch (IOException failure) {
            throw BadInputException.cannot("read", one, failure);
        }
    }
}
