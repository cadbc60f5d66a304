package animalcule.experiment;

import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Memory;
import animalcule.core.Numbers;
import animalcule.core.StoppedException;
import animalcule.files.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * A sweep's results as JSON Lines: its label, then one line for each run, added as the run ends. A line counts only
 * with its line break, so a kill can lose nothing but the runs under way.
 */
public final class ResultsFile implements AutoCloseable {
    private static final int MEMORY_PER_BYTE = 6;

    /** The length counts the bytes in whole lines. */
    private record Contents(SweepLabel label, Map<Integer, RunResult> results, int length) {}

    private final Path path;

    /** Not a channel, which the stop button would close in the middle of a line. */
    private final RandomAccessFile file;

    private Map<Integer, RunResult> earlier = Map.of();

    private ResultsFile(Path path, RandomAccessFile file) {
        this.path = path;
        this.file = file;
    }

    /** Creates the file, or opens it to go on. A file that is not this sweep's is refused, and left as it is. */
    static ResultsFile open(Path path, SweepLabel label) {
        AtomicFile.requireWritable(path);
        try {
            requireOrdinary(path);
            ResultsFile results = new ResultsFile(path, new RandomAccessFile(path.toFile(), "rw"));
            try {
                results.resume(label);
            } catch (IOException | RuntimeException failure) {
                results.file.close();
                throw failure;
            }
            return results;
        } catch (BadInputException refusal) {
            throw refusal.in(path);
        } catch (IOException failure) {
            throw BadInputException.cannot("write", path, failure);
        }
    }

    /** The table of a whole sweep, from the results files of its parts. */
    public static Table join(List<Path> parts) {
        if (parts.isEmpty()) {
            throw new BadInputException("Name at least one results file to join.");
        }
        Map<Integer, RunResult> all = new HashMap<>();
        List<SweepLabel> labels = new ArrayList<>();
        for (Path part : parts) {
            try {
                requireOrdinary(part);
                requireRoom(Files.size(part));
                if (Files.size(part) == 0) {
                    throw new BadInputException("This part is empty: run it again.");
                }
                Contents contents = parse(Files.readAllBytes(part));
                labels.add(contents.label);
                if (!contents.label.identity().equals(labels.get(0).identity())) {
                    throw new BadInputException(
                            "These results are from another sweep than those in " + parts.get(0) + ".");
                }
                labels.get(0).requireSame(contents.label);
                contents.results.values().forEach(result -> add(all, result));
            } catch (BadInputException refusal) {
                throw refusal.in(part);
            } catch (IOException failure) {
                StoppedException.throwIfInterrupted();
                throw BadInputException.cannot("read", part, failure);
            }
        }
        int runs = labels.get(0).runs();
        if (all.size() < runs) {
            throw new BadInputException(
                    "The results lack " + Numbers.grouped(runs - all.size()) + " of " + Numbers.counted(runs, "run")
                            + ", from run "
                            + IntStream.range(0, runs)
                                    .filter(run -> !all.containsKey(run))
                                    .findFirst()
                                    .orElseThrow()
                            + " on. A part is missing, or has yet to be run to its end.");
        }
        return SweepTable.of(labels.get(0), all.values());
    }

    /** The runs that the file held when it was opened. */
    Map<Integer, RunResult> earlier() {
        return earlier;
    }

    void append(RunResult result) {
        try {
            file.write(line(result));
        } catch (IOException failure) {
            throw BadInputException.cannot("write", path, failure);
        }
    }

    @Override
    public void close() {
        try (file) {
            file.getFD().sync();
        } catch (IOException failure) {
            throw BadInputException.cannot("write", path, failure);
        }
    }

    private void resume(SweepLabel label) throws IOException {
        if (!lock()) {
            throw new BadInputException("Another sweep is writing to this file now.");
        }
        requireRoom(file.length());
        byte[] bytes = new byte[(int) file.length()];
        file.readFully(bytes);
        byte[] first = line(label);
        if (bytes.length < first.length && Arrays.equals(bytes, Arrays.copyOf(first, bytes.length))) {
            file.seek(0);
            file.write(first);
            return;
        }
        Contents contents = parse(bytes);
        label.requireSame(contents.label);
        earlier = contents.results;
        file.setLength(contents.length);
    }

