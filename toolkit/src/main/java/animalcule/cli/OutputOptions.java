package animalcule.cli;

import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Names;
import animalcule.core.RefusedStepException;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import animalcule.core.UserPath;
import animalcule.experiment.Recorder;
import animalcule.experiment.Schedule;
import animalcule.files.ProjectFile;
import animalcule.files.TableFile;
import animalcule.media.Film;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what to keep of a run. */
final class OutputOptions {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    @Option(names = "--save", paramLabel = "PROJECT.json", description = "Save the final state as a project.")
    @Nullable
    Path project;

    @Option(names = "--save-particles", paramLabel = "OUT.csv", description = "Save the final particles, in id order.")
    @Nullable
    Path particles;

    @Option(
            names = "--every",
            paramLabel = "K",
            description =
                    "Take a row, and a frame, after every K steps. Default: about 200 times for an animation, or else once, at the end.")
    @Nullable
    Long every;

    @Option(names = "--stats", paramLabel = "OUT.csv", description = "Save the measurements as a table.")
    @Nullable
    Path stats;

    @Option(
            names = "--out",
            paramLabel = "OUT.png|gif|mp4|webm",
            description = "Save the final picture, or an animation.")
    @Nullable
    Path picture;

    @Option(names = "--size", paramLabel = "WxH", description = "The size of --out, in pixels.")
    @Nullable
    String size;

    /** Checks every output before the run, so that none is lost to a mistake found at its end. */
    Film plan(Look look, long steps, List<Map.Entry<String, Path>> inputs) {
        boolean moving = picture != null && (Film.isMovie(picture) || look.get(Look.TRAILS) > 0);
        Schedule schedule = every != null
                ? new Schedule(steps, every)
                : Schedule.withSamples(steps, moving ? Film.DEFAULT_FRAMES : 1);
        Film film = new Film(sized(look), schedule, Film.DEFAULT_FRAMES_PER_SECOND);
        if (picture != null) {
            film.requireSavable(picture);
        }
        if (stats != null) {
            schedule.requireSample();
        }
        requireSpared(inputs, project, "open");
        requireSpared(inputs, particles, "particles");
        requireSpared(inputs, stats, "");
        requireSpared(inputs, picture, "");
        requireEnding(project, "json");
        requireEnding(particles, "csv");
        requireEnding(stats, "csv");
        Set<Path> taken = new HashSet<>();
        for (Path file : Stream.of(project, particles, stats, picture)
                .filter(Objects::nonNull)
                .toList()) {
            AtomicFile.requireWritable(file);
            if (!taken.add(file.toAbsolutePath().normalize())) {
                throw new BadInputException(file + " is named for two outputs.");
            }
        }
        return film;
    }

    /** Returns the nanoseconds spent stepping. */
    long runAndWrite(Simulation simulation, Film film) {
        Recorder recorder = new Recorder(simulation, simulation.measurements());
        AtomicLong stepping = new AtomicLong();
        Consumer<Runnable> run = shoot -> stepping.set(film.schedule().run(simulation, "Running", () -> {
            if (stats != null) {
                recorder.sample();
            }
            shoot.run();
            return true;
        }));
        try {
            if (picture == null) {
                run.accept(() -> {});
            } else {
                film.save(simulation, picture, run);
            }
        } catch (StoppedException stopped) {
            Thread.interrupted(); // Or the rows could not be written.
            saveStats(recorder);
            throw stopped;
        } catch (RefusedStepException refusal) {
            saveAllButPicture(simulation, recorder);
            throw refusal;
        }
        if (every == null && film.schedule().steps() == 0) {
            recorder.sample();
        }
        saveAllButPicture(simulation, recorder);
        return stepping.get();
    }

    private void saveAllButPicture(Simulation simulation, Recorder recorder) {
        saveStats(recorder);
        if (project != null) {
            ProjectFile.save(simulation, project);
        }
        if (particles != null) {
            TableFile.save(simulation.particles(), particles);
        }
    }

    /** A name with no ending, such as /dev/stdout, will do. */
    private static void requireEnding(@Nullable Path file, String format) {
        if (file != null && String.valueOf(file.getFileName()).matches(".+\\.\\w{1,4}")) {
            AtomicFile.format(file, format);
        }
    }

    /** An output may replace only the input of its own kind, which is named by its option. */
    private static void requireSpared(List<Map.Entry<String, Path>> inputs, @Nullable Path output, String ownKind) {
        for (Map.Entry<String, Path> input : inputs) {
            if (output != null && !input.getKey().equals(ownKind) && UserPath.isSame(input.getValue(), output)) {
                throw new BadInputException(output + " would overwrite the input given to --" + input.getKey() + ".");
            }
        }
    }

    private void saveStats(Recorder recorder) {
        if (stats != null && recorder.rows() > 0) {
            TableFile.save(recorder.table(), stats);
        }
    }

    private Look sized(Look look) {
        if (size == null) {
            return look;
        }
        Matcher match = SIZE.matcher(size);
        if (!match.matches()) {
            throw new BadInputException("--size must be like 800x600, not " + Names.quote(size) + ".");
        }
        return look.size(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }
}
