package animalcule.cli;

import animalcule.studies.Scorecard;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "reproduce", description = "Rerun every published comparison at full size, and write the scorecard.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ReproduceCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "CHAPTER", description = "Rerun only these, such as pps, and keep the rest of the page.")
    List<String> chapters = List.of();

    @Option(
            names = "--out",
            paramLabel = "PAGE.md",
            defaultValue = "${sys:animalcule.root:-.}/docs/reproduction.md",
            description = "The page to write. Default: docs/reproduction.md.")
    Path page;

    @Option(
            names = "--results",
            paramLabel = "FOLDER",
            defaultValue = "${sys:animalcule.root:-.}/.lab/reproduction",
            description = "Where finished runs are kept, to go on from. Default: .lab/reproduction.")
    Path results;

    @Override
    public void run() {
        PrintWriter err = command.commandLine().getErr();
        err.println(Scorecard.write(page, results, chapters, err::println));
    }
}
