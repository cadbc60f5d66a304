package animalcule.core;

import java.nio.file.Path;

/** A file that has been written whole. A notebook shows it as a link. */
public record SavedFile(Path path, long bytes) {

    @Override
    public String toString() {
        return "Saved " + path + " (" + Numbers.bytes((double) bytes) + ")";
    }
}
