package animalcule.bench;

import animalcule.core.Kernel;
import animalcule.core.Numbers;
import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times each workload in new JVMs, in turns with a yardstick if there is one, and prints the medians. */
@Command(
        name = "steps",
        mixinStandardHelpOptions = true,
        description = "Time the engines, in nanoseconds per particle-step.")
final class Steps implements Callable<Integer> {
    private static final Path OWN_JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final String ROW = "%-18s %9s %10s %8s %11s %10s %6s %7s%n";

    @Option(
            names = "--yardsticks",
            paramLabel = "FOLDER",
            description =
                    "Programs that take a particle count and print their own nanoseconds per particle-step, and their matrix.tsv.")
    Path yardsticks;

    @Option(names = "--rounds", description = "Runs of each. Default: 3.")
    int rounds = 3;

    @Option(names = "--jvm", paramLabel = "OPTION", description = "An option for our JVMs, such as -XX:UseAVX=2.")
    List<String> jvmOptions = new ArrayList<>();

    @Option(names = "--java", paramLabel = "PROGRAM", description = "Another JDK's java, for our JVMs.")
    Path java = OWN_JAVA;

    @Option(names = "--kernel", description = "VECTOR or SCALAR. Default: VECTOR.")
    Kernel kernel = Kernel.VECTOR;

    @Parameters(paramLabel = "WORKLOAD", description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    List<Workload> workloads = List.of(Workload.values());

    private record Timing(double nanoseconds, double bytesPerStep) {}

    @Override
    public Integer call() throws RunnerException, IOException {
        System.out.printf(ROW, "workload", "1 thread", "2 threads", "gain", "bytes/step", "yardstick", "ratio", "aim");
        for (Workload workload : workloads) {
            List<Timing> one = new ArrayList<>();
            List<Timing> two = new ArrayList<>();
            List<Double> theirs = new ArrayList<>();
            int count = workload.setup.start().count();
            for (int round = 0; round < rounds; round++) {
                one.add(time(workload, count, 1));
                two.add(time(workload, count, 2));
                theirs.add(
                        yardsticks == null || workload.yardstick.isEmpty()
                                ? Double.NaN
                                : timeYardstick(yardsticks.resolve(workload.yardstick), count));
            }
            double alone = median(one, Timing::nanoseconds);
            double shared = median(two, Timing::nanoseconds);
            double reference = median(theirs, Double::doubleValue);
            System.out.printf(
                    ROW,
                    workload,
                    text(alone),
                    text(shared),
                    text(alone / shared),
                    text(Math.floor(median(one, Timing::bytesPerStep))),
                    text(reference),
                    text(alone / reference),
                    text(workload.aim));
        }
        return 0;
    }

    private Timing time(Workload workload, int count, int threads) throws RunnerException {
        RunResult result = new Runner(new OptionsBuilder()
                        .include(StepBenchmark.class.getName())
                        .param("workload", workload.name())
                        .param("threads", Integer.toString(threads))
                        .param(
                                "matrix",
                                yardsticks == null
                                        ? ""
                                        : yardsticks.resolve("matrix.tsv").toString())
                        .param("kernel", kernel.name())
                        .jvm(java.toString())
                        .jvmArgs("--add-modules=jdk.incubator.vector", "-XX:+UseParallelGC")
                        .jvmArgsAppend(jvmOptions.toArray(String[]::new))
                        .forks(1)
                        .addProfiler(Allocation.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
        return new Timing(
                result.getPrimaryResult().getScore() / workload.steps / count, Allocation.in(result) / workload.steps);
    }

    private static double timeYardstick(Path yardstick, int count) throws IOException {

        Process process = new ProcessBuilder(
                        OWN_JAVA.toString(),
                        "--add-modules=jdk.incubator.vector",
                        yardstick.toString(),
                        Long.toString(Math.round(count / 1000.0) * 1000))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        double nanoseconds = Numbers.parse(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        if (Double.isNaN(nanoseconds)) {
            throw new IOException(yardstick + " did not print a number.");
        }
        return nanoseconds;
    }

    private static <T> double median(List<T> values, ToDoubleFunction<T> number) {
        return Quantiles.median().compute(values.stream().mapToDouble(number).toArray());
    }

    private static String text(double value) {
        return Double.isNaN(value) ? "-" : Numbers.rounded(value, 3);
    }
}
