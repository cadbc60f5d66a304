package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.core.Parameter;
import animalcule.files.Fields;
import animalcule.files.Json;
import animalcule.primordia.Primordia;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** A condition that ends a sandbox's step. A number that the event does not use is 0. */
record Subscription(int id, Kind event, int lineage, long value) {
    static final int MOST = 32;

    enum Kind {
        POPULATION_BELOW,
        POPULATION_ABOVE,
        EXTINCT,
        TICK
    }

    static Subscription of(Fields request, Seat seat, long tick) {
        Kind event = request.choice("event", Kind.class);
        long lineage =
                request.gives("lineage") || event != Kind.TICK ? request.whole("lineage", 0, Integer.MAX_VALUE) : 0;
        long value = request.gives("value") || event != Kind.EXTINCT ? request.whole("value") : 0;
        if (seat.subscriptions.size() >= MOST) {
            throw new BadInputException("You may have up to " + MOST + " subscriptions.");
        }
        if (event != Kind.TICK && !seat.lineages.contains((int) lineage)) {
            throw new BadInputException("Lineage " + lineage + " is not yours.");
        }
        if (event == Kind.TICK && value <= tick) {
            throw new BadInputException("Tick " + value + " is not in the future: it is tick " + tick + " now.");
        }
        return new Subscription(
                ++seat.subscriptionsMade,
                event,
                event == Kind.TICK ? 0 : (int) lineage,
                event == Kind.EXTINCT ? 0 : value);
    }

    boolean holds(Primordia pool) {
        return switch (event) {
            case POPULATION_BELOW -> pool.population(lineage) < value;
            case POPULATION_ABOVE -> pool.population(lineage) > value;
            case EXTINCT -> pool.population(lineage) == 0;
            case TICK -> pool.steps() >= value;
        };
    }

    ObjectNode json() {
        return Json.MAPPER
                .createObjectNode()
                .put("id", id)
                .put("event", Parameter.text(event))
                .put("lineage", lineage)
                .put("value", value);
    }
}
