package animalcule.experiment;

import animalcule.core.BadInputException;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Simulation;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A test of a simulation's measurements, written as text: {@code magenta < 17 and blue + yellow < 23}. */
final class Condition implements Predicate<Simulation> {
    private static final int LONGEST = 1000;
    private static final Pattern COMPARISON = Pattern.compile("([^<>=!]+)([<>=!]=|[<>=])([^<>=!]+)");

    private record Comparison(List<String> terms, String operator, double bound) {
        boolean holds(Simulation simulation) {
            double sum = 0;
            for (String term : terms) {
                sum += simulation.measure(term);
            }
            return switch (operator) {
                case "<" -> sum < bound;
                case "<=" -> sum <= bound;
                case ">" -> sum > bound;
                case ">=" -> sum >= bound;
                case "!=" -> sum != bound;
                default -> sum == bound;
            };
        }
    }

    private final String text;

    /** It holds if all the comparisons of any one alternative do. */
    private final List<List<Comparison>> alternatives;

    Condition(String text) {
        if (text.length() > LONGEST) {
            throw new BadInputException("A condition takes up to " + Numbers.grouped(LONGEST) + " characters.");
        }
        this.text = text.strip();
        alternatives = split(text, "\\bor\\b|\\|\\|")
                .map(all -> split(all, "\\band\\b|&&").map(this::comparison).toList())
                .toList();
    }

    List<String> measurements() {
        return alternatives.stream()
                .flatMap(List::stream)
                .flatMap(comparison -> comparison.terms.stream())
                .toList();
    }

    @Override
    public boolean test(Simulation simulation) {
        return alternatives.stream().anyMatch(all -> all.stream().allMatch(comparison -> comparison.holds(simulation)));
    }

    private Comparison comparison(String part) {
        Matcher match = COMPARISON.matcher(part);
        if (!match.matches() || !Double.isFinite(Numbers.parse(match.group(3)))) {
            throw new BadInputException("Cannot read the condition " + Names.quote(text)
                    + ". Compare measurements with numbers, as in \"cells < 1 or blue + yellow > 100\".");
        }
        return new Comparison(split(match.group(1), "\\+").toList(), match.group(2), Numbers.parse(match.group(3)));
    }

    private static Stream<String> split(String text, String separator) {
        return Splitter.on(Pattern.compile(separator, Pattern.CASE_INSENSITIVE))
                .trimResults()
                .splitToStream(text);
    }

    @Override
    public String toString() {
        return text;
    }
}
