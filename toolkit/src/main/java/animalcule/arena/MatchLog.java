package animalcule.arena;

import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.files.Json;
import animalcule.primordia.Combat;
import animalcule.primordia.Genome;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A match's log, a line of JSON for each request and event, and its results file. Either may be left out. */
final class MatchLog {
    static final String FORMAT = "animalcule-match";
    static final int VERSION = 1;

    /** Past this many characters, only a player's moves are logged, so that a flood fills no disk. */
    private static final long MOST_CHATTER = 4_000_000;

    private final Optional<Path> file;
    private final Optional<Path> results;
    private final Map<Integer, Long> chatter = new HashMap<>();

    /** A full disk must not end the match. It is reported when the match is closed. */
    private @Nullable BadInputException failure;

    MatchLog(Optional<Path> file, Optional<Path> results) {
        this.file = file;
        this.results = results;
        Stream.concat(file.stream(), results.stream()).forEach(AtomicFile::requireWritable);
        if (file.isPresent()
                && (file.get().toFile().length() > 0
                        || results.map(other -> other.toAbsolutePath()
                                        .normalize()
                                        .equals(file.get().toAbsolutePath().normalize()))
                                .orElse(false))) {
            throw new BadInputException(file.get()
                    + " holds something else, or is named for the results too. Name a new file for this match's log.");
        }
    }

    static MatchLog none() {
        return new MatchLog(Optional.empty(), Optional.empty());
    }

    void begin(Game game) {
        write(game.event("setup")
                .put("format", FORMAT)
                .put("version", VERSION)
                .put("seed", Long.toString(game.pool.seed()))
                .putPOJO("parameters", game.pool.settings().toMap())
                .set("rules", Replies.rules(game)));
    }

    /** {@code move} says whether a replay must redo it. */
    void request(int window, long tick, @Nullable Seat seat, String line, boolean ok, boolean move) {
        if (file.isPresent()
                && (move
                        || chatter.merge(seat == null ? -1 : seat.id, line.length() + 100L, Long::sum)
                                <= MOST_CHATTER)) {
            // A move is written without its padding, which could be a megabyte.
            write(Replies.object()
                    .put("window", window)
                    .put("tick", tick)
                    .put("player", seat == null ? null : seat.id)
                    .put("ok", ok)
                    .put("move", move)
                    .put("line", move && line.length() > 20_000 ? slim(line) : line));
        }
    }

    void write(ObjectNode line) {
        file.ifPresent(path -> guarded(() -> {
            // Not a channel, which the stop button would close.
            try (OutputStream out = new FileOutputStream(path.toFile(), true)) {
                out.write(Lines.of(line));
            } catch (IOException trouble) {
                throw BadInputException.cannot("write", path, trouble);
            }
        }));
    }

    void finish(ObjectNode over, ObjectNode outcome) {
        write(over);
        results.ifPresent(path -> guarded(() -> AtomicFile.write(
                path, out -> Json.MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, outcome))));
    }

    void requireWhole() {
        if (failure != null) {
            throw failure;
        }
    }

    private void guarded(Runnable writing) {
        try {
            writing.run();
        } catch (BadInputException trouble) {
            failure = trouble;
        }
    }

    private static String slim(String line) {
        ObjectNode request = (ObjectNode) Json.tree(line, "request");
        if (request.has("genome")) {
            request.set(
                    "genome",
                    Json.tree(Genome.parse(request.get("genome"), Combat.COLONY).json(), "genome"));
        }
        return request.toString();
    }
}
