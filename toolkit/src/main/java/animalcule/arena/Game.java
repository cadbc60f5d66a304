package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.files.Json;
import animalcule.primordia.Genome;
import animalcule.primordia.Primordia;
import animalcule.primordia.PrimordiaSetup;
import animalcule.primordia.Team;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** The rules of a sandbox or an arena, with no clock: whoever holds {@link #lock} says when a window ends. */
final class Game {
    static final int MOST_RELEASED = 200;
    static final int LONGEST_NAME = 64;
    static final int MOST_SUBMISSIONS = 256;
    static final int MOST_RELEASES = 1000;

    /** A sandbox gives each hello a new seat. */
    private static final int MOST_SANDBOX_SEATS = 1000;

    private static final int MOST_SPECIES = Timing.MOST_PLAYERS * MOST_SUBMISSIONS;

    /** Fair, so that all requests and the clock stand in one queue. */
    final ReentrantLock lock = new ReentrantLock(true);

    final java.util.concurrent.locks.Condition changed = lock.newCondition();
    final Primordia pool;
    final String description;
    final List<Seat> seats = new ArrayList<>();

    /** Empty for a sandbox. */
    final Optional<Timing> timing;

    final MatchLog log;
    boolean started;
    int window;
    boolean closed;

    /** The scoreboard at the start of each window, by tick. */
    final Map<Long, List<Standing>> course = new TreeMap<>();

    /** For those who watch, and must not wait for the lock. */
    volatile List<Standing> standings = List.of();

    Game(PrimordiaSetup setup, Optional<Timing> timing, MatchLog log) {
        pool = setup.empty().start();
        description = setup.description();
        this.timing = timing;
        this.log = log;
        started = timing.isEmpty();
    }

    <T> T locked(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }

    boolean isOver() {
        return timing.isPresent() && pool.steps() >= timing.get().matchTicks();
    }

    boolean isFull() {
        return seats.size() >= timing.map(Timing::players).orElse(MOST_SANDBOX_SEATS);
    }

    /** An arena's seat of that name whose owner has left. */
    Optional<Seat> vacated(String name) {
        return seats.stream()
                .filter(seat -> timing.isPresent()
                        && !seat.connected
                        && (seat.name.equals(name) || seat.givenName.equals(name)))
                .min(Comparator.comparing(seat -> !seat.name.equals(name)));
    }

    Seat seat(String name) {
        requireNotOver();
        int bytes = name.getBytes(StandardCharsets.UTF_8).length;
        if (bytes < 1 || bytes > LONGEST_NAME) {
            throw new BadInputException("name must have from 1 to " + LONGEST_NAME + " bytes, not " + bytes + ".");
        }
        if (isFull()) {
            boolean taken = seats.stream().anyMatch(seat -> seat.givenName.equals(name));
            throw new BadInputException("The " + (timing.isPresent() ? "arena" : "sandbox") + " is full, with "
                    + Numbers.counted(seats.size(), "player")
                    + (taken && timing.isPresent() ? ", and the one of that name is still connected." : "."));
        }
        seats.add(new Seat(
                seats.size(),
                name,
                Names.unique(name, taken -> seats.stream().anyMatch(seat -> seat.name.equals(taken)))));
        rank();
        changed.signalAll();
        return Iterables.getLast(seats);
    }

    void leave(Seat seat) {
        seat.connected = false;
        seat.leftAt = System.nanoTime();
        changed.signalAll();
    }

    int submit(Seat seat, Genome genome) {
        requireNotOver();
        if (seat.species.size() >= MOST_SUBMISSIONS
                || seats.stream().mapToInt(each -> each.species.size()).sum() >= MOST_SPECIES) {
            throw new BadInputException("A player may submit up to " + MOST_SUBMISSIONS + " genomes, and all together "
                    + Numbers.grouped(MOST_SPECIES) + ".");
        }
        int species = pool.submit(genome, seat.name);
        seat.species.put(species, genome);
        return species;
    }

    /** Returns the lineage. */
    int release(Seat seat, long species, long count) {
        requireNotOver();
        if (!started) {
            throw new BadInputException("The arena is waiting for players: " + seats.size() + " of "
                    + timing.orElseThrow().players() + " have joined.");
        }
        Genome genome = seat.species.get(Ints.saturatedCast(species));
        if (genome == null) {
            throw new BadInputException("Species " + species + " is not one that you have submitted.");
        }
        if (count < 1 || count > MOST_RELEASED) {
            throw new BadInputException("count must be from 1 to " + MOST_RELEASED + ", not " + count + ".");
        }
        if (count > pool.room()) {
            throw new BadInputException("The pool has no room for " + count + " more, only for " + pool.room() + ".");
        }
        double cost = count * Seat.cost(genome);
        if (cost > seat.budget) {
            throw new BadInputException("That costs " + Numbers.rounded(cost, 5) + ", and your budget is "
                    + Numbers.rounded(seat.budget, 5) + ".");
        }
        if (seat.lineages.size() >= MOST_RELEASES) {
            throw new BadInputException("A player may release up to " + Numbers.grouped(MOST_RELEASES) + " times.");
        }
        int lineage = pool.release((int) species, (int) count);
        seat.budget -= cost;
        seat.lineages.add(lineage);
        rank();
        return lineage;
    }

    void tick() {
        pool.step();
        Map<String, Team> teams = pool.teams();
        for (Seat seat : seats) {
            seat.budget = Math.min(Seat.MOST_BUDGET, seat.budget + Seat.BUDGET_PER_TICK);
            seat.biomassTicks += teams.getOrDefault(seat.name, Team.NONE).bornBiomass();
        }
    }

    void runUntil(long tick) {
        try {
            while (pool.steps() < tick && !isOver()) {
                tick();
            }
        } finally {
            rank();
        }
    }

    /** A sandbox's score is the mean so far. */
    void rank() {
        standings =
                Standing.of(seats, pool.teams(), timing.map(Timing::matchTicks).orElse(pool.steps()));
    }

    void start() {
        started = true;
        log.write(event("start")
                .putPOJO("players", seats.stream().map(seat -> seat.name).toList())
                .put("missing", timing.orElseThrow().players() - seats.size()));
        answerWaiting();
    }

    /** Called once a window's ticks have run. */
    void openNextWindow() {
        window++;
        log.write(event("advance")
                .put("window", window)
                .putPOJO(
                        "missed",
                        seats.stream()
                                .filter(seat -> !seat.done)
                                .map(seat -> seat.name)
                                .toList())
                .putPOJO("standings", standings));
        if (isOver()) {
            log.finish(event("over").putPOJO("standings", standings).put("hash", pool.hash()), Replies.results(this));
        }
        answerWaiting();
    }

    CompletableFuture<ObjectNode> endTurn(Seat seat) {
        if (isOver()) {
            return CompletableFuture.completedFuture(Replies.turn(this, seat));
        }
        seat.done = started;
        changed.signalAll();
        return seat.nextTurn;
    }

    ObjectNode event(String name) {
        return Json.MAPPER.createObjectNode().put("event", name).put("tick", pool.steps());
    }

    /** Ends the log, and lets go of all who wait. */
    void close() {
        if (!closed && !isOver()) {
            log.write(event("closed").put("hash", pool.hash()));
        }
        closed = true;
        seats.forEach(seat -> seat.nextTurn.complete(
                Replies.refusal("The match has been closed.").put("tick", pool.steps())));
        changed.signalAll();
    }

    private void answerWaiting() {
        course.put(pool.steps(), standings);
        for (Seat seat : seats) {
            seat.done = false;
            seat.nextTurn.complete(Replies.turn(this, seat));
            seat.nextTurn = new CompletableFuture<>();
        }
    }

    private void requireNotOver() {
        if (isOver()) {
            throw new BadInputException("The match is over.");
        }
    }
}
