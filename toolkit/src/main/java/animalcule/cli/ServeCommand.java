package animalcule.cli;

import animalcule.arena.Arena;
import animalcule.arena.Match;
import animalcule.core.BadInputException;
import animalcule.core.Model;
import animalcule.core.Names;
import animalcule.core.Setup;
import animalcule.core.StoppedException;
import animalcule.core.UserPath;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        sortOptions = false,
        description = "Serve a PRIMORDIA sandbox or arena on loopback, until Ctrl-C.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ServeCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Option(
            names = "--addr",
            paramLabel = "HOST:PORT",
            defaultValue = "127.0.0.1:4343",
            description = "Default: ${DEFAULT-VALUE}.")
    String address;

    @Option(names = "--seed", paramLabel = "N", defaultValue = "42", description = "Default: ${DEFAULT-VALUE}.")
    long seed;

    @Option(
            names = "--world",
            paramLabel = "PRESET|FILE",
            defaultValue = "calm",
            description = "Default: ${DEFAULT-VALUE}.")
    String world;

    @Option(
            names = "--combat",
            paramLabel = "off|colony|individual",
            defaultValue = "colony",
            description = "Default: ${DEFAULT-VALUE}, also called teams.")
    String combat;

    @Option(
            names = "--evolve-bodies",
            paramLabel = "CHANCE",
            defaultValue = "0",
            description = "A child's chance of a changed body. Default: 0.")
    String bodyEvolution;

    @Option(names = "--arena", paramLabel = "PLAYERS", description = "Hold a match for this many. Default: a sandbox.")
    @Nullable
    Integer players;

    @Option(names = "--window-ticks", paramLabel = "N", description = "Default: 500.")
    @Nullable
    Long windowTicks;

    @Option(names = "--window-secs", paramLabel = "S", description = "Default: 120.")
    @Nullable
    Double windowSeconds;

    @Option(names = "--first-window-secs", paramLabel = "S", description = "Default: as the others.")
    @Nullable
    Double firstWindowSeconds;

    @Option(
            names = "--join-wait-secs",
            paramLabel = "S",
            description = "Start this long after the first hello. Default: once all seats are taken.")
    @Nullable
    Double joinWaitSeconds;

    @Option(names = "--realtime", description = "After the first window, wait for nobody.")
    boolean realTime;

    @Option(names = "--match-ticks", paramLabel = "N", description = "Default: 10000.")
    @Nullable
    Long matchTicks;

    @Option(names = "--log", paramLabel = "FILE", description = "A new file for the match's log.")
    @Nullable
    String log;

    @Option(
            names = "--results",
            paramLabel = "FILE",
            description = "Where to write the results, once the match is over.")
    @Nullable
    String results;

    @Option(names = "--http", paramLabel = "HOST:PORT", description = "Accepted and ignored.")
    @Nullable
    String http;

    @Option(names = "--no-viewer", description = "Accepted and ignored.")
    boolean noViewer;

    @Override
    public Integer call() {
        PrintWriter err = command.commandLine().getErr();
        Arena arena = arena();
        if (http != null || noViewer) {
            err.println(
                    "--http and --no-viewer have no effect: there is no web viewer. To watch, serve from a notebook and call live(match).");
        }
        try (Match match = arena.serve(address)) {
            err.println("Listening on " + match.address() + ".");
            if (players != null) {
                err.println(match.await().standings().printAll());
                err.println("The match is over. Players can still read their reports, until Ctrl-C.");
            }
            new CountDownLatch(1).await();
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
        throw new StoppedException();
    }

    private Arena arena() {
        Model model = Model.named("primordia");
        boolean isPreset = model.presets().stream().anyMatch(preset -> Names.same(preset.name(), world));
        Setup<?> setup = isPreset || !(world.contains(".") || Files.exists(UserPath.of(world)))
                ? model.preset(world)
                : model.presets().get(0).input("world", UserPath.of(world));
        Arena arena = Arena.of(setup.seed(seed)
                .set("combat", combat.equals("teams") ? "colony" : combat)
                .set("body_evolution", bodyEvolution));
        if (players != null && players < 1) {
            throw new BadInputException("--arena must be 1 or more, not " + players + ".");
        }
        if (players == null && results != null) {
            throw new BadInputException("--results needs --arena: a sandbox has no end.");
        }
        arena = players == null ? arena : arena.openSeats(players);
        arena = windowTicks == null ? arena : arena.windowTicks(windowTicks);
        arena = windowSeconds == null ? arena : arena.windowSeconds(windowSeconds);
        arena = firstWindowSeconds == null ? arena : arena.firstWindowSeconds(firstWindowSeconds);
        arena = joinWaitSeconds == null ? arena : arena.joinWaitSeconds(joinWaitSeconds);
        arena = matchTicks == null ? arena : arena.matchTicks(matchTicks);
        arena = log == null ? arena : arena.log(log);
        arena = results == null ? arena : arena.results(results);
        return realTime ? arena.realTime() : arena;
    }
}
