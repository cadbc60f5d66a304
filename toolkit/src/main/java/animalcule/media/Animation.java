package animalcule.media;

import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Measurement;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.SavedFile;
import animalcule.core.Scene;
import animalcule.core.Simulation;
import animalcule.core.UserPath;
import animalcule.experiment.Families;
import animalcule.experiment.Recorder;
import animalcule.experiment.Schedule;
import animalcule.render.Panel;
import animalcule.render.Styled;
import com.google.common.collect.ObjectArrays;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The plan for a film of what a simulation does next. It runs on a copy, so the simulation itself stays where it is.
 * Each method gives a changed plan.
 */
public final class Animation implements Styled<Animation> {
    private static final int DEFAULT_STEPS_PER_FRAME = 10;
    private static final Parameter<Double> RATE = Parameter.number(
            "frames per second", "", 0.1, 100, Film.DEFAULT_FRAMES_PER_SECOND, "How fast the animation plays");

    private final Simulation start;
    private final Film film;
    private final String format;

    private Animation(Simulation start, Film film, String format) {
        this.start = start;
        this.film = film;
        this.format = format;
    }

    public static Animation of(Simulation simulation) {
        Schedule schedule = new Schedule((long) Film.DEFAULT_FRAMES * DEFAULT_STEPS_PER_FRAME, DEFAULT_STEPS_PER_FRAME);
        return of(simulation.copy(), schedule, Simulation::scene);
    }

    /** The tracked steps once more, in the colors of the families. */
    public static Animation of(Families families) {
        return of(families.start(), families.schedule(Film.DEFAULT_FRAMES), families::scene);
    }

    private static Animation of(Simulation start, Schedule schedule, BiFunction<Simulation, Look, Scene> scenes) {
        return new Animation(
                start, new Film(Look.of(start.model()), schedule, RATE.fallback(), scenes, Extras.NONE), "gif");
    }

    public Animation frames(int count) {
        if (count < 1 || count > Film.MOST_FRAMES) {
            throw new BadInputException(
                    "frames must be from 1 to " + Numbers.grouped(Film.MOST_FRAMES) + ", not " + count + ".");
        }
        return paced(count, film.schedule().every());
    }

    public Animation stepsPerFrame(int count) {
        if (count < 1) {
            throw new BadInputException("stepsPerFrame must be 1 or more, not " + count + ".");
        }
        return paced(film.schedule().samples(), count);
    }

    public Animation framesPerSecond(double rate) {
        return with(film.look(), film.schedule(), RATE.read(rate), film.extras());
    }

    /** Keeps that share of each frame visible in the next, from 0 to 0.99. */
    public Animation trails(double share) {
        return set(Look.TRAILS.name(), share);
    }

    /** Takes these measurements at each frame, or all if none is named, for the clip's table. */
    public Animation record(String... measurements) {
        return with(film.extras()
                .recording(
                        measurements.length == 0
                                ? start.measurements().stream()
                                        .map(Measurement::name)
                                        .toList()
                                : names(measurements)));
    }

    /** Records these measurements, and draws them in a chart that grows beside the picture. */
    public Animation chart(String measurement, String... more) {
        return with(film.extras().charting(names(ObjectArrays.concat(measurement, more))));
    }

    public Animation stepCounter() {
        return with(film.extras().counting());
    }

    /** How it shows itself in a notebook: "gif", "mp4" or "webm". A saved one goes by its file's ending. */
    public Animation format(String name) {
        return new Animation(start, film, Names.find("format", name, Film.MOVIE_FORMATS, known -> known));
    }

    public String format() {
        return format;
    }

    @Override
    public Animation restyle(UnaryOperator<Look> change) {
        return with(change.apply(film.look()), film.schedule(), film.framesPerSecond(), film.extras());
    }

    /** Films it: a GIF, MP4 or WebM of every frame, or a PNG of the last. */
    @CanIgnoreReturnValue
    public Clip save(String file) {
        Simulation actor = start.copy();
        Recorder recorder = new Recorder(
                actor, film.extras().recorded().stream().map(actor::measurement).toList());
        SavedFile saved = film.save(actor, UserPath.of(file), run(actor, recorder::sample));
        String caption = actor.presetName() + " · seed " + actor.seed() + " · steps " + Numbers.grouped(start.steps())
                + " to " + Numbers.grouped(actor.steps());
        return new Clip(saved, caption, actor, recorder.table());
    }

    /** The final frame alone: the way to a still picture with trails. */
    public Panel lastFrame() {
        Simulation actor = start.copy();
        return film.lastFrame(actor, run(actor, () -> {}));
    }

    private Consumer<Runnable> run(Simulation actor, Runnable atEachFrame) {
        return shoot -> film.schedule().run(actor, "Filming", () -> {
            atEachFrame.run();
            shoot.run();
            return true;
        });
    }

    private List<String> names(String[] measurements) {
        return Arrays.stream(measurements)
                .map(name -> start.measurement(name).name())
                .distinct()
                .toList();
    }

    private Animation paced(long frames, long stepsPerFrame) {
        return with(
                film.look(),
                new Schedule(frames * stepsPerFrame, stepsPerFrame),
                film.framesPerSecond(),
                film.extras());
    }

    private Animation with(Extras extras) {
        return with(film.look(), film.schedule(), film.framesPerSecond(), extras);
    }

    private Animation with(Look look, Schedule schedule, double framesPerSecond, Extras extras) {
        return new Animation(start, new Film(look, schedule, framesPerSecond, film.scenes(), extras), format);
    }

    @Override
    public String toString() {
        return "An animation of " + start + ": "
                + Numbers.counted(film.schedule().samples(), "frame");
    }
}
