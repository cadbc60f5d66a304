package animalcule.bench;

import animalcule.core.Numbers;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times features, and prints a row for each world. All share one JVM, as they do in a kernel. */
@Command(name = "features", mixinStandardHelpOptions = true, description = "Time all else that users wait for.")
final class Features implements Callable<Integer> {
    private static final String ROW = "%-18s %-13s %10s %10s %12s %12s%n";

    @Option(
            names = "--on",
            split = ",",
            paramLabel = "WORLD",
            description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    List<Specimen> specimens = List.of(Specimen.values());

    @Parameters(paramLabel = "FEATURE", description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    List<Feature> features = List.of(Feature.values());

    @Override
    public Integer call() throws RunnerException {
        System.out.printf(ROW, "feature", "world", "count", "ms", "ns each", "bytes each");
        for (Feature feature : features) {
            for (Specimen specimen :
                    feature.specimens.stream().filter(specimens::contains).toList()) {
                RunResult result = new Runner(new OptionsBuilder()
                                .include(FeatureBenchmark.class.getName())
                                .param("feature", feature.name())
                                .param("specimen", specimen.name())
                                .forks(0)
                                .addProfiler(Allocation.class)
                                .shouldFailOnError(true)
                                .verbosity(VerboseMode.SILENT)
                                .build())
                        .runSingle();
                int count = specimen.fresh().count();
                double millis = result.getPrimaryResult().getStatistics().getPercentile(50);
                System.out.printf(
                        ROW,
                        feature,
                        specimen,
                        Numbers.grouped(count),
                        Numbers.rounded(millis, 3),
                        Numbers.rounded(1e6 * millis / count, 3),
                        Numbers.rounded(Math.floor(Allocation.in(result) / count), 2));
            }
        }
        return 0;
    }
}
