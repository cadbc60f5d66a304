package animalcule.notebook.live;

import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Names;
import animalcule.core.Simulation;
import animalcule.render.Picture;
import com.google.errorprone.annotations.CanIgnoreReturnValue;

/**
 * A live view of a simulation. It shows and changes that very object, not a copy, and starts paused. Its methods act
 * on the view as it is shown.
 */
public final class Live {
    /** A speed: as fast as the machine allows. */
    public static final double MAXIMUM = Double.POSITIVE_INFINITY;

    final Controls controls;

    public Live(Simulation simulation) {
        synchronized (simulation) {
            controls = new Controls(simulation);
        }
    }

    /** Plays for as long as a page is watching. */
    @CanIgnoreReturnValue
    public Live play() {
        return change(() -> controls.playing = true);
    }

    /** No step is taken after this returns. */
    @CanIgnoreReturnValue
    public Live pause() {
        return change(() -> controls.playing = false);
    }

    @CanIgnoreReturnValue
    public Live speed(double stepsPerSecond) {
        return change(() -> controls.speed(stepsPerSecond));
    }

    /** Any appearance option but the zoom, which belongs to the page. */
    @CanIgnoreReturnValue
    public Live set(String option, Object value) {
        if (Names.same(option, Look.ZOOM.name())) {
            throw new BadInputException("A live view is zoomed with its own buttons.");
        }
        return change(() -> controls.look = controls.look.set(option, value));
    }

    /** The world as it is now, in the view's appearance but without trails. */
    public Picture picture() {
        synchronized (controls.simulation) {
            return Picture.of(controls.simulation).restyle(usual -> controls.look.set(Look.TRAILS.name(), 0));
        }
    }

    private Live change(Runnable change) {
        synchronized (controls.simulation) {
            change.run();
        }
        return this;
    }

    @Override
    public String toString() {
        return "A live view of " + controls.simulation;
    }
}
