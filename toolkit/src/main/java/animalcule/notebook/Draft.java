package animalcule.notebook;

import animalcule.core.AtomicFile;
import animalcule.core.SavedFile;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary file on its way to the page. One that is too large to send is kept beside the notebook. */
final class Draft implements AutoCloseable {
    /** More would bloat the notebook. */
    static final long LARGEST_EMBEDDED = 20_000_000;

    private static final Path KEPT = Path.of("exports");

    private final Path folder = Files.createTempDirectory("animalcule-");
    private final String name;

    Draft(String name) throws IOException {
        this.name = name;
    }

    Path path() {
        return folder.resolve(name);
    }

    boolean isSmall() throws IOException {
        return Files.size(path()) <= LARGEST_EMBEDDED;
    }

    /** Named by its bytes, so that making it again leaves no second copy. */
    SavedFile keep() throws IOException {
        String digest = MoreFiles.asByteSource(path()).hash(Hashing.sha256()).toString();
        return AtomicFile.write(KEPT.resolve(digest.substring(0, 12) + "-" + name), out -> Files.copy(path(), out));
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path());
        Files.delete(folder);
    }
}
