package animalcule.experiment;

import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Measurement;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What tells one sweep from another, and the shape of its table. It is the first line of a results file.
 *
 * @param identity all that decides the results, by topic
 * @param counts which of the measurements are whole numbers
 */
record SweepLabel(
        String format,
        int version,
        String name,
        int runs,
        List<String> parameters,
        List<String> measurements,
        List<String> counts,
        Map<String, String> identity) {
    static final String FORMAT = "animalcule-sweep-results";
    static final int VERSION = 1;

    static final String ADVICE = " Delete this file to start anew, or name another for the results.";

    private static final int LONGEST_TOPIC = 300;
    private static final int TRIAL_RUNS = 16;
    private static final int TRIAL_STEPS = 20;

    /** Starts a run to learn its measurements, and so finds a misspelled one before any time is spent. */
    static <S extends Simulation> SweepLabel of(Design<S> design, Protocol<S> protocol) {
        Map<String, String> identity = new LinkedHashMap<>();
        describe(design, protocol).forEach((topic, text) -> identity.put(topic, shortened(text)));
        S probe = firstToStart(design);
        List<Measurement> measurements = protocol.measurements(probe);
        identity.put("starting state", probe.hash());
        SweepLabel label = new SweepLabel(
                FORMAT,
                VERSION,
                design.setup().name(),
                design.runs(),
                design.names(),
                measurements.stream().map(Measurement::name).toList(),
                measurements.stream()
                        .filter(Measurement::whole)
                        .map(Measurement::name)
                        .toList(),
                identity);
        Columns.requireDistinct(SweepTable.columnNames(label));
        return label;
    }

    /** A rule written in a cell cannot be compared, so it is known by the first steps of runs from all over the sweep. */
    SweepLabel withRule(Design<?> design, long limit) {
        int trials = Math.min(TRIAL_RUNS, runs);
        Map<String, String> extended = new LinkedHashMap<>(identity);
        extended.put(
                "rule",
                shortened(IntStream.range(0, trials)
                        .mapToObj(trial -> hashAfter(design, trial * runs / trials, Math.min(TRIAL_STEPS, limit)))
                        .collect(Collectors.joining(" "))));
        return new SweepLabel(format, version, name, runs, parameters, measurements, counts, extended);
    }

    private static String hashAfter(Design<?> design, int run, long steps) {
        try {
            return design.start(run).step(steps).hash();
        } catch (RuntimeException | Error failure) {
            StoppedException.throwIfInterrupted();
            return "failed";
        }
    }

    /** The sweep in words, by topic. */
    static Map<String, String> describe(Design<?> design, Protocol<?> protocol) {
        Map<String, Object> fixed = design.setup().settings().toMap();
        fixed.keySet().removeAll(design.names());
        fixed.putAll(design.keptEntries());
        Map<String, String> topics = new LinkedHashMap<>();
        topics.put("model", design.setup().model().name());
        topics.put("fixed parameters", text(fixed));
        topics.put("points", design.points().stream().map(SweepLabel::text).collect(Collectors.joining("; ")));
        topics.put("grid", text(design.grid()));
        topics.put("seeds", text(design.seeds()));
        topics.put("steps", protocol.steps().isPresent() ? Long.toString(protocol.limit()) : "not given");
        topics.put(
                "rows",
                protocol.every() == 0 ? "one, at the end" : "every " + Numbers.counted(protocol.every(), "step"));
        topics.put(
                "measurements",
                text(Stream.concat(
                                protocol.only().orElse(List.of("all")).stream(),
                                protocol.own().stream().map(Option.Own::name))
                        .toList()));
        topics.put("stop conditions", text(protocol.endings()));
        topics.put(
                "checks",
                protocol.endings().isEmpty() ? "" : "every " + Numbers.counted(protocol.checkEvery(), "step"));
        return topics;
    }

    void requireSame(SweepLabel other) {
        identity.forEach((topic, text) -> {
            if (!text.equals(other.identity.get(topic))) {
                throw new BadInputException(
                        "These results are from another sweep, which differs in its " + topic + "." + ADVICE);
            }
        });
        if (!measurements.equals(other.measurements) || !parameters.equals(other.parameters) || runs != other.runs) {
            throw new BadInputException("These results are from another sweep, with other columns." + ADVICE);
        }
    }

    private static <S extends Simulation> S firstToStart(Design<S> design) {
        for (int run = 0; ; run += design.seeds().size()) {
            try {
                return design.start(run);
            } catch (BadInputException refusal) {
                StoppedException.throwIfInterrupted();
                if (run + design.seeds().size() >= design.runs()) {
                    throw new BadInputException("No run of this sweep can start. " + refusal.getMessage(), refusal);
                }
            }
        }
    }

    private static String text(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> entry.getKey() + ": " + text(entry.getValue()))
                    .collect(Collectors.joining("; "));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(SweepLabel::text).collect(Collectors.joining(", "));
        }
        return value instanceof Predicate<?> && !(value instanceof Condition) ? "Java code" : Parameter.text(value);
    }

    private static String shortened(String text) {
        return text.length() <= LONGEST_TOPIC
                ? text
                : "SHA-256 " + Hashing.sha256().hashString(text, StandardCharsets.UTF_8);
    }
}
