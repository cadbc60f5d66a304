package animalcule.experiment;

import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Model;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.SavedFile;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.core.UserPath;
import animalcule.files.Json;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sweep over named parameters and measurements, as a JSON document that people can write. */
public final class SweepFile {
    private static final String KIND = "sweep document";
    private static final String FORMAT = "animalcule-sweep";
    private static final int VERSION = 1;
    private static final List<String> RANGE_KEYS = List.of("from", "to", "step");

    @JsonInclude(JsonInclude.Include.NON_NULL)
    @JsonPropertyOrder({
        "format",
        "version",
        "model",
        "preset",
        "set",
        "points",
        "vary",
        "seeds",
        "steps",
        "every",
        "measurements",
        "until"
    })
    static final class Document {
        public @Nullable String format;
        public @Nullable Integer version;
        public @Nullable String model;
        public @Nullable String preset;
        public @Nullable Map<String, Object> set;
        public @Nullable Map<String, String> inputs;
        public @Nullable List<Map<String, Object>> points;
        public @Nullable Map<String, Object> vary;
        public @Nullable Object seeds;
        public @Nullable Long steps;
        public @Nullable Long every;
        public @Nullable List<String> measurements;
        public @Nullable Map<String, String> until;

        @JsonProperty("check_every")
        public @Nullable Long checkEvery;
    }

    private SweepFile() {}

    public static Sweep<?> open(Path file) {
        try {
            Json.Label label = Json.read(file, Json.Label.class, KIND);
            if (label.format != null && !label.format.equals(FORMAT)) {
                throw new BadInputException(
                        "This is not a " + KIND + ": its format is " + Names.quote(label.format) + ".");
            }
            Json.requireVersion(label.version == null ? 1 : label.version, VERSION);
            Document document = Json.read(file, Document.class, KIND);
            return protocol(design(Sweep.of(setup(document, file)), document), document);
        } catch (BadInputException refusal) {
            throw refusal.in(file);
        }
    }

    /** The files that a valid document starts from. */
    public static List<Path> inputs(Path file) {
        return entries(Json.read(file, Document.class, KIND).inputs).stream()
                .map(input -> file.resolveSibling(input.getValue()))
                .toList();
    }

