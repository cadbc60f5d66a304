package animalcule.cli;

import animalcule.experiment.ResultsFile;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "join", description = "Join the results of a sweep's parts, and print the whole table as CSV.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class JoinCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Parameters(arity = "1..*", paramLabel = "RESULTS.jsonl", description = "The parts' results files, in any order.")
    List<Path> parts;

    @Mixin
    TableOutput output;

    @Override
    public void run() {
        output.requireWritable(parts);
        output.write(ResultsFile.join(parts), command.commandLine());
    }
}
