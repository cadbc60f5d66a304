package animalcule.media;

import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.SavedFile;
import animalcule.core.Simulation;
import animalcule.core.UserPath;
import animalcule.experiment.Families;
import animalcule.experiment.Schedule;
import animalcule.render.Panel;
import animalcule.render.Styled;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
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

    private Animation(Simulation start, Film film) {
        this.start = start;
        this.film = film;
    }

    public static Animation of(Simulation simulation) {
        Schedule schedule = new Schedule((long) Film.DEFAULT_FRAMES * DEFAULT_STEPS_PER_FRAME, DEFAULT_STEPS_PER_FRAME);
        return new Animation(simulation.copy(), new Film(Look.of(simulation.model()), schedule, RATE.fallback()));
    }

    /** The tracked steps once more, in the colors of the families. */
    public static Animation of(Families families) {
        Simulation start = families.start();
        Film film = new Film(
                Look.of(start.model()), families.schedule(Film.DEFAULT_FRAMES), RATE.fallback(), families::scene);
        return new Animation(start, film);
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
        return new Animation(start, new Film(film.look(), film.schedule(), RATE.read(rate), film.scenes()));
    }

    /** Keeps that share of each frame visible in the next, from 0 to 0.99. */
    public Animation trails(double share) {
        return set(Look.TRAILS.name(), share);
    }

    @Override
    public Animation restyle(UnaryOperator<Look> change) {
        return new Animation(
                start, new Film(change.apply(film.look()), film.schedule(), film.framesPerSecond(), film.scenes()));
    }

    /** Films it: a GIF of every frame, or a PNG of the last. */
    @CanIgnoreReturnValue
    public Clip save(String file) {
        Simulation actor = start.copy();
        SavedFile saved = film.save(actor, UserPath.of(file), run(actor));
        String caption = actor.presetName() + " · seed " + actor.seed() + " · steps " + Numbers.grouped(start.steps())
                + " to " + Numbers.grouped(actor.steps());
        return new Clip(saved, caption, actor);
    }

    /** The final frame alone: the way to a still picture with trails. */
    public Panel lastFrame() {
        Simulation actor = start.copy();
        return film.lastFrame(actor, run(actor));
    }

    private Consumer<Runnable> run(Simulation actor) {
        return shoot -> film.schedule().run(actor, "Filming", () -> {
            shoot.run();
            return true;
        });
    }

    private Animation paced(long frames, long stepsPerFrame) {
        Schedule schedule = new Schedule(frames * stepsPerFrame, stepsPerFrame);
        return new Animation(start, new Film(film.look(), schedule, film.framesPerSecond(), film.scenes()));
    }

    @Override
    public String toString() {
        return "An animation of " + start + ": "
                + Numbers.counted(film.schedule().samples(), "frame");
    }
}
