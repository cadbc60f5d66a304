package animalcule.studies;

import animalcule.analysis.Estimate;
import animalcule.core.AtomicFile;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.SavedFile;
import animalcule.core.StoppedException;
import animalcule.experiment.Sweep;
import animalcule.files.InputFile;
import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Reruns every published comparison, and writes the page that sets our values beside the published ones. */
public final class Scorecard {

    /** Carries out one of a chapter's sweeps. The name is the same from one rerun to the next. */
    interface Runner {
        Table run(String name, Sweep<?> sweep);
    }

    private record Part(String name, String title, Function<Runner, Chapter> compile) {}

    private static final List<Part> PARTS = List.of(
            new Part("pps", "The Primordial Particle System", runner -> new PpsChapter(runner).compile()),
            new Part("physarum", "Physarum", runner -> new PhysarumChapter(runner).compile()),
            new Part("primordia", "PRIMORDIA", PrimordiaChapter::compile));

    private static final String HEADING = "\n## ";
    private static final int LONGEST_PAGE = 1_000_000;
    private static final String INTRODUCTION = """
            # Reproduction

            `./lab reproduce` writes this page. It reruns every comparison at full size, and goes on where it was stopped. With a name, as in `./lab reproduce physarum`, it reruns one chapter.

            Ours is given with its 95% confidence interval and its number of runs. Seeds count up from 1, and none is left out unless the row says so. A published number agrees if our interval holds a value that rounds to it. It comes with no interval of its own, so with many runs even a small gap is a "no"; the gap is then given. A published range agrees if our value is in it, and is undecided if only our interval reaches it.
            """;

    private Scorecard() {}

    /**
     * Writes the page, and its figures in a folder of the same name.
     *
     * @param results the folder that keeps the finished runs
     * @param only the chapters to rerun, such as "physarum"; the others stay as the page has them. Empty for all
     * @param announce is told of each sweep as it begins
     */
    @CanIgnoreReturnValue
    public static SavedFile write(Path page, Path results, List<String> only, Consumer<String> announce) {
        return write(page, only, (name, sweep) -> {
            announce.accept(name);
            return sweep.results(results.resolve(name + ".jsonl").toString()).run();
        });
    }

    static SavedFile write(Path page, List<String> only, Runner runner) {
        AtomicFile.format(page, "md");
        AtomicFile.requireWritable(page);
        List<Part> wanted = only.isEmpty()
                ? PARTS
                : only.stream()
                        .map(name -> Names.find("chapter", name, PARTS, Part::name))
                        .toList();
        List<String> earlier = only.isEmpty() || !Files.exists(page)
                ? List.of()
                : Splitter.on(HEADING)
                        .splitToList(InputFile.read(page, in -> InputFile.text(in, LONGEST_PAGE, "A scorecard")));
        Runner whole = (name, sweep) -> requireWhole(name, runner.run(name, sweep));
        StringBuilder text = new StringBuilder(INTRODUCTION);
        for (Part part : PARTS) {
            if (wanted.contains(part)) {
                text.append(HEADING).append(part.title).append(illustrated(part.compile.apply(whole), page));
            } else {
                earlier.stream()
                        .filter(section -> section.startsWith(part.title + "\n"))
                        .forEach(section -> text.append(HEADING).append(section));
            }
        }
        return AtomicFile.write(page, out -> out.write(text.toString().getBytes(StandardCharsets.UTF_8)));
    }

    private static String illustrated(Chapter chapter, Path page) {
        String folder = MoreFiles.getNameWithoutExtension(page);
        StringBuilder text = new StringBuilder(markdown(chapter));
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
        return text.toString();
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
        return "\n\n"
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
