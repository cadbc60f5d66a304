package animalcule.studies;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.files.TableFile;
import animalcule.pps.Patch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StockCellTest {
    @Test
    void theRecipeGrowsTheShippedCell(@TempDir Path folder) throws IOException {
        Path grown =
                TableFile.save(StockCell.grow(), folder.resolve("cell.csv")).path();
        try (InputStream shipped = Patch.class.getResourceAsStream("cell.csv")) {
            assertThat(grown).hasBinaryContent(shipped.readAllBytes());
        }
    }
}
