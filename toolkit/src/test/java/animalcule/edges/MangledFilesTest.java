package animalcule.edges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import animalcule.core.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MangledFilesTest {
    /** For a deeper search, run with -Danimalcule.manglings=5000. */
    private static final int TRIES = Integer.getInteger("animalcule.manglings", 40);

    @ParameterizedTest
    @MethodSource("animalcule.edges.Readers#all")
    @Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aMangledFileWorksOrIsRefusedInOneLine(Readers.Case reader, @TempDir Path folder) throws IOException {
        Path file = folder.resolve(reader.file());
        reader.writeValid().accept(file);
        byte[] valid = Files.readAllBytes(file);
        reader.use().accept(file);

        Mangler mangler = new Mangler(reader.file().hashCode());
        Map<String, String> faults = new TreeMap<>();
        int refused = 0;
        for (int i = 0; i < TRIES; i++) {
            byte[] mangled = mangler.mangle(valid);
            Files.write(file, mangled);
            Throwable thrown = catchThrowable(() -> reader.use().accept(file));
            if (thrown instanceof BadInputException
                    && String.valueOf(thrown.getMessage()).lines().count() == 1) {
                refused++;
            } else if (thrown != null) {
                faults.putIfAbsent(place(thrown), thrown + " from " + damage(valid, mangled));
            }
        }
        assertThat(faults).isEmpty();
        assertThat(refused).isPositive();
    }

    private static String place(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .map(String::valueOf)
                .filter(frame -> frame.startsWith("animalcule"))
                .findFirst()
                .orElse("");
    }

    private static String damage(byte[] valid, byte[] mangled) {
        int at = Arrays.mismatch(valid, mangled);
        return new String(
                Arrays.copyOfRange(mangled, Math.max(0, at - 30), Math.min(mangled.length, at + 30)),
                StandardCharsets.UTF_8);
    }
}
