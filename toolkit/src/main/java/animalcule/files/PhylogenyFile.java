package animalcule.files;

import animalcule.analysis.Phylogeny;
import animalcule.core.AtomicFile;
import animalcule.core.SavedFile;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Writes a phylogeny for other tools: as an ALife standard CSV, or as Newick. */
public final class PhylogenyFile {
    private PhylogenyFile() {}

    @CanIgnoreReturnValue
    public static SavedFile save(Phylogeny phylogeny, Path file) {
        return AtomicFile.format(file, "csv", "nwk", "newick").equals("csv")
                ? TableFile.save(phylogeny.table(), file)
                : AtomicFile.write(
                        file, out -> out.write((phylogeny.newick() + "\n").getBytes(StandardCharsets.UTF_8)));
    }
}
