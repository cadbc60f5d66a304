package animalcule.render;

import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Scene;
import animalcule.core.Simulation;
import animalcule.core.Viewport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A simulation as it was at one moment. */
public final class Picture implements Figure, Styled<Picture> {
    private final Function<Look, Scene> scenes;
    private final Look look;
    private final String title;
    private final Supplier<String> caption;

    public Picture(Function<Look, Scene> scenes, Look look, String title, Supplier<String> caption) {
        this.scenes = scenes;
        this.look = look;
        this.title = title;
        this.caption = caption;
    }

    /** Keeps this moment, whatever the simulation does next. */
    public static Picture of(Simulation simulation) {
        return ofUnchanging(simulation.copy());
    }

    /** Saves a copy's memory, for a caller who paints at once. */
    public static Picture ofUnchanging(Simulation simulation) {
        return new Picture(
                simulation::scene, Look.of(simulation.model()), simulation.presetName(), simulation::caption);
    }

    public Picture title(String text) {
        return new Picture(scenes, look, text, caption);
    }

    public Picture caption(String text) {
        return new Picture(scenes, look, title, () -> text);
    }

    @Override
    public Picture restyle(UnaryOperator<Look> change) {
        Look changed = change.apply(look);
        if (changed.get(Look.TRAILS) > 0) {
            throw new BadInputException("trails need earlier frames: use animate(...).trails(...).lastFrame().");
        }
        return new Picture(scenes, changed, title, caption);
    }

    @Override
    public Panel panel(int widest) {
        Scene scene = scenes.apply(look);
        Viewport view = Viewport.of(scene.world(), look);
        Viewport fitted = view.scaled(Math.min(1, (double) widest / view.width()));
        return new Panel(
                new Painter(fitted, look).paint(scene),
                title,
                caption.get(),
                scene.legend(),
                scene.raster().isPresent());
    }
}
