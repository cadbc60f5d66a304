package animalcule.files;

import animalcule.core.BadInputException;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.stream.IntStream;

/** A place in a JSON document, read strictly. A refusal names its path, such as {@code body[2].power}. */
public record Fields(JsonNode node, String path) {
    /** Refuses any other key. */
    @CanIgnoreReturnValue
    public Fields only(String... keys) {
        require(node.isObject(), "an object, in { }");
        node.fieldNames().forEachRemaining(key -> {
            if (!List.of(keys).contains(key)) {
                throw new BadInputException((path.isEmpty() ? "" : path + ": ")
                        + Names.unknown("key", key, List.of(keys)).getMessage());
            }
        });
        return this;
    }

    public boolean has(String key) {
        return node.has(key);
    }

    /** Whether it is there, and is not null. */
    public boolean gives(String key) {
        return node.hasNonNull(key);
    }

    public Fields object(String key) {
        require(node.isObject(), "an object, in { }");
        String full = path.isEmpty() ? key : path + "." + key;
        if (!node.has(key)) {
            throw new BadInputException(full + " is missing.");
        }
        return new Fields(node.get(key), full);
    }

    public List<Fields> list(String key) {
        Fields list = object(key);
        list.require(list.node.isArray(), "a list, in [ ]");
        return IntStream.range(0, list.node.size())
                .mapToObj(i -> new Fields(list.node.get(i), list.path + "[" + i + "]"))
                .toList();
    }

    public String text(String key) {
        Fields text = object(key);
        text.require(text.node.isTextual(), "a text, in quotes");
        return text.node.asText();
    }

    public double number(String key) {
        return object(key).asNumber();
    }

    public double asNumber() {
        require(node.isNumber(), "a number");
        return node.asDouble();
    }

    /** 0 or more, and not written as 5.0. */
    public long whole(String key) {
        Fields whole = object(key);
        whole.require(
                whole.node.isIntegralNumber() && whole.node.canConvertToLong() && whole.node.asLong() >= 0,
                "a whole number, 0 or more, in plain digits");
        return whole.node.asLong();
    }

    public long whole(String key, long least, long most) {
        long value = whole(key);
        object(key)
                .require(
                        value >= least && value <= most,
                        "from " + Numbers.grouped(least) + " to " + Numbers.grouped(most));
        return value;
    }

    /** The constant of that very name, in lower case. */
    public <E extends Enum<E>> E choice(String key, Class<E> type) {
        String given = text(key);
        List<E> all = List.of(type.getEnumConstants());
        return all.stream()
                .filter(constant -> Parameter.text(constant).equals(given))
                .findFirst()
                .orElseThrow(() -> new BadInputException(object(key).path + ": "
                        + Names.unknown(
                                        key,
                                        given,
                                        all.stream().map(Parameter::text).toList())
                                .getMessage()));
    }

    private void require(boolean holds, String wanted) {
        if (!holds) {
            String found = node.isArray() ? "a list" : node.isObject() ? "an object" : Names.brief(node.toString());
            throw new BadInputException((path.isEmpty() ? "It" : path) + " must be " + wanted + ", not " + found + ".");
        }
    }
}
