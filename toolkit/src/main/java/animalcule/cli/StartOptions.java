package animalcule.cli;

import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Model;
import animalcule.core.Names;
import animalcule.core.Parameter;
import animalcule.core.Settings;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.files.ProjectFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
        inputs().forEach((name, help) -> command.addOption(OptionSpec.builder("--" + name)
                .paramLabel("FILE")
                .type(Path.class)
                .description(help + ".")
                .build()));
    }

    /** The input files that were given, by name. */
    static Map<String, Path> files(CommandSpec command) {
        Map<String, Path> files = new LinkedHashMap<>();
        for (String name : inputs().keySet()) {
            Path file = command.findOption("--" + name).getValue();
            if (file != null) {
                files.put(name, file);
            }
        }
        return files;
    }

    /** Every file that the run reads, by its option. */
    Map<String, Path> withProject(Map<String, Path> files) {
        return project == null ? files : Map.of("open", project);
    }

    Simulation simulation(Map<String, Path> files) {
        if (project != null) {
            if (modelName != null || preset != null || seed != null || !files.isEmpty()) {
                throw new BadInputException(
                        "--open takes no MODEL, --preset, --seed or input file: the project has its own.");
            }
            Simulation simulation = ProjectFile.open(project);
            parameters(simulation.model()).forEach(simulation::set);
            return simulation;
        }
        if (modelName == null) {
            throw new BadInputException(
                    "Name a MODEL (" + Model.all().stream().map(Model::name).collect(Collectors.joining(", "))
                            + "), or a project with --open.");
        }
        Model model = Model.named(modelName);
        Setup<?> setup = preset == null ? model.presets().get(0) : model.preset(preset);
        for (Map.Entry<String, String> parameter : parameters(model).entrySet()) {
            setup = setup.set(parameter.getKey(), parameter.getValue());
        }
        for (Map.Entry<String, Path> file : files.entrySet()) {
            setup = setup.input(file.getKey(), file.getValue());
        }
        return (seed == null ? setup : setup.seed(seed)).start();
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
    private Map<String, String> parameters(Model model) {
        Settings appearance = Look.of(model).settings();
        List<Parameter<?>> known = Stream.concat(model.parameters().stream(), appearance.parameters().stream())
                .toList();
        Map<String, String> parameters = new LinkedHashMap<>(settings);
        parameters
                .keySet()
                .removeIf(key -> appearance.has(
                        Names.find("parameter", key, known, Parameter::name).name()));
        return parameters;
    }

    private static Map<String, String> inputs() {
        Map<String, String> help = new TreeMap<>();
        Model.all().forEach(model -> model.inputs().forEach(input -> help.putIfAbsent(input.name(), input.help())));
        return help;
    }
}
