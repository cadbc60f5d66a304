package animalcule.notebook.live;

import animalcule.core.Look;
import animalcule.core.Simulation;

/** Lets the benchmarks make a live view's frames with no page. */
public final class Frames {
    private Frames() {}

    public static Object of(Simulation world) {
        Look look = Look.of(world.model());
        return SceneBytes.of(world.scene(look), look);
    }
}
