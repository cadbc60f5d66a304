package animalcule.cli;

import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Model;
import animalcule.core.Names;
import animalcule.core.Origin;
import animalcule.core.Parameter;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.files.ProjectFile;
import com.google.common.collect.Sets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say what to run. */
final class StartOptions {
    @Parameters(arity = "0..1", paramLabel = "MODEL", description = "The model to run, such as pps.")
    @Nullable
    String modelName;

    @Option(
            names = "--open",
            paramLabel = "PROJECT.json",
            description = "Go on from a saved project, in place of MODEL.")
    @Nullable
    Path project;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "The preset to start from. Default: the model's first.")
    @Nullable
    String preset;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Set a parameter or an appearance option.")
    Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "The seed. Default: " + Setup.DEFAULT_SEED + ".")
    @Nullable
    Long seed;

    static void addInputs(CommandSpec command) {
        inputs().forEach((name, input) -> command.addOption(OptionSpec.builder("--" + name)
                .paramLabel("FILE")
                .type(List.class)
                .auxiliaryTypes(Path.class)
                .description(input.help() + ".")
                .build()));
    }

    /** The input files that were given, by name. */
    static List<Map.Entry<String, Path>> files(CommandSpec command) {
        List<Map.Entry<String, Path>> files = new ArrayList<>();
        for (Model.Input input : inputs().values()) {
            List<Path> given = Objects.requireNonNullElse(
                    command.findOption("--" + input.name()).getValue(), List.of());
            if (given.size() > 1 && !input.repeatable()) {
                throw new BadInputException("--" + input.name() + " takes one file, not " + given.size() + ".");
            }
            given.forEach(file -> files.add(Map.entry(input.name(), file)));
        }
        return files;
    }

    /** Every file that the run reads, by its option. */
    List<Map.Entry<String, Path>> withProject(List<Map.Entry<String, Path>> files) {
        return project == null ? files : List.of(Map.entry("open", project));
    }

    Simulation simulation(List<Map.Entry<String, Path>> files) {
        if (project != null) {
            if (modelName != null || preset != null || seed != null || !files.isEmpty()) {
                throw new BadInputException(
                        "--open takes no MODEL, --preset, --seed or input file: the project has its own.");
            }
            Simulation simulation = ProjectFile.open(project);
            for (String key : parameters(simulation.origin())) {
                simulation.set(known(key, simulation.origin()), Objects.requireNonNull(settings.get(key)));
            }
            return simulation;
        }
        if (modelName == null) {
            throw new BadInputException(
                    "Name a MODEL (" + Model.all().stream().map(Model::name).collect(Collectors.joining(", "))
                            + "), or a project with --open.");
        }
        Model model = Model.named(modelName);
        Setup<?> setup = preset == null ? model.presets().get(0) : model.preset(preset);
        setup = seed == null ? setup : setup.seed(seed);
        // Files first, so that a setting which contradicts one is refused and not overruled.
        for (Map.Entry<String, Path> file : files) {
            setup = setup.input(file.getKey(), file.getValue());
        }
        for (String key : parameters(setup.origin())) {
            setup = setup.set(known(key, setup.origin()), Objects.requireNonNull(settings.get(key)));
        }
        return setup.start();
    }

    Look look(Model model) {
        Look look = Look.of(model);
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            if (look.settings().has(setting.getKey())) {
                look = look.set(setting.getKey(), setting.getValue());
            }
        }
        return look;
    }

    /** The settings that are the model's, and not its look's. */
    private List<String> parameters(Origin origin) {
        return origin.inOrder(Sets.filter(
                settings.keySet(), key -> !Look.of(origin.model()).settings().has(key)));
    }

    /** A misspelled key may have been meant for the look, so the error suggests its options too. */
    private static String known(String key, Origin origin) {
        List<Parameter<?>> all = new ArrayList<>(origin.parameters());
        all.addAll(Look.of(origin.model()).settings().parameters());
        return Names.find("parameter", key, all, Parameter::name).name();
    }

    private static Map<String, Model.Input> inputs() {
        Map<String, Model.Input> inputs = new TreeMap<>();
        Model.all().forEach(model -> model.inputs().forEach(input -> inputs.putIfAbsent(input.name(), input)));
        return inputs;
    }
}
