package animalcule.cli;

import animalcule.core.BadInputException;
import animalcule.core.Kernel;
import animalcule.core.Parameter;
import animalcule.core.Simulation;
import animalcule.files.Json;
import animalcule.media.Film;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Run a model, and print its hash, speed and measurements as one JSON object.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class RunCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Mixin
    StartOptions start;

    @Option(names = "--warmup", paramLabel = "N", description = "Steps to take first, neither timed nor recorded.")
    long warmup;

    @Option(names = "--steps", paramLabel = "N", required = true, description = "Steps to take.")
    long steps;

    @Option(names = "--threads", paramLabel = "N", description = "The most threads to use. Default: one for each core.")
    @Nullable
    Integer threads;

    @Option(names = "--kernel", paramLabel = "scalar|vector", description = "Which twin of the hot loops runs.")
    @Nullable
    Kernel kernel;

    @Mixin
    OutputOptions outputs;

    /** The command, with an option for each input file that a model declares. */
    static CommandSpec specification() {
        CommandSpec specification = CommandSpec.forAnnotatedObject(new RunCommand());
        StartOptions.addInputs(specification);
        return specification;
    }

    @Override
    public Integer call() throws IOException {
        if (steps < 0 || warmup < 0) {
            throw new BadInputException(
                    steps < 0
                            ? "--steps must be 0 or more, not " + steps + "."
                            : "--warmup must be 0 or more, not " + warmup + ".");
        }
        List<Map.Entry<String, Path>> files = StartOptions.files(command);
        Simulation simulation = start.simulation(files);
        if (threads != null) {
            simulation.threads(threads);
        }
        if (kernel != null) {
            simulation.kernel(kernel);
        }
        Film film = outputs.plan(start.look(simulation.model()), steps, start.withProject(files));
        simulation.step(warmup);
        double particleSteps = (double) simulation.count() * steps;
        long nanoseconds = outputs.runAndWrite(simulation, film);

        Map<String, Object> result = new LinkedHashMap<>();
        result.put("model", simulation.model().name());
        result.put("step", simulation.steps());
        result.put("count", simulation.count());
        result.put("hash", simulation.hash());
        result.put("kernel", Parameter.text(simulation.kernel()));
        result.put(
                "ns_per_particle_step",
                particleSteps == 0 ? 0 : Math.rint(1000 * (nanoseconds / particleSteps)) / 1000);
        result.put(
                "stats",
                Maps.transformValues(simulation.stats(), value -> Double.isNaN(value.doubleValue()) ? null : value));
        command.commandLine().getOut().println(Json.MAPPER.writeValueAsString(result));
        return 0;
    }
}
