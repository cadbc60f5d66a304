package animalcule.studies;

import animalcule.analysis.Estimate;
import animalcule.core.AtomicFile;
import animalcule.core.Numbers;
import animalcule.core.SavedFile;
import animalcule.core.StoppedException;
import animalcule.experiment.Sweep;
import com.google.common.io.MoreFiles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Reruns every published comparison, and writes the page that sets our values beside the published ones. */
public final class Scorecard {

    /** Carries out one of a chapter's sweeps. The name is the same from one rerun to the next. */
    interface Runner {
        Table run(String name, Sweep<?> sweep);
    }

    private static final String INTRODUCTION = """
            # Reproduction

            `./lab reproduce` writes this page. It reruns every comparison at full size, and goes on where it was stopped.

            Ours is given with its 95% confidence interval and its number of runs. Seeds count up from 1, and none is left out unless the row says so. A published number agrees if our interval holds a value that rounds to it. It comes with no interval of its own, so with many runs even a small gap is a "no"; the gap is then given. A published range agrees if our value is in it, and is undecided if only our interval reaches it.
            """;

    private Scorecard() {}

    /**
     * Writes the page, and its figures in a folder of the same name.
     *
     * @param results the folder that keeps the finished runs
     * @param announce is told of each sweep as it begins
     */
    @CanIgnoreReturnValue
    public static SavedFile write(Path page, Path results, Consumer<String> announce) {
        return write(page, (name, sweep) -> {
            announce.accept(name);
            return sweep.results(results.resolve(name + ".jsonl").toString()).run();
        });
    }

    static SavedFile write(Path page, Runner runner) {
        AtomicFile.format(page, "md");
        AtomicFile.requireWritable(page);
        Runner whole = (name, sweep) -> requireWhole(name, runner.run(name, sweep));
        List<Chapter> chapters = List.of(new PpsChapter(whole).compile());
        String folder = MoreFiles.getNameWithoutExtension(page);
        StringBuilder text = new StringBuilder(INTRODUCTION);
        for (Chapter chapter : chapters) {
            text.append(markdown(chapter));
            chapter.figures().forEach((name, illustration) -> {
                illustration
                        .figure()
                        .save(page.resolveSibling(folder).resolve(name + ".png").toString());
                text.append("\n![")
                        .append(illustration.description())
                        .append("](<")
                        .append(folder)
                        .append('/')
                        .append(name)
                        .append(".png>)\n");
            });
        }
        return AtomicFile.write(page, out -> out.write(text.toString().getBytes(StandardCharsets.UTF_8)));
    }

    private static Table requireWhole(String name, Table runs) {
        StoppedException.throwIfInterrupted();
        StringColumn errors = runs.stringColumn("error").removeMissing();
        if (!errors.isEmpty()) {
            throw new IllegalStateException("A run of " + name + " failed: " + errors.get(0));
        }
        return runs;
    }

    private static String markdown(Chapter chapter) {
        String claims = chapter.claims().stream()
                .map(claim -> row(
                        claim.topic(),
                        claim.quantity(),
                        claim.published(),
                        claim.source().key() + ", " + claim.source().sureness(),
                        interval(claim.ours()),
                        Numbers.grouped(claim.ours().n()),
                        claim.verdict()))
                .collect(Collectors.joining());
        String sources = chapter.claims().stream()
                .map(Claim::source)
                .distinct()
                .map(source -> row(source.key(), source.description()))
                .collect(Collectors.joining());
        return "\n## " + chapter.title() + "\n\n"
                + header("Figure", "Quantity", "Published", "Source", "Ours", "Runs", "Agree") + claims + "\n"
                + header("Source", "What it is") + sources + "\n" + chapter.method();
    }

    private static String interval(Estimate estimate) {
        return number(estimate.value()) + " (" + number(estimate.low()) + " to " + number(estimate.high()) + ")";
    }

    private static String number(double value) {
        return Double.isNaN(value) ? "not reached" : Numbers.rounded(value, 3);
    }

    private static String header(String... names) {
        return row(names) + "|---".repeat(names.length) + "|\n";
    }

    private static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
