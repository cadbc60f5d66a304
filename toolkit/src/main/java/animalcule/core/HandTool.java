package animalcule.core;

import java.util.function.BiConsumer;

/**
 * Something that a user does to a running world with a pointer.
 *
 * @param opposite the name of the tool that the right button uses
 * @param next the name of the tool to take up after this one
 */
public record HandTool(
        String name, String help, Stroke stroke, String opposite, String next, BiConsumer<Simulation, Disk> action) {

    public enum Stroke {
        /** Acts within the brush, again and again while it is held. */
        BRUSH,

        /** Acts within the brush, once for each press. */
        RING,

        /** Acts at a point, once for each press. */
        STAMP
    }
}
