package animalcule.cli;

import animalcule.arena.Match;
import animalcule.files.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Play a match's log again, check its hash, and print that with the standings.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ReplayCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "LOG", description = "The file that --log wrote.")
    String log;

    @Override
    public void run() {
        Match match = Match.replay(log);
        command.commandLine().getErr().println(match.standings().printAll());
        command.commandLine()
                .getOut()
                .println(Json.MAPPER
                        .createObjectNode()
                        .put("tick", match.view().steps())
                        .put("hash", match.hash()));
    }
}
