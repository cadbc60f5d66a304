package animalcule.media;

import animalcule.core.Look;
import animalcule.core.Numbers;
import animalcule.core.Scene;
import animalcule.core.Simulation;
import animalcule.experiment.Recorder;
import animalcule.render.Overlay;
import animalcule.render.Painter;
import animalcule.render.Panel;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;

/** Makes the frames of one film: the scene, with a step counter on it and a growing chart beside it if those are wanted. */
final class Camera {
    /** The chart has no pixels for more, and drawing it is slow. */
    private static final int MOST_CHART_POINTS = 400;

    private final Simulation simulation;
    private final Film film;
    private final Look look;
    private final Painter painter;
    private final Scene first;
    private final Recorder charted;
    private final long start;
    private final Overlay overlay;
    private long frames;

    Camera(Simulation simulation, Film film, Look look) {
        this.simulation = simulation;
        this.film = film;
        this.look = look;
        first = film.scenes().apply(simulation, look);
        painter = new Painter(first.world(), look);
        start = simulation.steps();
        charted = new Recorder(
                simulation,
                film.extras().charted().stream().map(simulation::measurement).toList());
        overlay = new Overlay(
                painter.width(),
                painter.height(),
                look.background(),
                film.extras().charted());
    }

    Movie.Plan plan() {
        return new Movie.Plan(overlay.width(), painter.height(), film.schedule().samples(), film.framesPerSecond());
    }

    List<Integer> inks() {
        boolean plain = film.extras().charted().isEmpty() && !film.extras().stepCounter();
        return plain
                ? first.inks()
                : Stream.concat(first.inks().stream(), overlay.inks().stream())
                        .distinct()
                        .toList();
    }

    /** Valid until the next call. */
    Panel shoot() {
        if (advance()) {
            overlay.chart(charted.table(), start, start + film.schedule().steps());
        }
        Scene scene = film.scenes().apply(simulation, look);
        BufferedImage frame = overlay.compose(
                painter.paint(scene), film.extras().stepCounter() ? "step " + Numbers.grouped(simulation.steps()) : "");
        return new Panel(frame, simulation.presetName(), "", scene.legend());
    }

    /** Passes a frame that will not be shown, but that the trails and the chart of a later one need. */
    void skip() {
        advance();
        if (look.get(Look.TRAILS) > 0) {
            painter.paint(film.scenes().apply(simulation, look));
        }
    }

    /** Returns whether the chart has grown. */
    @CanIgnoreReturnValue
    private boolean advance() {
        long total = film.schedule().samples();
        boolean due = !film.extras().charted().isEmpty()
                && (frames % (total / MOST_CHART_POINTS + 1) == 0 || frames + 1 >= total);
        frames++;
        if (due) {
            charted.sample();
        }
        return due;
    }
}
