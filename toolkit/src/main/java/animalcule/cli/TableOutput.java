package animalcule.cli;

import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.UserPath;
import animalcule.files.TableFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import tech.tablesaw.api.Table;

/** Where a command's table goes. */
final class TableOutput {
    @Option(names = "--out", paramLabel = "TABLE.csv", description = "Save the table here. Default: standard output.")
    @Nullable
    Path file;

    void requireWritable(List<Path> inputs) {
        if (file != null) {
            for (Path input : inputs) {
                if (UserPath.isSame(input, file)) {
                    throw new BadInputException(file + " would overwrite an input.");
                }
            }
            AtomicFile.format(file, "csv");
            AtomicFile.requireWritable(file);
        }
    }

    void write(Table table, CommandLine line) {
        if (file == null) {
            TableFile.write(table, line.getOut());
        } else {
            TableFile.save(table, file);
        }
        line.getErr().println(table.name() + ".");
    }
}
