package animalcule.media;

import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Numbers;
import animalcule.core.SavedFile;
import animalcule.core.Scene;
import animalcule.core.Simulation;
import animalcule.experiment.Schedule;
import animalcule.render.Images;
import animalcule.render.Panel;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Films a run into a file: a GIF, MP4 or WebM of every frame, or a PNG of the last, with the trails of those before it. */
public record Film(
        Look look,
        Schedule schedule,
        double framesPerSecond,
        BiFunction<Simulation, Look, Scene> scenes,
        Extras extras) {
    public static final double DEFAULT_FRAMES_PER_SECOND = 25;
    public static final int DEFAULT_FRAMES = 200;
    public static final List<String> MOVIE_FORMATS = List.of("gif", "mp4", "webm");
    static final int MOST_FRAMES = 100_000;

    /** Browsers play no larger video. */
    private static final int LONGEST_VIDEO_SIDE = 8192;

    /** A film of the model's own scenes, and nothing else. */
    public Film(Look look, Schedule schedule, double framesPerSecond) {
        this(look, schedule, framesPerSecond, Simulation::scene, Extras.NONE);
    }

    public static boolean isMovie(Path file) {
        return MOVIE_FORMATS.contains(format(file));
    }

    /** Throws now for anything that would make {@link #save} fail later. */
    public void requireSavable(Path file) {
        if (isMovie(file) && (schedule.samples() < 1 || schedule.samples() > MOST_FRAMES)) {
            throw new BadInputException(file + ": an animation takes 1 to " + Numbers.grouped(MOST_FRAMES)
                    + " frames, and " + schedule.steps() + " steps with a frame every " + schedule.every() + " give "
                    + schedule.samples() + ".");
        }
        AtomicFile.requireWritable(file);
    }

    /**
     * Saves the film of a run.
     *
     * @param run steps the simulation by the schedule, and calls what it is given at each sample
     */
    @CanIgnoreReturnValue
    public SavedFile save(Simulation simulation, Path file, Consumer<Runnable> run) {
        requireSavable(file);
        if (!isMovie(file)) {
            return Images.savePng(lastFrame(simulation, run).image(), file);
        }
        Camera camera = new Camera(simulation, this, look.set(Look.TRANSPARENT.name(), false));
        Movie.Plan plan = camera.plan();
        if (format(file).equals("gif")) {
            return AtomicFile.write(
                    file, out -> roll(camera, new Gif(out, plan, look.background(), camera.inks()), run));
        }
        if (Math.max(plan.width(), plan.height()) > LONGEST_VIDEO_SIDE) {
            throw new BadInputException("A video takes up to " + Numbers.grouped(LONGEST_VIDEO_SIDE)
                    + " pixels a side, not " + plan.width() + "x" + plan.height() + ".");
        }
        return AtomicFile.writeSeekable(
                file, out -> roll(camera, format(file).equals("mp4") ? new Mp4(out, plan) : new WebM(out, plan), run));
    }

    Panel lastFrame(Simulation simulation, Consumer<Runnable> run) {
        Camera camera = new Camera(simulation, this, look);
        long end = simulation.steps() + schedule.steps();
        run.accept(() -> {
            if (simulation.steps() < end) {
                camera.skip();
            }
        });
        Panel last = camera.shoot();
        return new Panel(last.image(), last.title(), simulation.caption(), last.legend());
    }

    private static void roll(Camera camera, Movie movie, Consumer<Runnable> run) throws IOException {
        try (Pipeline pipeline = new Pipeline(movie, camera.plan())) {
            run.accept(() -> {
                try {
                    pipeline.add(Images.pixels(camera.shoot().image()));
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
            });
            pipeline.finish();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    private static String format(Path file) {
        return AtomicFile.format(file, "png", "gif", "mp4", "webm");
    }
}
