package animalcule.arena;

import animalcule.primordia.Genome;
import animalcule.primordia.Report;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One player's place in a game. */
final class Seat {
    static final double FIRST_BUDGET = 500;
    static final double MOST_BUDGET = 1000;
    static final double BUDGET_PER_TICK = 0.1;
    static final String FOUNDER_COST = "5 × (radius / 5)² of the budget, for each founder";

    final int id;

    /** As it said hello. */
    final String givenName;

    /** Unlike any other's, and also that of its team. */
    final String name;

    final Map<Integer, Genome> species = new HashMap<>();
    final Set<Integer> lineages = new HashSet<>();
    final List<Subscription> subscriptions = new ArrayList<>();

    /** The reply to end_turn. One for all who wait on this seat, so that coming and going piles nothing up. */
    CompletableFuture<ObjectNode> nextTurn = new CompletableFuture<>();

    Optional<Report> lastReport = Optional.empty();
    int subscriptionsMade;
    double budget = FIRST_BUDGET;
    double biomassTicks;
    boolean connected = true;
    boolean done;

    /** Whether a strategy plays it, which is done at once in each window. */
    boolean isBot;

    volatile @Nullable Caller owner;

    /** As {@link System#nanoTime} has it. */
    long leftAt;

    Seat(int id, String givenName, String name) {
        this.id = id;
        this.givenName = givenName;
        this.name = name;
    }

    static double cost(Genome genome) {
        double size = genome.phenotype().radius() / 5.0;
        return 5 * size * size;
    }
}
