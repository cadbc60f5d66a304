package animalcule.studies;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.pps.Patch;
import animalcule.pps.Stock;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.EnumSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NurseryTest {
    @Test
    void theRecipeGrowsTheShippedStructures(@TempDir Path folder) throws IOException {
        Nursery.growInto(folder);
        for (Stock stock : EnumSet.complementOf(EnumSet.of(Stock.NONE))) {
            try (InputStream shipped = Patch.class.getResourceAsStream(stock.fileName())) {
                assertThat(folder.resolve(stock.fileName())).hasBinaryContent(shipped.readAllBytes());
            }
            assertThat(Patch.of(stock).count()).isEqualTo(stock.size());
        }
    }
}
