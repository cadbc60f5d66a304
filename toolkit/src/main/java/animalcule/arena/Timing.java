package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.core.Numbers;
import animalcule.files.Json;
import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * An arena's seats and clock.
 *
 * @param joinWaitSeconds from the first hello; infinite to wait until all seats are taken
 */
record Timing(
        int players,
        long windowTicks,
        long matchTicks,
        double windowSeconds,
        double firstWindowSeconds,
        double joinWaitSeconds,
        boolean realTime) {
    static final int MOST_PLAYERS = 100;

    Timing {
        require("The number of players", players, 1, MOST_PLAYERS);
        require("A window's ticks", (double) windowTicks, 1, 1e6);
        require("A match's ticks", (double) matchTicks, 1, 1e9);
        require("A window's seconds", windowSeconds, 0.001, 1e7);
        require("The first window's seconds", firstWindowSeconds, 0.001, 1e7);
        require(
                "The seconds to wait for players",
                joinWaitSeconds == Double.POSITIVE_INFINITY ? 0 : joinWaitSeconds,
                0,
                1e7);
    }

    double seconds(int window) {
        return window == 0 ? firstWindowSeconds : windowSeconds;
    }

    ObjectNode json() {
        return Json.MAPPER
                .createObjectNode()
                .put("players", players)
                .put("window_ticks", windowTicks)
                .put("window_seconds", windowSeconds)
                .put("first_window_seconds", firstWindowSeconds)
                .put("match_ticks", matchTicks)
                .put(
                        "score",
                        "The sum of radius² over your living organisms that were born in the pool, averaged over all ticks of the match. Founders never score.")
                .put("founder_energy", "radius²")
                .put("founder_cost", Seat.FOUNDER_COST)
                .put(
                        "clock",
                        realTime
                                ? "Real time: after the first window the world runs by itself, window_ticks in window_seconds, and your requests apply as they arrive."
                                : "Turns: the world stands still until all have sent end_turn or the time is up, and then runs window_ticks.")
                .put(
                        "how",
                        "Use catalog, report, observe, submit_genome and release, and then end_turn, which answers with the scoreboard when the next window opens.");
    }

    private static void require(String what, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new BadInputException(what + " must be from " + Numbers.rounded(least, 3) + " to "
                    + Numbers.rounded(most, 3) + ", not " + Numbers.exact(value) + ".");
        }
    }
}
