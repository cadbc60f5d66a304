package animalcule.studies;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.analysis.Estimate;
import animalcule.studies.Claim.Accepted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScorecardTest {
    private static final Claim.Source SOURCE = new Claim.Source("X", "sure", "");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            50.8   | 50.84 | 50.83 | 50.84 | yes
            50.8   | 50    | 49    | 50.76 | yes
            50.8   | 25.375| 20    | 50.74 | **no**, 50% lower
            2,346  | 4693  | 2347  | NaN   | **no**, 100% higher
            7.1e-4 | 8e-4  | 7e-4  | NaN   | yes
            18     | 18    | NaN   | NaN   | not scored
            """)
    void agreementIsOurIntervalMeetingThePrintedValue(
            String published, double value, double low, double high, String verdict) {
        assertThat(Claim.number("1", "q", published, SOURCE, new Estimate(value, low, high, 9))
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aMinorityIsNotMost() {
        assertThat(Claim.range("1", "q", "always", SOURCE, Accepted.MOST, Estimate.share(20, 100))
                        .verdict())
                .isEqualTo("**no**");
        assertThat(Claim.range("1", "q", "always", SOURCE, Accepted.MOST, Estimate.share(45, 100))
                        .verdict())
                .isEqualTo("undecided");
    }

    /** The whole pipeline, on sweeps cut to seconds. The values at full size are in the page itself. */
    @Test
    void theCommittedPageHasTheRowsThatAreWrittenNow(@TempDir Path folder) throws IOException {
        Path page = folder.resolve("reproduction.md");
        Scorecard.write(
                page,
                List.of(),
                (name, sweep) -> (switch (name) {
                            case "pps-growth" ->
                                sweep.set("width", 150)
                                        .set("height", 150)
                                        .set("order", "synchronous")
                                        .steps(30_000)
                                        .seeds(3);
                            case "pps-region-of-life" ->
                                sweep.vary("alpha", 0, 180).vary("beta", 17).steps(20);
                            case "pps-noise" ->
                                sweep.vary("noise", 0, 90).seeds(2).steps(500);
                            case "physarum-contraction", "physarum-tokyo-agents" ->
                                sweep.seeds(2).steps(200).every(100);
                            case "physarum-tokyo-tubes" ->
                                sweep.set("spacing", 5).seeds(2).steps(20);
                            default -> sweep.seeds(2).steps(name.equals("pps-lifetimes") ? 5000 : 200);
                        })
                        .run());
        assertThat(outline(page)).isEqualTo(outline(Path.of("..", "docs", "reproduction.md")));
        assertThat(folder.resolve("reproduction").resolve("pps-region-of-life.png"))
                .isNotEmptyFile();
    }

    /** The page without our values and verdicts. */
    private static List<String> outline(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .map(line -> line.replaceFirst("^((\\|[^|]*){4})(\\|[^|]*){3}\\|$", "$1"))
                .toList();
    }
}
