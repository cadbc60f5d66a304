package animalcule.cli;

import animalcule.files.TableFile;
import animalcule.studies.StockCell;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "grow-cell", description = "Grow the stock cell of 41 particles again, from its recorded seed.")
@SuppressWarnings("NullAway.Init") // Picocli fills the field.
final class GrowCellCommand implements Runnable {
    @Parameters(paramLabel = "OUT.csv", description = "Where to save its particles.")
    Path file;

    @Override
    public void run() {
        TableFile.save(StockCell.grow(), file);
    }
}
