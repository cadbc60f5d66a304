package animalcule.arena;

import animalcule.files.Json;
import animalcule.primordia.Entry;
import animalcule.primordia.Genome;
import animalcule.primordia.Phenotype;
import animalcule.primordia.Report;
import animalcule.primordia.Tally;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The protocol's replies. A float is widened to a double, as the original prints it. */
final class Replies {
    private static final int PROTOCOL = 1;

    private Replies() {}

    static ObjectNode object() {
        return Json.MAPPER.createObjectNode();
    }

    static <T> ArrayNode list(Iterable<T> items, Function<T, JsonNode> json) {
        ArrayNode list = Json.MAPPER.createArrayNode();
        items.forEach(item -> list.add(json.apply(item)));
        return list;
    }

    static ObjectNode ok(Game game) {
        return object().put("ok", true).put("tick", game.pool.steps());
    }

    static ObjectNode refusal(String error) {
        return object().put("ok", false).put("error", error);
    }

    static ObjectNode welcome(Game game, Seat seat, boolean rejoined) {
        ObjectNode reply =
                ok(game).put("player", seat.id).put("protocol", PROTOCOL).put("budget", seat.budget);
        if (!seat.name.equals(seat.givenName)) {
            reply.put("name", seat.name);
        }
        if (rejoined) {
            return reply.put("rejoined", true).set("arena", rules(game));
        }
        reply.set(
                "arena",
                game.timing.isEmpty()
                        ? null
                        : object().put("started", game.started)
                                .put("joined", game.seats.size())
                                .set("rules", rules(game)));
        reply.set("combat", Catalog.combat(game));
        reply.putObject("limits")
                .put("max_line_bytes", Lines.LONGEST)
                .put("max_step", Caller.LONGEST_STEP)
                .put("max_release", Game.MOST_RELEASED)
                .put("max_observe", Caller.MOST_OBSERVED)
                .put("budget_cap", Seat.MOST_BUDGET)
                .put("budget_per_tick", Seat.BUDGET_PER_TICK)
                .put("release_cost_each", Seat.FOUNDER_COST);
        return reply;
    }

    static JsonNode rules(Game game) {
        return game.timing.<JsonNode>map(Timing::json).orElse(Json.MAPPER.nullNode());
    }

    static ObjectNode phenotype(Genome genome) {
        return costs(genome.phenotype())
                .put("turn_rad_per_tick", (double) genome.phenotype().turn())
                .put("brain_inputs", genome.inputs())
                .put("brain_weights", genome.weightCount());
    }

    static ObjectNode observation(Game game, Seat seat, int limit) {
        ObjectNode reply = ok(game).put("budget", seat.budget);
        reply.set("world", totals(game));
        reply.set("lineages", list(game.pool.report(seat.name, Optional.empty()).accounts(), account -> {
            ObjectNode lineage = object().put("lineage", account.lineage()).put("alive", account.alive());
            return account.alive() == 0
                    ? lineage.put("extinct", true)
                    : lineage.put("species", account.species())
                            .put("mean_energy", account.meanEnergy())
                            .put("oldest_age", account.oldestAge());
        }));
        return reply.set(
                "organisms",
                list(
                        game.pool.particles(seat.name, limit),
                        row -> object().put("id", row.getInt("id"))
                                .put("lineage", row.getInt("lineage"))
                                .put("x", (double) row.getFloat("x"))
                                .put("y", (double) row.getFloat("y"))
                                .put("heading", Math.toRadians((row.getDouble("heading") + 180) % 360 - 180))
                                .put("energy", (double) row.getFloat("energy"))
                                .put("material", (double) row.getFloat("material"))
                                .put("age", row.getLong("age"))));
    }

    static ObjectNode report(Game game, Seat seat, Report report) {
        int yours = report.accounts().stream().mapToInt(Report.Account::alive).sum();
        ObjectNode reply = ok(game).put("since_tick", report.since());
        reply.putObject("world")
                .put("population", game.pool.count())
                .put("yours", yours)
                .put("others", game.pool.count() - yours)
                .put("sugar_total", game.pool.measure("sugar"))
                .put("mineral_total", game.pool.measure("mineral"))
                .put(
                        "deaths_cause",
                        "A body dies at 0 energy: killed if an enemy cost it energy in that tick, and otherwise starved.");
        reply.set("lineages", list(report.accounts(), Replies::account));
        reply.set("subscriptions", list(seat.subscriptions, Subscription::json));
        return reply.set("notes", list(report.notes(), TextNode::valueOf));
    }

