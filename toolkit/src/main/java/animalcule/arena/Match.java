package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.core.Numbers;
import animalcule.core.Progress;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import animalcule.core.Tabular;
import animalcule.core.UserPath;
import animalcule.primordia.Primordia;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.LongStream;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** A sandbox or an arena, under way or over. It shows itself as its scoreboard. */
public final class Match implements Tabular, AutoCloseable {
    private final Game game;
    private final List<Map.Entry<String, Strategy>> entrants;
    private final Map<Player, Strategy> players = new LinkedHashMap<>();
    private final Map<String, String> troubles = new ConcurrentSkipListMap<>();

    private Optional<TcpDoor> door = Optional.empty();
    private Optional<Thread> clock = Optional.empty();

    Match(Arena plan) {
        game = new Game(plan.world, plan.timing(), new MatchLog(plan.log, plan.results));
        entrants = plan.strategies;
    }

    private Match(Game game) {
        this.game = game;
        entrants = List.of();
    }

    /** Plays a log again, and throws unless it comes to the hash that the log has. */
    public static Match replay(String log) {
        return new Match(Replay.of(UserPath.of(log)));
    }

    /** Takes a seat, as a client over TCP would. */
    public Player join(String name) {
        return new Player(game, name);
    }

    /** Where clients connect, such as "127.0.0.1:4343". */
    public String address() {
        return door.orElseThrow(() -> new BadInputException("This match is not being served."))
                .address();
    }

    public Table standings() {
        return Standing.table(game.standings);
    }

    /** The scoreboard at the start of each window, and now, with a column {@code step}. */
    public Table history() {
        Map<Long, List<Standing>> boards = game.locked(() -> new TreeMap<>(game.course));
        boards.put(game.pool.steps(), game.standings);
        return boards.entrySet().stream()
                .map(board -> Standing.table(board.getValue())
                        .insertColumn(
                                0,
                                LongColumn.create(
                                        "step",
                                        LongStream.generate(board::getKey)
                                                .limit(board.getValue().size())
                                                .toArray())))
                .reduce(Table::append)
                .orElseThrow();
    }

    /** A copy of the pool as it is now, to measure, draw or film. */
    public Primordia pool() {
        return game.pool.copy();
    }

    /** The pool and the scoreboard, for a live view that cannot change them. */
    public Simulation view() {
        return new Spectator(game.pool, this::tables);
    }

    public String hash() {
        return game.locked(game.pool::hash);
    }

    public boolean isOver() {
        return game.locked(game::isOver);
    }

    /** Waits until a served arena's match is over. */
    @CanIgnoreReturnValue
    public Match await() {
        try {
            clock.orElseThrow(() -> new BadInputException("Only a served arena can be waited for."))
                    .join();
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
        StoppedException.throwIfInterrupted();
        return this;
    }

    /** The scoreboard, and the last error of each strategy that has had one. */
    @Override
    public List<Table> tables() {
        Table board = standings().setName("Scoreboard at tick " + Numbers.grouped(game.pool.steps()));
        Map<String, String> errors = new TreeMap<>(troubles);
        return errors.isEmpty()
                ? List.of(board)
                : List.of(
                        board,
                        Table.create(
                                "Errors",
                                StringColumn.create("player", errors.keySet()),
                                StringColumn.create("error", errors.values())));
    }

    /** Stops the server and the clock, and ends the log. */
    @Override
    public void close() {
        door.ifPresent(TcpDoor::close);
        clock.ifPresent(Thread::interrupt);
        game.lock.lock();
        try {
            game.close();
            game.log.requireWhole();
        } finally {
            game.lock.unlock();
        }
    }

    @CanIgnoreReturnValue
    Match begin() {
        game.log.begin(game);
        entrants.forEach(entrant -> players.put(join(entrant.getKey()).forStrategy(), entrant.getValue()));
        return this;
    }

    /** After a stop it returns the match as far as it has come, and the thread stays interrupted. */
    Match play() {
        begin().runClock();
        close();
        return this;
    }

    Match serve(InetSocketAddress address) {
        // No request is taken until the log has begun, and no log is begun for a port that is taken.
        game.lock.lock();
        try {
            door = Optional.of(new TcpDoor(game, address));
            begin();
        } catch (BadInputException refusal) {
            door.ifPresent(TcpDoor::close);
            throw refusal;
        } finally {
            game.lock.unlock();
        }
        clock = game.timing.map(any -> inBackground(() -> {
            Progress.hideOnThisThread();
            runClock();
        }));
        return this;
    }

    @CanIgnoreReturnValue
    static Thread inBackground(Runnable work) {
        Thread thread = new Thread(work, "animalcule-arena");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private void runClock() {
        try {
            new Clock(game, game.timing.orElseThrow(), this::takeTurns).run();
        } catch (InterruptedException | StoppedException stop) {
            Thread.currentThread().interrupt();
        }
    }

    /** A strategy that fails loses the rest of its turn, as a client would. */
    private void takeTurns() {
        players.forEach((player, strategy) -> {
            try {
                strategy.turn(player);
            } catch (RuntimeException | Error failure) {
                StoppedException.throwIfInterrupted();
                troubles.put(
                        player.name(),
                        "In window " + player.window() + ": "
                                + (failure instanceof BadInputException ? failure.getMessage() : failure));
            }
            var unused = player.send("end_turn", Map.of());
        });
    }

    @Override
    public String toString() {
        return "A match at tick " + game.pool.steps();
    }
}
