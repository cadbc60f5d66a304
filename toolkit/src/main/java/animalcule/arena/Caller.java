package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.core.RefusedStepException;
import animalcule.files.Fields;
import animalcule.files.Json;
import animalcule.primordia.Genome;
import animalcule.primordia.Report;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One client's dealings with a game. All three doors come through here. */
final class Caller implements AutoCloseable {
    static final int LONGEST_STEP = 10_000;
    static final int MOST_OBSERVED = 256;

    private final Game game;
    private volatile @Nullable Seat seat;
    private boolean closed;

    Caller(Game game) {
        this.game = game;
    }

    Optional<Seat> seat() {
        return Optional.ofNullable(seat);
    }

    /** Whether its player has come back by another connection. */
    boolean isReplaced() {
        return seat().map(own -> !equals(own.owner)).orElse(false);
    }

    /** The reply is ready at once, but for that to end_turn. */
    CompletableFuture<ObjectNode> call(String line) {
        JsonNode request;
        try {
            request = Json.tree(line, "request");
        } catch (BadInputException refusal) {
            return game.locked(() -> refuse(line, refusal));
        }
        return game.locked(() -> {
            long tick = game.pool.steps();
            try {
                Fields fields = new Fields(request, "");
                Operation operation = fields.choice("op", Operation.class);
                CompletableFuture<ObjectNode> reply = perform(operation, fields);
                game.log.request(
                        game.window,
                        tick,
                        seat,
                        line,
                        true,
                        operation.isMove() && !reply.getNow(Replies.ok(game)).has("rejoined"));
                return reply;
            } catch (BadInputException | RefusedStepException refusal) {
                return refuse(line, refusal);
            }
        });
    }

    /** Frees the seat for its owner's return. */
    @Override
    public void close() {
        game.lock.lock();
        try {
            if (!closed && seat != null) {
                game.leave(seat);
            }
            closed = true;
        } finally {
            game.lock.unlock();
        }
    }

    private CompletableFuture<ObjectNode> refuse(String line, RuntimeException refusal) {
        game.log.request(game.window, game.pool.steps(), seat, line, false, false);
        return CompletableFuture.completedFuture(
                Replies.refusal(String.valueOf(refusal.getMessage())).put("tick", game.pool.steps()));
    }

    private CompletableFuture<ObjectNode> perform(Operation operation, Fields request) {
        if (game.closed) {
            throw new BadInputException("The match has been closed.");
        }
        if (!operation.fields.isEmpty()) {
            request.only(
                    Lists.asList("op", operation.fields.toArray(String[]::new)).toArray(String[]::new));
        }
        if (operation == Operation.HELLO) {
            return CompletableFuture.completedFuture(hello(request.text("name")));
        }
        Seat own = seat().orElseThrow(() -> new BadInputException("Say hello first."));
        boolean forArena = operation == Operation.END_TURN;
        if ((forArena || operation == Operation.STEP || operation == Operation.SUBSCRIBE)
                && forArena != game.timing.isPresent()) {
            throw new BadInputException(
                    forArena
                            ? "This is a sandbox, which has no turns. Use step."
                            : "This is an arena, which keeps its own clock. Use end_turn.");
        }
        return forArena
                ? game.endTurn(own)
                : CompletableFuture.completedFuture(
                        switch (operation) {
                            case SUBMIT_GENOME ->
                                submit(
                                        own,
                                        Genome.parse(request.object("genome").node(), game.pool.combat()));
                            case RELEASE -> release(own, request.whole("species"), request.whole("count"));
                            case OBSERVE ->
                                Replies.observation(game, own, (int) Math.min(
                                        MOST_OBSERVED,
                                        request.gives("limit") ? request.whole("limit") : MOST_OBSERVED));
                            case STEP -> step(own, request.whole("ticks", 1, LONGEST_STEP));
                            case SUBSCRIBE -> subscribe(own, Subscription.of(request, own, game.pool.steps()));
                            case UNSUBSCRIBE -> unsubscribe(own, request.whole("id"));
                            case REPORT -> report(own);
                            default -> Catalog.of(game);
                        });
    }

    private ObjectNode hello(String name) {
        if (seat != null) {
            throw new BadInputException("You have said hello already.");
        }
        Optional<Seat> old = game.vacated(name);
        Seat taken = old.orElseGet(() -> game.seat(name));
        taken.connected = true;
        taken.owner = this;
        seat = taken;
        if (!game.started && game.isFull()) {
            game.start();
        }
        return Replies.welcome(game, taken, old.isPresent());
    }

    private ObjectNode submit(Seat own, Genome genome) {
        return Replies.ok(game).put("species", game.submit(own, genome)).set("phenotype", Replies.phenotype(genome));
    }

    private ObjectNode release(Seat own, long species, long count) {
        int lineage = game.release(own, species, count);
        return Replies.ok(game)
                .put("lineage", lineage)
                .put("cost", count * Seat.cost(Objects.requireNonNull(own.species.get((int) species))))
                .put("budget", own.budget);
    }

    private ObjectNode step(Seat own, long ticks) {
        List<Subscription> woke = List.of();
        int stepped = 0;
        for (; stepped < ticks && woke.isEmpty(); stepped++) {
            game.tick();
            woke = own.subscriptions.stream()
                    .filter(subscription -> subscription.holds(game.pool))
                    .toList();
        }
        own.subscriptions.removeAll(woke);
        game.rank();
        return Replies.ok(game)
                .put("stepped", stepped)
                .put("population", game.pool.count())
                .set("woke", Replies.list(woke, Subscription::json));
    }

    private ObjectNode subscribe(Seat own, Subscription subscription) {
        own.subscriptions.add(subscription);
        return Replies.ok(game)
                .put("id", subscription.id())
                .put("true_now", subscription.holds(game.pool))
                .put("note", "It ends the first step of yours in which it holds, and is then removed.");
    }

    private ObjectNode unsubscribe(Seat own, long id) {
        if (!own.subscriptions.removeIf(subscription -> subscription.id() == id)) {
            throw new BadInputException("You have no subscription " + id + ".");
        }
        return Replies.ok(game).put("removed", id);
    }

    private ObjectNode report(Seat own) {
        Report report = game.pool.report(own.name, own.lastReport);
        own.lastReport = Optional.of(report);
        return Replies.report(game, own, report);
    }
}
