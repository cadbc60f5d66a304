package animalcule.files;

import animalcule.core.BadInputException;
import animalcule.core.Memory;
import animalcule.core.Names;
import animalcule.core.StoppedException;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Jackson, set to read strictly, to say plainly what is wrong with a file, and to write the same digits on every JDK. */
public final class Json {
    private static final int DEEPEST_NESTING = 32;
    private static final int LONGEST_TEXT = 100_000;

    /** Jackson's hints on its own settings, which a user cannot change. */
    private static final Pattern ADVICE = Pattern.compile(": enable `.*| \\(not recognized as one since .*");

    /** What reading takes at worst, in an array of one-digit numbers. */
    private static final int MEMORY_PER_BYTE = 4;

    public static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST_NESTING)
                            .maxStringLength(LONGEST_TEXT)
                            .build())
                    .build())
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER, StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .build();

    /** Read first, so that a file of another kind or version is refused as that, and not for its keys. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    public static final class Label {
        public @Nullable String format;
        public @Nullable Integer version;
    }

    private Json() {}

    /** Reads a file that holds one object. A refusal calls it by its {@code kind}, and leaves naming it to the caller. */
    public static <T> T read(Path file, Class<T> type, String kind) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException("A " + kind + " must be an ordinary file, not a folder or a pipe.");
        }
        long size = file.toFile().length();
        Memory.require((double) MEMORY_PER_BYTE * size, () -> "Opening it");
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.ofNullable(MAPPER.readValue(in, type))
                    .orElseThrow(() -> new BadInputException(notAnObject(kind)));
        } catch (JsonProcessingException failure) {
            StoppedException.throwIfInterrupted();
            throw new BadInputException(explain(failure, size, kind), failure);
        } catch (IOException failure) {
            StoppedException.throwIfInterrupted();
            throw BadInputException.cannot("read", file, failure);
        } catch (OutOfMemoryError failure) {
            throw Memory.ranOutReading(failure);
        }
    }

    /** Any one JSON value. A refusal calls the text by its {@code kind}. */
    public static JsonNode tree(String text, String kind) {
        try {
            JsonNode tree = MAPPER.readTree(text.startsWith("\uFEFF") ? text.substring(1) : text);
            if (tree.isMissingNode()) {
                throw new BadInputException(notAnObject(kind));
            }
            return tree;
        } catch (JsonProcessingException failure) {
            throw new BadInputException(explain(failure, Long.MAX_VALUE, kind), failure);
        }
    }

    public static void requireVersion(int found, int newest) {
        if (found > newest) {
            throw new BadInputException("This file has format version " + found + ", and this Animalcule reads up to "
                    + newest + ". Open it with a newer one.");
        }
    }

    private static String describe(@Nullable Class<?> type) {
        if (type == null || type == Object.class) {
            return "of the right type";
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return "a list, in [ ]";
        }
        if (List.of(int.class, long.class, Integer.class, Long.class).contains(type)) {
            return "a whole number, in plain digits";
        }
        return type == String.class ? "a text, in quotes" : type.isPrimitive() ? "a number" : "an object, in { }";
    }

    private static String notAnObject(String kind) {
        return "This is not a " + kind + ": it must hold one JSON object.";
    }

    private static String explain(JsonProcessingException failure, long size, String kind) {
        String path = failure instanceof JsonMappingException mapping
                ? mapping.getPath().stream()
                        .map(step ->
                                step.getFieldName() != null ? "." + step.getFieldName() : "[" + step.getIndex() + "]")
                        .collect(Collectors.joining())
                        .replaceFirst("^\\.", "")
                : "";
        if (failure instanceof UnrecognizedPropertyException unknown) {
            List<String> known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .toList();
            return Objects.requireNonNull(Names.unknown("key", path, known).getMessage());
        }
        if (failure instanceof MismatchedInputException mismatch) {
            return path.isEmpty()
                    ? notAnObject(kind)
                    : path + " is missing, or is not " + describe(mismatch.getTargetType()) + ".";
        }
        Throwable root = Throwables.getRootCause(failure);
        String reason = root instanceof JsonProcessingException json
                ? json.getOriginalMessage()
                : String.valueOf(root.getMessage());
        JsonLocation place = failure.getLocation();
        // A file that ends inside a word or a number is reported as a bad token.
        boolean inLastWord = (reason.startsWith("Unrecognized token") || reason.contains("in numeric value"))
                && place != null
                && size - place.getByteOffset() < "false".length();
        if (inLastWord || reason.contains("end-of-input")) {
            return "The file is cut short.";
        }
        return "This is not valid JSON"
                + (place == null ? "" : " at line " + place.getLineNr() + ", column " + place.getColumnNr()) + ": "
                + reworded(reason.lines().findFirst().orElse(""));
    }

    private static String reworded(String reason) {
        if (reason.contains("\uFFFD")) {
            return "the file must be saved as UTF-8.";
        }
        return reason.contains("expecting double-quote to start field name")
                ? "a key in straight double quotes must come here. Look for a comma too many, or a decimal comma."
                : ADVICE.matcher(reason).replaceFirst("");
    }
}
