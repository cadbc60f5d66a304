package animalcule.bench;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command {@code ./lab bench}. */
@Command(
        name = "lab bench",
        mixinStandardHelpOptions = true,
        subcommands = {Steps.class, Features.class},
        description = "Run the benchmarks. With no command, run them all.")
public final class Benchmarks implements Callable<Integer> {
    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmarks())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws RunnerException, IOException {
        return new Steps().call() + new Features().call();
    }
}
