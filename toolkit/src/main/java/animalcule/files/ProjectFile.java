package animalcule.files;

import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Model;
import animalcule.core.Names;
import animalcule.core.Origin;
import animalcule.core.Parameter;
import animalcule.core.SavedFile;
import animalcule.core.Settings;
import animalcule.core.Simulation;
import animalcule.core.Snapshot;
import animalcule.core.State;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Saves a simulation of any model as JSON, and opens it to go on to the same bits. */
public final class ProjectFile {
    private static final String KIND = "project file";
    private static final String FORMAT = "animalcule-project";
    private static final int VERSION = 1;
    private static final long LAST_STEP = 1L << 62;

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

    /** Opens a project, or another program's save that a model knows. */
    public static Simulation open(Path file) {
        return Model.all().stream()
                .flatMap(model -> model.adopt(file).stream())
                .findFirst()
                .orElseGet(() -> openProject(file, Model.all()));
    }

    /** Also opens a project of a model that was written in a notebook. */
    public static Simulation open(Path file, Model own) {
        return own.isBuiltIn()
                ? open(file)
                : openProject(file, Lists.asList(own, Model.all().toArray(Model[]::new)));
    }

    private static Simulation openProject(Path file, List<Model> models) {
        try {
            Json.Label label = Json.read(file, Json.Label.class, KIND);
            if (!FORMAT.equals(label.format) || label.version == null || label.version < 1) {
                throw new BadInputException(
                        "This is not a project file: it lacks \"format\": \"" + FORMAT + "\" or a version.");
            }
            Json.requireVersion(label.version, VERSION);
            return restore(Json.read(file, Project.class, KIND), models);
        } catch (BadInputException refusal) {
            throw refusal.in(file);
        }
    }

    private static Simulation restore(Project project, List<Model> models) {
        Model model = models.stream()
                .filter(known -> Names.same(known.name(), project.model))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        Names.unknown("model", project.model, Lists.transform(models, Model::name))
                                        .getMessage()
                                + " For a model of your own, run its cell, and then call open(file, model)."));
        Settings settings = Settings.defaults(model.parameters());
        for (Map.Entry<String, Object> entry : project.parameters.entrySet()) {
            settings = settings.with(entry.getKey(), entry.getValue());
        }
        for (Parameter<?> parameter : model.parameters()) {
            long given = project.parameters.keySet().stream()
                    .filter(name -> Names.same(name, parameter.name()))
                    .count();
            // A model of one's own may have gained the parameter since.
            if (given > 1 || (given == 0 && model.isBuiltIn())) {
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
}
