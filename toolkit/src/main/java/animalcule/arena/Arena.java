package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.core.Numbers;
import animalcule.core.Setup;
import animalcule.core.UserPath;
import animalcule.primordia.PrimordiaSetup;
import com.google.common.primitives.Ints;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * The plan for a match. Each method gives a changed plan.
 *
 * <pre>{@code arena(Primordia.preset("drift")).player("me", strategy).player("bot", Strategy.bot("grazer")).play()}</pre>
 */
public final class Arena {
    private static final long USUAL_WINDOW_TICKS = 500;
    private static final long USUAL_MATCH_TICKS = 10_000;
    private static final double USUAL_WINDOW_SECONDS = 120;

    final PrimordiaSetup world;
    final List<Map.Entry<String, Strategy>> strategies = new ArrayList<>();
    Optional<Path> log = Optional.empty();
    Optional<Path> results = Optional.empty();

    private int openSeats;
    private long windowTicks = USUAL_WINDOW_TICKS;
    private long matchTicks = USUAL_MATCH_TICKS;
    private double windowSeconds = USUAL_WINDOW_SECONDS;
    private OptionalDouble firstWindowSeconds = OptionalDouble.empty();
    private double joinWaitSeconds = Double.POSITIVE_INFINITY;
    private boolean realTime;

    private Arena(PrimordiaSetup world) {
        this.world = world;
    }

    /** In a PRIMORDIA world, whose own founders are left out. With no players it is a sandbox. */
    public static Arena of(Setup<?> world) {
        if (world instanceof PrimordiaSetup pool) {
            return new Arena(pool);
        }
        throw new BadInputException(
                "An arena needs a world of primordia, not of " + world.model().name() + ".");
    }

    /** A player in this process. */
    public Arena player(String name, Strategy strategy) {
        return with(copy -> copy.strategies.add(Map.entry(name, strategy)));
    }

    /** Seats for players who join over TCP or MCP. */
    public Arena openSeats(int count) {
        if (count < 0) {
            throw new BadInputException("The number of open seats must be 0 or more, not " + count + ".");
        }
        return with(copy -> copy.openSeats = count);
    }

    public Arena windowTicks(long ticks) {
        return with(copy -> copy.windowTicks = ticks);
    }

    public Arena matchTicks(long ticks) {
        return with(copy -> copy.matchTicks = ticks);
    }

    public Arena windowSeconds(double seconds) {
        return with(copy -> copy.windowSeconds = seconds);
    }

    public Arena firstWindowSeconds(double seconds) {
        return with(copy -> copy.firstWindowSeconds = OptionalDouble.of(seconds));
    }

    /** Starts this long after the first player has joined, even with empty seats. */
    public Arena joinWaitSeconds(double seconds) {
        return with(copy -> copy.joinWaitSeconds = seconds);
    }

    /** After the first window, the world runs by the clock and waits for nobody. */
    public Arena realTime() {
        return with(copy -> copy.realTime = true);
    }

    /** A new file, from which {@link Match#replay} plays the match again. */
    public Arena log(String file) {
        return with(copy -> copy.log = Optional.of(UserPath.of(file)));
    }

    public Arena results(String file) {
        return with(copy -> copy.results = Optional.of(UserPath.of(file)));
    }

    /** Plays the whole match among the players in this process. */
    public Match play() {
        if (openSeats > 0 || strategies.isEmpty()) {
            throw new BadInputException("play() needs a player, and no open seats. For those, use serve().");
        }
        return new Match(this).play();
    }

    /** A sandbox for Java players alone. */
    public Match sandbox() {
        if (timing().isPresent()) {
            throw new BadInputException("A sandbox has no set players or seats. Join it with join(name).");
        }
        return new Match(this).begin();
    }

    /** Listens on 127.0.0.1, and plays in the background until the match is closed. Port 0 takes any free one. */
    public Match serve(int port) {
        return serve("127.0.0.1:" + port);
    }

    public Match serve(String address) {
        InetSocketAddress loopback = Loopback.parse(address);
        return new Match(this).serve(loopback);
    }

    Optional<Timing> timing() {
        int players = Ints.saturatedCast((long) strategies.size() + openSeats);
        Timing timing = new Timing(
                Math.max(1, players),
                windowTicks,
                matchTicks,
                windowSeconds,
                firstWindowSeconds.orElse(windowSeconds),
                joinWaitSeconds,
                realTime);
        return Optional.of(timing).filter(any -> players > 0);
    }

    private Arena with(Consumer<Arena> change) {
        Arena copy = new Arena(world);
        copy.strategies.addAll(strategies);
        copy.log = log;
        copy.results = results;
        copy.openSeats = openSeats;
        copy.windowTicks = windowTicks;
        copy.matchTicks = matchTicks;
        copy.windowSeconds = windowSeconds;
        copy.firstWindowSeconds = firstWindowSeconds;
        copy.joinWaitSeconds = joinWaitSeconds;
        copy.realTime = realTime;
        change.accept(copy);
        var unused = copy.timing(); // Throws for a number out of range.
        return copy;
    }

    @Override
    public String toString() {
        return timing().map(timing -> "An arena for " + Numbers.counted(timing.players(), "player"))
                        .orElse("A sandbox") + " in " + world.name() + ", not started";
    }
}
