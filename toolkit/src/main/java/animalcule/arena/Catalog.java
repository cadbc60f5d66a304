package animalcule.arena;

import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.files.Json;
import animalcule.primordia.Chemical;
import animalcule.primordia.Genome;
import animalcule.primordia.Organ;
import animalcule.primordia.Phenotype;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The reply that tells a player all the rules. */
final class Catalog {
    private static final double CELL = 4;

    private Catalog() {}

    static ObjectNode of(Game game) {
        ObjectNode reply = Replies.ok(game);
        reply.set("genome", genome());
        reply.set("combat_setting", combat(game));
        reply.set("arena", Replies.rules(game));
        ObjectNode spec = reply.putObject("world_spec")
                .put(
                        "name",
                        game.pool.presetName().equals("random") ? "random-" + game.pool.seed() : game.pool.presetName())
                .put("description", game.description);
        game.pool
                .world()
                .forEach((key, value) -> spec.set(
                        key,
                        Json.MAPPER.valueToTree(
                                value instanceof Double real ? (Object) (double) real.floatValue() : value)));
        double side = CELL * spec.path("grid").asInt();
        reply.putObject("world")
                .put("width", side)
                .put("height", side)
                .put("cell", CELL)
                .put("torus", true)
                .put("eat_rate_per_mouth", (double) Phenotype.MOUTHFUL)
                .put("sugar_energy", 1.0)
                .put("move_cost", (double) Phenotype.MOVE_COST)
                .put("max_speed", 1.0)
                .put("split_frac", (double) Phenotype.RIPE)
                .put("material_cap", (double) Phenotype.MOST_MATERIAL)
                .set("max_population", spec.get("max_population"));
        return reply;
    }

    static ObjectNode combat(Game game) {
        Object chance = game.pool.settings().toMap().get("body_evolution");
        return Replies.object()
                .put("mode", Parameter.text(game.pool.combat()))
                .put(
                        "means",
                        switch (game.pool.combat()) {
                            case OFF -> "Nobody fights, and weapons and defenses are refused.";
                            case COLONY -> "Your organisms fight those of other players, and never each other.";
                            case INDIVIDUAL ->
                                "Any two organisms fight, your own too, unless they are parent and child, or siblings.";
                        })
                .put(
                        "parts",
                        "Jaw and stinger attack. Shell, spikes, camouflage and toxin defend. A sensor of organism smells bodies.")
                .put(
                        "body_evolution",
                        "A child's chance of a changed body is " + chance + ". It stays yours, and in its lineage.");
    }

    private static ObjectNode genome() {
        ObjectNode genome = Replies.object()
                .put("schema", Genome.SCHEMA)
                .put(
                        "combat",
                        "Enemies fight while they are within 1.1 times the sum of their radii. combat_setting says who is an enemy.");
        ObjectNode limits = genome.putObject("limits")
                .put("max_parts", Genome.MOST_PARTS)
                .put("max_sensors", Genome.MOST_SENSORS)
                .put("max_hidden", Genome.MOST_HIDDEN);
        limits.putArray("radius").add((double) Organ.MEMBRANE.least()).add((double) Organ.MEMBRANE.most());
        limits.putArray("brain_weight").add((double) -Genome.STRONGEST_WEIGHT).add((double) Genome.STRONGEST_WEIGHT);
        limits.putArray("mutation_rate").add(0.0).add(1.0);
        limits.putArray("mutation_size").add(0.0).add(1.0);
        genome.set(
                "parts",
                Replies.list(
                        Stream.of(Organ.values())
                                .sorted(Comparator.comparing(organ -> organ != Organ.MEMBRANE))
                                .toList(),
                        Catalog::part));
        genome.set(
                "chemicals",
                Replies.list(List.of(Chemical.values()), chemical -> TextNode.valueOf(Parameter.text(chemical))));
        genome.putObject("brain")
                .put(
                        "inputs",
                        "v / (v + 1) for each sensor's reading v, in the order of the parts; then energy / capacity; then 1")
                .put("activation", "tanh")
                .put(
                        "weight_layout",
                        "A row of inputs for each hidden neuron; then a thrust row and a turn row, each of hidden + 1 with the bias last")
                .put("n_weights", "inputs × hidden + 2 × (hidden + 1). Leave weights out for random ones")
                .putArray("outputs")
                .add("thrust; a negative one is none")
                .add("turn; a positive one is toward positive sensor angles");
        genome.putObject("phenotype")
                .put("capacity", "2 r² + vacuoles")
                .put(
                        "upkeep_per_tick",
                        "0.0005 r² + 0.01 flagellum + 0.006 cilia + 0.004 mouths + 0.002 sensors + 0.0002 vacuole + 0.01 jaw + 0.006 stinger + 0.002 shell + 0.004 spikes + 0.006 camouflage + 0.004 toxin")
                .put("turn_rad_per_tick", "0.05 + 0.15 cilia")
                .put("speed", "thrust output × flagellum × (1 − 0.4 shell) × 6 / r")
                .put("child_material", "0.1 r², so a radius above 14.14 never divides")
                .put(
                        "divides_when",
                        "It has 80% of its capacity, and a child's material. The child gets half the energy");
        return genome;
    }

    private static ObjectNode part(Organ organ) {
        ObjectNode part = Replies.object().put("part", organ.key());
        if (organ.field().isEmpty() || organ.isForCombat()) {
            part.put("note", organ.help());
        }
        ObjectNode fields = part.putObject("fields");
        if (!organ.field().isEmpty()) {
            fields.put(
                    organ.field(),
                    "A number from " + Numbers.exact(organ.least()) + " to " + Numbers.exact(organ.most())
                            + (part.has("note") ? "" : ". " + organ.help()));
        }
        if (organ == Organ.CHEMO_SENSOR) {
            fields.put("chemical", "sugar, mineral or organism");
        }
        return organ.isForCombat()
                ? part.put("role", organ == Organ.JAW || organ == Organ.STINGER ? "offence" : "defence")
                : part;
    }
}