    static <S extends Simulation> SavedFile save(Sweep<S> sweep, Path file) {
        Design<S> design = sweep.design;
        Protocol<S> protocol = sweep.protocol;
        if (protocol.hasCode() || !design.setup().model().isBuiltIn()) {
            throw new BadInputException(
                    "A sweep with Java code in it cannot be saved. Use a built-in model and its own measurements, and write each condition as text.");
        }
        Document document = new Document();
        document.format = FORMAT;
        document.version = VERSION;
        document.model = design.setup().model().name();
        document.preset = design.setup().model().presets().stream()
                .map(Setup::name)
                .filter(design.setup().name()::equals)
                .findFirst()
                .orElse(null);
        document.set = design.setup().fixedSettings();
        document.set.keySet().removeAll(design.names());
        document.set.putAll(design.keptEntries());
        document.points = design.points().get(0).isEmpty() ? null : design.points();
        document.vary = new LinkedHashMap<>(design.grid());
        boolean counted = design.seeds()
                .equals(LongStream.rangeClosed(1, design.seeds().size()).boxed().toList());
        document.seeds = counted
                ? design.seeds().size()
                : design.seeds().stream().map(String::valueOf).toList();
        document.steps = protocol.limit();
        document.every = protocol.every() > 0 ? protocol.every() : null;
        document.measurements = protocol.only().orElse(null);
        document.until = Maps.transformValues(protocol.endings(), String::valueOf);
        document.checkEvery = protocol.checkEvery();
        Sweep<?> reopened = protocol(design(Sweep.of(setup(document, file)), document), document);
        if (!label(reopened).identity().equals(label(sweep).identity())) {
            throw new BadInputException(
                    "A sweep that starts from your own data cannot be saved. Write its document by hand, and name the file under \"inputs\".");
        }
        return AtomicFile.write(
                file, out -> Json.MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, document));
    }

    private static <S extends Simulation> SweepLabel label(Sweep<S> sweep) {
        return SweepLabel.of(sweep.design, sweep.protocol);
    }

    private static Setup<?> setup(Document document, Path file) {
        if (document.model == null) {
            throw new BadInputException("model is missing.");
        }
        Model model = Model.named(document.model);
        Setup<?> setup = document.preset == null ? model.presets().get(0) : model.preset(document.preset);
        for (Map.Entry<String, String> input : entries(document.inputs)) {
            setup = setup.input(input.getKey(), file.resolveSibling(UserPath.of(input.getValue())));
        }
        for (Map.Entry<String, Object> setting : entries(document.set)) {
            setup = setup.settings().has(setting.getKey()) ? setup.set(setting.getKey(), setting.getValue()) : setup;
        }
        return setup;
    }

    private static Sweep<?> design(Sweep<?> blank, Document document) {
        Sweep<?> sweep = document.points == null ? blank : blank.points(document.points);
        for (Map.Entry<String, Object> varied : entries(document.vary)) {
            sweep = sweep.vary(varied.getKey(), values(varied.getKey(), varied.getValue()));
        }
        requireOnce(
                blank, Stream.of(document.set, document.vary, document.points == null ? null : document.points.get(0)));
        // The matrix's entries come last, since the other parameters make the matrix.
        for (Map.Entry<String, Object> setting : entries(document.set)) {
            sweep = blank.design.setup().settings().has(setting.getKey())
                    ? sweep
                    : sweep.set(setting.getKey(), setting.getValue());
        }
        if (document.seeds instanceof List<?> listed) {
            return sweep.seeds(listed.stream()
                    .map(seed -> Numbers.whole("A seed", String.valueOf(seed)))
                    .toList());
        }
        if (document.seeds != null) {
            long count = Numbers.whole("seeds", document.seeds.toString());
            Design.requireFewEnough((double) count);
            return sweep.seeds((int) Math.max(0, count));
        }
        return sweep;
    }

    private static void requireOnce(Sweep<?> sweep, Stream<@Nullable Map<String, Object>> groups) {
        Set<String> seen = new HashSet<>();
        groups.flatMap(group -> entries(group).stream()).forEach(entry -> {
            String name =
                    sweep.design.setup().origin().parameter(entry.getKey()).name();
            if (!seen.add(name)) {
                throw new BadInputException(name + " is given twice among set, vary and points.");
            }
        });
    }

    private static List<?> values(String name, Object given) {
        if (given instanceof List<?> listed && listed.stream().allMatch(Objects::nonNull)) {
            return listed;
        }
        if (given instanceof Map<?, ?> range && range.keySet().equals(Set.copyOf(RANGE_KEYS))) {
            double[] numbers = RANGE_KEYS.stream()
                    .mapToDouble(key -> Numbers.parse(String.valueOf(range.get(key))))
                    .toArray();
            if (Arrays.stream(numbers).allMatch(Double::isFinite)) {
                return Steps.range(numbers[0], numbers[1], numbers[2]);
            }
        }
        throw new BadInputException(
                "vary." + name + " must be a list of values, or the three numbers from, to and step.");
    }

    private static Sweep<?> protocol(Sweep<?> designed, Document document) {
        if (document.steps == null) {
            throw new BadInputException("steps is missing.");
        }
        Sweep<?> sweep = designed.steps(document.steps);
        sweep = document.every == null ? sweep : sweep.every(document.every);
        sweep = document.checkEvery == null ? sweep : sweep.checkEvery(document.checkEvery);
        sweep = document.measurements == null ? sweep : sweep.only(document.measurements.toArray(String[]::new));
        for (Map.Entry<String, String> ending : entries(document.until)) {
            sweep = sweep.until(ending.getKey(), ending.getValue());
        }
        return sweep;
    }

    private static <V> Set<Map.Entry<String, V>> entries(@Nullable Map<String, V> map) {
        return map == null ? Set.of() : map.entrySet();
    }
}
