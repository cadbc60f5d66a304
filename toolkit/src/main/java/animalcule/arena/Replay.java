package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.core.Numbers;
import animalcule.files.Fields;
import animalcule.files.InputFile;
import animalcule.files.Json;
import animalcule.primordia.Primordia;
import animalcule.primordia.PrimordiaSetup;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays a log's moves again, at their ticks. */
final class Replay {
    private final Game game;
    private final List<Caller> callers = new ArrayList<>();

    private boolean checked;

    private Replay(Fields setup) {
        if (!setup.node().path("format").asText().equals(MatchLog.FORMAT)) {
            throw new BadInputException("This is not a match log.");
        }
        Json.requireVersion((int) setup.whole("version", 1, Integer.MAX_VALUE), MatchLog.VERSION);
        PrimordiaSetup world = Primordia.preset("calm").seed(Numbers.whole("seed", setup.text("seed")));
        for (Map.Entry<String, JsonNode> parameter :
                setup.object("parameters").node().properties()) {
            world = world.set(parameter.getKey(), parameter.getValue().asText());
        }
        Optional<Timing> timing = Optional.of(setup.object("rules"))
                .filter(rules -> !rules.node().isNull())
                .map(rules -> new Timing(
                        (int) rules.whole("players", 1, Timing.MOST_PLAYERS),
                        rules.whole("window_ticks"),
                        rules.whole("match_ticks"),
                        1,
                        1,
                        1,
                        false));
        game = new Game(world, timing, MatchLog.none());
    }

    /** Throws if the match comes out otherwise than the log says. */
    static Game of(Path log) {
        return InputFile.read(log, in -> {
            Lines lines = new Lines(in, 8 * Lines.LONGEST);
            Replay replay = new Replay(entry(lines.next().orElse("{}")));
            Optional<Fields> next = lines.next().map(Replay::entry);
            while (next.isPresent()) {
                Fields entry = next.get();
                next = lines.next().map(Replay::entry);
                // Looking ahead finds a damaged tick before hours are spent on reaching it.
                if (next.isPresent() && next.get().whole("tick") < entry.whole("tick")) {
                    throw new BadInputException("The log goes back from tick " + Numbers.grouped(entry.whole("tick"))
                            + " to " + Numbers.grouped(next.get().whole("tick")) + ".");
                }
                replay.game.locked(() -> replay.redo(entry));
            }
            if (!replay.checked) {
                throw new BadInputException("The log ends at tick " + Numbers.grouped(replay.game.pool.steps())
                        + " with no hash to check: its match was never finished or closed.");
            }
            return replay.game;
        });
    }

    private static Fields entry(String line) {
        return new Fields(Json.tree(line, "match log"), "");
    }

    private Game redo(Fields entry) {
        game.runUntil(entry.whole("tick"));
        game.started |= entry.node().path("event").asText().equals("start");
        game.window = Math.max(game.window, entry.node().path("window").asInt());
        if (entry.node().path("move").asBoolean()) {
            int player = (int) entry.whole("player", 0, callers.size());
            if (player == callers.size()) {
                callers.add(new Caller(game));
            }
            JsonNode reply = callers.get(player).call(entry.text("line")).getNow(Replies.refusal("It is no move."));
            if (!reply.path("ok").asBoolean()) {
                throw new BadInputException("A move at tick " + game.pool.steps() + " is refused now: "
                        + reply.path("error").asText());
            }
        }
        if (List.of("start", "advance").contains(entry.node().path("event").asText())) {
            game.course.put(game.pool.steps(), game.standings);
        }
        checked |= entry.has("hash");
        if (entry.has("hash") && !entry.text("hash").equals(game.pool.hash())) {
            throw new BadInputException("The replay has another hash at tick " + game.pool.steps() + " than the log.");
        }
        return game;
    }
}