    static ObjectNode turn(Game game, Seat seat) {
        Timing timing = game.timing.orElseThrow();
        ObjectNode reply = ok(game).put("window", game.window)
                .put("match_over", game.isOver())
                .put("ticks_left", timing.matchTicks() - game.pool.steps())
                .put("window_seconds", timing.seconds(game.window))
                .put("budget", seat.budget)
                .put(
                        "hint",
                        game.isOver() ? "The match is over." : "Read your report, act, and then send end_turn again.");
        reply.set(
                "you",
                Json.MAPPER.valueToTree(game.standings.stream()
                        .filter(row -> row.player() == seat.id)
                        .findFirst()
                        .orElseThrow()));
        return reply.set("standings", Json.MAPPER.valueToTree(game.standings));
    }

    static ObjectNode results(Game game) {
        ObjectNode results = object().put("tick", game.pool.steps())
                .put("hash", game.pool.hash())
                .putPOJO("standings", game.standings);
        results.set("rules", rules(game));
        return results.set("world", totals(game));
    }

    private static ObjectNode totals(Game game) {
        return object().put("population", game.pool.count())
                .put("births", (long) game.pool.measure("births"))
                .put("deaths", (long) game.pool.measure("deaths"));
    }

    private static ObjectNode costs(Phenotype body) {
        return object().put("radius", (double) body.radius())
                .put("capacity", (double) body.capacity())
                .put("upkeep_per_tick", (double) body.upkeep())
                .put("child_material", (double) body.childMaterial());
    }

    private static ObjectNode account(Report.Account account) {
        Tally tally = account.tally();
        Phenotype body = account.genome().phenotype();
        ObjectNode json = object().put("lineage", account.lineage())
                .put("species", account.species())
                .put("genome_name", account.genome().name())
                .put("alive", account.alive())
                .put("alive_at_last_report", account.aliveBefore())
                .put("released", tally.count(Entry.RELEASED))
                .put("born", tally.count(Entry.BORN))
                .put("starved", tally.count(Entry.STARVED))
                .put("killed_by_enemies", tally.count(Entry.KILLED))
                .put("kills", tally.count(Entry.KILLS))
                .put("mean_age_at_death", orNull(account.meanAgeAtDeath()))
                .put("births_per_1000_organism_ticks", 1000 * tally.rate(tally.get(Entry.BORN)))
                .put("mean_energy_fraction_now", orNull(account.fullness()))
                .put("mean_material_fraction_of_child_now", orNull(account.readiness()));
        json.set(
                "body",
                costs(body)
                        .put("mouths", body.mouths())
                        .put("flagellum_power", (double) body.thrust())
                        .put("chemo_sensors", body.sensors())
                        .put("jaw", (double) body.jaw())
                        .put("stinger", (double) body.stinger())
                        .put("shell", (double) body.shell())
                        .put("spikes", (double) body.spikes())
                        .put("camouflage", body.camouflage())
                        .put("toxin", (double) body.toxin()));
        json.putObject("per_organism_per_tick")
                .put("energy_in", tally.rate(tally.get(Entry.EATEN)))
                .put("prey_in", tally.rate(tally.get(Entry.PREY_IN)))
                .put("lost_to_attacks", tally.rate(tally.get(Entry.LOST_TO_ATTACKS)))
                .put("hurt_by_spikes_or_toxin", tally.rate(tally.get(Entry.HURT)))
                .put("upkeep", tally.rate(tally.get(Entry.UPKEEP)))
                .put("movement", tally.rate(tally.movement()))
                .put("net", account.net())
                .put("speed", tally.rate(tally.get(Entry.DISTANCE)));
        return json;
    }

    private static @Nullable Double orNull(double value) {
        return Double.isNaN(value) ? null : value;
    }
}
