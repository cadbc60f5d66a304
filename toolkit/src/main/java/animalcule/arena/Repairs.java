package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.files.Fields;
import animalcule.files.Json;
import animalcule.primordia.Genome;
import animalcule.primordia.Organ;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;

/** Mends the slips that language models often make in submitting a genome. */
final class Repairs {
    static final String EXAMPLE =
            "A valid call: {\"genome\": " + Genome.stock("driftwhip").json() + "}";

    private static final List<String> KEYS = List.of("schema", "name", "body", "brain", "mutation");

    private Repairs() {}

    /** The JSON that a text holds, or else the value as it is. */
    static JsonNode unquoted(JsonNode value) {
        try {
            return value.isTextual() ? Json.tree(value.asText(), "value") : value;
        } catch (BadInputException notJson) {
            return value;
        }
    }

    /** Changes the arguments, and says what it did. Throws for a part of no known kind. */
    static List<String> apply(ObjectNode arguments) {
        List<String> fixes = new ArrayList<>();
        JsonNode given = unquoted(arguments.path("genome"));
        if (given.isArray()) {
            given = Replies.object().set("body", given);
            fixes.add("the list in `genome` became its `body`");
        }
        if (!given.isObject() && !given.isMissingNode()) {
            return fixes;
        }
        ObjectNode genome = given.isObject() ? (ObjectNode) given : Replies.object();
        arguments.set("genome", genome);
        for (String key : KEYS) {
            JsonNode beside = arguments.remove(key);
            if (beside != null) {
                fixes.add("`" + key
                        + (genome.putIfAbsent(key, beside) == null
                                ? "` moved inside `genome`"
                                : "` beside `genome` was dropped"));
            }
        }
        for (String key : KEYS.subList(2, KEYS.size())) {
            if (genome.path(key).isTextual() && unquoted(genome.path(key)).isContainerNode()) {
                genome.set(key, unquoted(genome.path(key)));
                fixes.add("`" + key + "` was parsed from a text");
            }
        }
        if (genome.path("body").isArray()) {
            new Fields(genome, "").list("body").forEach(part -> part.choice("part", Organ.class));
        }
        return fixes;
    }
}
