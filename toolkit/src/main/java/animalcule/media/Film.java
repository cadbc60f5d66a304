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
import animalcule.render.Painter;
import animalcule.render.Panel;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Films a run into a file: a GIF of every frame, or a PNG of the last, with the trails of those before it. */
public record Film(Look look, Schedule schedule, double framesPerSecond, BiFunction<Simulation, Look, Scene> scenes) {
    public static final double DEFAULT_FRAMES_PER_SECOND = 25;
    public static final int DEFAULT_FRAMES = 200;
    static final int MOST_FRAMES = 100_000;

    /** A film of the model's own scenes. */
    public Film(Look look, Schedule schedule, double framesPerSecond) {
        this(look, schedule, framesPerSecond, Simulation::scene);
    }

    /** Throws now for anything that would make {@link #save} fail later. */
    public void requireSavable(Path file) {
        if (isGif(file) && (schedule.samples() < 1 || schedule.samples() > MOST_FRAMES)) {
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
        return isGif(file)
                ? AtomicFile.write(file, out -> writeGif(simulation, out, run))
                : Images.savePng(lastFrame(simulation, run).image(), file);
    }

    Panel lastFrame(Simulation simulation, Consumer<Runnable> run) {
        Painter painter = new Painter(scenes.apply(simulation, look).world(), look);
        long end = simulation.steps() + schedule.steps();
        run.accept(() -> {
            if (look.get(Look.TRAILS) > 0 && simulation.steps() < end) {
                painter.paint(scenes.apply(simulation, look));
            }
        });
        Scene last = scenes.apply(simulation, look);
        return new Panel(painter.paint(last), simulation.presetName(), simulation.caption(), last.legend());
    }

    private void writeGif(Simulation simulation, OutputStream out, Consumer<Runnable> run) throws IOException {
        Look opaque = look.set(Look.TRANSPARENT.name(), false);
        Scene first = scenes.apply(simulation, opaque);
        Painter painter = new Painter(first.world(), opaque);
        GifClock clock = new GifClock(framesPerSecond, schedule.samples());
        try (GifWriter gif = new GifWriter(out, new GifPalette(opaque.background(), first.inks()))) {
            run.accept(() -> {
                BufferedImage frame = painter.paint(scenes.apply(simulation, opaque));
                int delay = clock.next();
                try {
                    if (delay > 0) {
                        gif.write(frame, delay);
                    }
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
            });
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    private static boolean isGif(Path file) {
        return AtomicFile.format(file, "png", "gif").equals("gif");
    }
}