    private boolean lock() {
        try {
            return file.getChannel().tryLock() != null;
        } catch (OverlappingFileLockException held) {
            return false;
        } catch (IOException unsupported) {
            return true; // Some clusters mount their disks without locks.
        }
    }

    private static Contents parse(byte[] bytes) throws IOException {
        try {
            return parseLines(bytes);
        } catch (OutOfMemoryError failure) {
            throw Memory.ranOutReading(failure);
        }
    }

    private static Contents parseLines(byte[] bytes) throws IOException {
        int end = endOfLine(bytes, 0);
        SweepLabel label = label(bytes, Math.max(0, end));
        Map<Integer, RunResult> results = new HashMap<>();
        for (int line = 2, next = endOfLine(bytes, end); next >= 0; line++, end = next, next = endOfLine(bytes, end)) {
            if (!new String(bytes, end, next - end, StandardCharsets.UTF_8).isBlank()) {
                add(results, result(label, bytes, end, next, line));
            }
        }
        return new Contents(label, results, end);
    }

    private static SweepLabel label(byte[] bytes, int end) throws IOException {
        try {
            JsonNode first = Json.MAPPER.readTree(bytes, 0, end);
            if (first.path("format").asText().equals(SweepLabel.FORMAT)) {
                Json.requireVersion(first.path("version").asInt(), SweepLabel.VERSION);
                SweepLabel label = Json.MAPPER.treeToValue(first, SweepLabel.class);
                Design.requireFewEnough(label.runs());
                Columns.requireDistinct(SweepTable.columnNames(label));
                return label;
            }
            throw notResults();
        } catch (JsonProcessingException | java.io.CharConversionException failure) {
            throw notResults();
        }
    }

    private static RunResult result(SweepLabel label, byte[] bytes, int from, int to, int line) {
        String damaged = "Line " + line + " is damaged. Delete it, and that run will be made again.";
        try {
            RunResult result = Json.MAPPER.readValue(bytes, from, to - from, RunResult.class);
            if (result == null
                    || result.run() < 0
                    || result.run() >= label.runs()
                    || result.steps().length == 0
                    || result.parameters().size() != label.parameters().size()
                    || result.values().length
                            != (long) result.steps().length
                                    * label.measurements().size()) {
                throw new BadInputException(damaged);
            }
            return result;
        } catch (IOException failure) {
            throw new BadInputException(damaged, failure);
        }
    }

    /** A failure gives way to any other try of the same run. */
    private static void add(Map<Integer, RunResult> results, RunResult result) {
        results.merge(result.run(), result, (old, newer) -> {
            if (!old.failed() && !newer.failed() && !old.hasRowsOf(newer)) {
                throw new BadInputException("Run " + old.run() + " is there twice, with different results.");
            }
            return old.failed() ? newer : old;
        });
    }

    /** Just past the next line break, or −1. */
    private static int endOfLine(byte[] bytes, int from) {
        for (int i = from; i < bytes.length; i++) {
            if (bytes[i] == '\n') {
                return i + 1;
            }
        }
        return -1;
    }

    private static byte[] line(Object value) throws IOException {
        return (Json.MAPPER.writeValueAsString(value) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static BadInputException notResults() {
        return new BadInputException("This is not a sweep's results file.");
    }

    private static void requireOrdinary(Path path) {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new BadInputException("Results must be in an ordinary file, not a folder or a pipe.");
        }
    }

    private static void requireRoom(long length) {
        Memory.require((double) MEMORY_PER_BYTE * length, () -> "Reading it");
        if (length >= Integer.MAX_VALUE) {
            throw new BadInputException("A results file takes up to 2 GB.");
        }
    }
}
