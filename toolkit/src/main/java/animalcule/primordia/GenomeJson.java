package animalcule.primordia;

import animalcule.core.BadInputException;
import animalcule.core.Names;
import animalcule.core.Parameter;
import animalcule.files.Fields;
import animalcule.files.InputFile;
import animalcule.files.Json;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.primitives.Floats;
import java.nio.file.Path;
import java.util.List;

/** The genome format, lifeapi.genome/1. A refusal gives the path of the first fault. */
final class GenomeJson {
    private static final int MOST_BYTES = 1 << 20;

    private GenomeJson() {}

    static Genome read(Path file, Combat combat) {
        return InputFile.read(
                file, in -> parse(Json.tree(InputFile.text(in, MOST_BYTES, "A genome"), "genome"), combat));
    }

    static Genome parse(JsonNode json, Combat combat) {
        Fields genome = new Fields(json, "").only("schema", "name", "body", "brain", "mutation");
        String schema = genome.text("schema");
        String name = genome.text("name");
        List<Part> parts = genome.list("body").stream().map(GenomeJson::part).toList();
        Fields brain = genome.object("brain").only("hidden", "weights");
        long hidden = brain.whole("hidden");
        float[] weights = brain.has("weights")
                ? Floats.toArray(
                        brain.list("weights").stream().map(Fields::asNumber).toList())
                : new float[0];
        Fields mutation = genome.object("mutation").only("rate", "size");
        float rate = (float) mutation.number("rate");
        float size = (float) mutation.number("size");
        Genome.requireAllowed(parts, combat);
        if (!schema.equals(Genome.SCHEMA)) {
            throw new BadInputException("schema must be \"" + Genome.SCHEMA + "\", not " + Names.quote(schema) + ".");
        }
        return new Genome(name, parts, hidden, weights, rate, size);
    }

    /** Other keys in a part are ignored, as the format has it. */
    private static Part part(Fields part) {
        Organ organ = part.choice("part", Organ.class);
        return new Part(
                organ,
                organ.field().isEmpty() ? 0 : (float) part.number(organ.field()),
                organ == Organ.CHEMO_SENSOR ? part.choice("chemical", Chemical.class) : Chemical.SUGAR);
    }

    static ObjectNode write(Genome genome) {
        ObjectNode json =
                Json.MAPPER.createObjectNode().put("schema", Genome.SCHEMA).put("name", genome.name);
        ArrayNode body = json.putArray("body");
        for (Part part : genome.parts) {
            ObjectNode written = body.addObject().put("part", part.organ().key());
            if (!part.organ().field().isEmpty()) {
                written.put(part.organ().field(), part.value());
            }
            if (part.isSensor()) {
                written.put("chemical", Parameter.text(part.chemical()));
            }
        }
        ObjectNode brain = json.putObject("brain").put("hidden", genome.hidden);
        if (genome.weights.length > 0) {
            Floats.asList(genome.weights).forEach(brain.putArray("weights")::add);
        }
        json.putObject("mutation").put("rate", genome.rate).put("size", genome.size);
        return json;
    }
}
