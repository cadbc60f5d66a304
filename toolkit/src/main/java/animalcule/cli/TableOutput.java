package animalcule.cli;

import animalcule.core.AtomicFile;
import animalcule.files.TableFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import tech.tablesaw.api.Table;

/** Where a command's table goes. */
final class TableOutput {
    @Option(names = "--out", paramLabel = "TABLE.csv", description = "Save the table here. Default: standard output.")
    @Nullable
    Path file;

    void requireWritable() {
        if (file != null) {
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
