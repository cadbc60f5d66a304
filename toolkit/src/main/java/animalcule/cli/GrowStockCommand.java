package animalcule.cli;

import animalcule.studies.Nursery;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "grow-stock", description = "Grow the stock cells and spores again, from their recorded seed.")
@SuppressWarnings("NullAway.Init") // Picocli fills the field.
final class GrowStockCommand implements Runnable {
    @Parameters(paramLabel = "FOLDER", description = "Where to save a table of particles for each.")
    Path folder;

    @Override
    public void run() {
        Nursery.growInto(folder);
    }
}
