package animalcule.cli;

import animalcule.core.BadInputException;
import animalcule.core.Names;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import animalcule.experiment.Sweep;
import animalcule.experiment.SweepFile;
import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tech.tablesaw.api.Table;

@Command(
        name = "sweep",
        sortOptions = false,
        description = "Run a sweep, or one part of it, and print its table as CSV. Run it again to go on after a stop.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class SweepCommand implements Runnable {
    private static final Pattern SHARD = Pattern.compile("(\\d{1,9})/(\\d{1,9})");

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "The sweep's JSON document.")
    Path document;

    @Option(names = "--shard", paramLabel = "K/N", description = "Run only part K of N, with K from 1.")
    @Nullable
    String shard;

    @Option(
            names = "--results",
            paramLabel = "RESULTS.jsonl",
            description = "Where finished runs are kept. Default: NAME.jsonl beside FILE, or NAME.K-of-N.jsonl.")
    @Nullable
    Path results;

    @Option(names = "--threads", paramLabel = "N", description = "The most threads to use. Default: one for each core.")
    int threads = Simulation.allCores();

    @Mixin
    TableOutput output;

    @Override
    public void run() {
        Sweep<?> sweep = SweepFile.open(document).threads(threads);
        String name = MoreFiles.getNameWithoutExtension(document);
        if (shard != null) {
            Matcher parts = SHARD.matcher(shard.strip());
            if (!parts.matches()) {
                throw new BadInputException("--shard must be K/N, such as 3/20, not " + Names.quote(shard) + ".");
            }
            int part = Integer.parseInt(parts.group(1));
            int count = Integer.parseInt(parts.group(2));
            sweep = sweep.shard(part, count);
            name += "." + part + "-of-" + count;
        }
        output.requireWritable(SweepFile.inputs(document));
        Table table = sweep.results((results != null ? results : document.resolveSibling(name + ".jsonl")).toString())
                .run();
        StoppedException.throwIfInterrupted();
        output.write(table, command.commandLine());
    }
}
