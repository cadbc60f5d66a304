package animalcule.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("kept.txt"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[200_000]);
                    throw new IOException("disk full");
                }))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("kept.txt", "disk full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("kept.txt");
    }

    @Test
    void foldersAreMadeAndLinksAreFollowed() throws IOException {
        Path file = folder.resolve("new folder/a.txt");
        AtomicFile.write(file, out -> out.write('a'));
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), file);
        assertThat(AtomicFile.write(link, out -> out.write('b')).bytes()).isEqualTo(1);
        assertThat(file).hasContent("b");
        assertThat(link).isSymbolicLink();
    }

    @Test
    void aFolderIsNotReplaced() {
        assertThatThrownBy(() -> AtomicFile.write(folder, out -> out.write('a')))
                .hasMessageContaining("is a folder");
    }
}
