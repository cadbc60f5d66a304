package animalcule.files;

import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Memory;
import animalcule.core.Model;
import animalcule.core.Names;
import animalcule.core.Origin;
import animalcule.core.Parameter;
import animalcule.core.SavedFile;
import animalcule.core.Settings;
import animalcule.core.Simulation;
import animalcule.core.Snapshot;
import animalcule.core.State;
import animalcule.core.StoppedException;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.google.common.base.Throwables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Saves a simulation of any model as JSON, and opens it to go on to the same bits. */
public final class ProjectFile {
    private static final String FORMAT = "animalcule-project";
    private static final int VERSION = 1;
    private static final long LAST_STEP = 1L << 62;

    /** What reading takes at worst, in an array of one-digit numbers. */
    private static final int MEMORY_PER_BYTE = 4;

    /** The seed is written as text, since many JSON readers round numbers above 2⁵³. */
    record Project(
            String format,
            int version,
            String model,
            String preset,
            @JsonFormat(shape = JsonFormat.Shape.STRING) long seed,
            long step,
            Map<String, Object> parameters,
            State state) {}

    /** Read first, so that a file of another kind or version is refused as that, and not for its keys. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    static final class Label {
        public @Nullable String format;
        public @Nullable Integer version;
    }

    private ProjectFile() {}

    @CanIgnoreReturnValue
    public static SavedFile save(Simulation simulation, Path file) {
        Snapshot snapshot = simulation.snapshot();
        Origin origin = snapshot.origin();
        Project project = new Project(
                FORMAT,
                VERSION,
                origin.model().name(),
                origin.preset(),
                origin.seed(),
                origin.step(),
                origin.settings().toMap(),
                snapshot.state());
        return AtomicFile.write(file, out -> Json.MAPPER.writeValue(out, project));
    }

    public static Simulation open(Path file) {
        long size = file.toFile().length();
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new BadInputException("A project must be an ordinary file, not a folder or a pipe.");
            }
            Memory.require((double) MEMORY_PER_BYTE * size, () -> "Opening it");
            requireKnownFormat(read(file, Label.class));
            return restore(read(file, Project.class));
        } catch (BadInputException refusal) {
            throw refusal.in(file);
        } catch (JsonProcessingException failure) {
            StoppedException.throwIfInterrupted();
            throw new BadInputException(explain(failure, size), failure).in(file);
        } catch (IOException failure) {
            StoppedException.throwIfInterrupted();
            throw BadInputException.cannot("read", file, failure);
        }
    }

    private static <T> T read(Path file, Class<T> type) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Json.MAPPER.readValue(in, type);
        }
    }

    private static void requireKnownFormat(@Nullable Label label) {
        if (label == null || !FORMAT.equals(label.format) || label.version == null || label.version < 1) {
            throw new BadInputException(
                    "This is not a project file: it lacks \"format\": \"" + FORMAT + "\" or a version.");
        }
        if (label.version > VERSION) {
            throw new BadInputException("This project has format version " + label.version
                    + ", and this Animalcule reads up to " + VERSION + ". Open it with a newer one.");
        }
    }

    private static Simulation restore(Project project) {
        Model model = Model.named(project.model);
        Settings settings = Settings.defaults(model.parameters());
        for (Map.Entry<String, Object> entry : project.parameters.entrySet()) {
            settings = settings.with(entry.getKey(), entry.getValue());
        }
        for (Parameter<?> parameter : model.parameters()) {
            long given = project.parameters.keySet().stream()
                    .filter(name -> Names.same(name, parameter.name()))
                    .count();
            if (given != 1) {
                throw new BadInputException(
                        "parameters." + parameter.name() + (given == 0 ? " is missing." : " is given twice."));
            }
        }
        if (project.step < 0 || project.step > LAST_STEP) {
            throw new BadInputException("step must be from 0 to 2^62, not " + project.step + ".");
        }
        return new Snapshot(new Origin(model, project.preset, settings, project.seed, project.step), project.state)
                .restore();
    }

    private static String explain(JsonProcessingException failure, long size) {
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
        if (failure instanceof MismatchedInputException) {
            return path.isEmpty()
                    ? "This is not a project file: it must hold one JSON object."
                    : path + " is missing, or is not of the right type.";
        }
        Throwable root = Throwables.getRootCause(failure);
        String reason = root instanceof JsonProcessingException json
                ? json.getOriginalMessage()
                : String.valueOf(root.getMessage());
        JsonLocation place = failure.getLocation();
        // A file that ends inside a word or a number is reported as a bad token.
        boolean atEnd = root instanceof JsonParseException token
                && token.getProcessor() != null
                && token.getProcessor().currentLocation().getByteOffset() >= size;
        if ((atEnd && reason.startsWith("Un")) || reason.contains("end-of-input")) {
            return "The file is cut short.";
        }
        return "This is not valid JSON"
                + (place == null ? "" : " at line " + place.getLineNr() + ", column " + place.getColumnNr()) + ": "
                + reason.lines().findFirst().orElse("");
    }
}
