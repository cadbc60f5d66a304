package animalcule.files;

import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.SavedFile;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary file on its way to the page. One that is too large to send is kept beside the notebook. */
public final class Draft implements AutoCloseable {
    /** More would bloat the notebook. */
    public static final long LARGEST_EMBEDDED = 20_000_000;

    private static final Path KEPT = Path.of("exports");

    private final Path folder = Files.createTempDirectory("animalcule-");
    private final String name;

    public Draft(String name) throws IOException {
        this.name = name;
    }

    public Path path() {
        return folder.resolve(name);
    }

    public boolean isSmall() throws IOException {
        return Files.size(path()) <= LARGEST_EMBEDDED;
    }

    /** A complaint about this file, with the name that the user knows it by. */
    public String reword(BadInputException refusal, String knownAs) {
        return String.valueOf(refusal.getMessage()).replace(path().toString(), knownAs);
    }

    /** Named by its bytes, so that making it again leaves no second copy. */
    public SavedFile keep() throws IOException {
        String digest = MoreFiles.asByteSource(path()).hash(Hashing.sha256()).toString();
        return AtomicFile.write(KEPT.resolve(digest.substring(0, 12) + "-" + name), out -> Files.copy(path(), out));
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path());
        Files.delete(folder);
    }
}
