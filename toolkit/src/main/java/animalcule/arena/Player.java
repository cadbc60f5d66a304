package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.core.StoppedException;
import animalcule.files.Json;
import animalcule.primordia.Genome;
import animalcule.primordia.Report;
import animalcule.primordia.Team;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import tech.tablesaw.api.Table;

/** A player's side of a match, in Java. Each call is a request of the wire protocol, and a refusal is thrown. */
public final class Player {
    private final Game game;
    private final Caller caller;
    private final Seat seat;
    private final Map<Genome, Integer> submitted = new HashMap<>();

    Player(Game game, String name) {
        this.game = game;
        caller = new Caller(game);
        call("hello", Map.of("name", name));
        seat = caller.seat().orElseThrow();
    }

    /** Any operation, with its fields. {@code end_turn} waits for the next window. */
    @CanIgnoreReturnValue
    public JsonNode call(String operation, Map<String, ?> fields) {
        if (operation.equals("end_turn") && seat.isBot) {
            throw new BadInputException("A strategy ends its turn by returning.");
        }
        JsonNode reply;
        try {
            reply = send(operation, fields).get();
        } catch (InterruptedException | ExecutionException stop) {
            Thread.currentThread().interrupt();
            throw new StoppedException();
        }
        if (!reply.path("ok").asBoolean()) {
            throw new BadInputException(reply.path("error").asText());
        }
        return reply;
    }

    /** Submits the genome if it is new, releases that many founders, and returns their lineage. */
    @CanIgnoreReturnValue
    public int release(Genome genome, int count) {
        int species = submitted.computeIfAbsent(
                genome,
                given -> call("submit_genome", Map.of("genome", Json.tree(given.json(), "genome")))
                        .path("species")
                        .asInt());
        return call("release", Map.of("species", species, "count", count))
                .path("lineage")
                .asInt();
    }

    /** Releases as many founders as that much of the budget buys, and as fit. That may be none. */
    public void spend(Genome genome, double budget) {
        double spent = Math.min(budget, budget());
        int most = (int) Math.min(spent / Seat.cost(genome), Math.min(Game.MOST_RELEASED, game.pool.room()));
        int count = most * Seat.cost(genome) > spent ? most - 1 : most;
        if (count > 0) {
            release(genome, count);
        }
    }

    public double budget() {
        return game.locked(() -> seat.budget);
    }

    /** Counting from 0. */
    public int window() {
        return game.locked(() -> game.window);
    }

    /** How many of its organisms are alive. */
    public int alive() {
        return game.pool.teams().getOrDefault(seat.name, Team.NONE).alive();
    }

    /** On its own lineages, since its last report. */
    public Report report() {
        return game.locked(() -> {
            call("report", Map.of());
            return seat.lastReport.orElseThrow();
        });
    }

    public Table standings() {
        return Standing.table(game.standings);
    }

    /** In a sandbox: runs the world. */
    @CanIgnoreReturnValue
    public Player step(int ticks) {
        call("step", Map.of("ticks", ticks));
        return this;
    }

    Player forStrategy() {
        seat.isBot = true;
        return this;
    }

    String name() {
        return seat.name;
    }

    @CanIgnoreReturnValue
    CompletableFuture<ObjectNode> send(String operation, Map<String, ?> fields) {
        return caller.call(
                Json.MAPPER.<ObjectNode>valueToTree(fields).put("op", operation).toString());
    }

    @Override
    public String toString() {
        return "The player " + seat.name;
    }
}
