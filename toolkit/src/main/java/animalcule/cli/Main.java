package animalcule.cli;

import animalcule.core.BadInputException;
import animalcule.core.Numbers;
import animalcule.core.Progress;
import animalcule.core.StoppedException;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ScopeType;

/** Runs a command, and turns each failure into one line and an exit code. */
@Command(
        name = "lab",
        description = "An artificial-life laboratory.",
        footer =
                "%nThrough ./lab there are more: no command opens JupyterLab, test runs every check, and bench and bench-live run the benchmarks.",
        subcommands = {
            SweepCommand.class,
            JoinCommand.class,
            ServeCommand.class,
            McpCommand.class,
            ReplayCommand.class,
            ReproduceCommand.class,
            InstallKernelCommand.class,
            GrowStockCommand.class
        })
public final class Main {
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int STOPPED = 130;

    private static final Duration TIME_TO_TIDY_UP = Duration.ofSeconds(5);

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        PrintWriter out = new PrintWriter(
                new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8), true);
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        if (isInteractive()) {
            Progress.showOn(() -> new ConsoleBar(err));
        }
        CountDownLatch finished = stopOnSignal();
        int code;
        try {
            code = run(out, err, arguments);
        } finally {
            finished.countDown();
        }
        System.exit(code);
    }

    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        CommandSpec run = RunCommand.specification();
        CommandLine line = new CommandLine(new Main())
                .addSubcommand(run.name(), run)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((failure, given) -> report(err, failure.getMessage(), BAD_INPUT))
                .setExecutionExceptionHandler(
                        (failure, command, parsed) -> report(err, failure.getMessage(), exitCode(failure)));
        try {
            int code = line.execute(arguments);
            return code == 0 && out.checkError() ? report(err, "Cannot write to standard output.", FAILED) : code;
        } catch (OutOfMemoryError failure) {
            return report(
                    err,
                    "Out of memory: Java has "
                            + Numbers.bytes((double) Runtime.getRuntime().maxMemory()) + ".",
                    FAILED);
        }
    }

    private static int exitCode(Exception failure) {
        return failure instanceof BadInputException
                ? BAD_INPUT
                : failure instanceof StoppedException ? STOPPED : FAILED;
    }

    private static int report(PrintWriter err, @Nullable String message, int code) {
        err.println(String.valueOf(message).replaceAll("\\s*\\R\\s*", " "));
        return code;
    }

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is newer than Java 17.
    private static boolean isInteractive() {
        return System.console() != null;
    }

    /** Makes Ctrl-C act as the notebook's stop button: finished rows are kept, and drafts are removed. */
    private static CountDownLatch stopOnSignal() {
        Thread main = Thread.currentThread();
        CountDownLatch finished = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (finished.getCount() > 0) {
                main.interrupt();
                var unused = Uninterruptibles.awaitUninterruptibly(finished, TIME_TO_TIDY_UP);
            }
        }));
        return finished;
    }
}
