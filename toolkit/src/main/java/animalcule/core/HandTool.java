package animalcule.core;

/**
 * Something that a user does to a running world with a pointer.
 *
 * @param opposite the name of the tool that the right button uses
 * @param next the name of the tool to take up after this one
 */
public record HandTool(
        String name, String help, Stroke stroke, String opposite, String next, Action<Simulation> action) {
    public enum Stroke {
        /** Acts within the brush, again and again while it is held. */
        BRUSH,
        /** Acts within the brush, once for each press. */
        RING,
        /** Acts at a point, once for each press. */
        STAMP,
        /** Is on while it is held, and follows the pointer. It is switched off by an act with a radius of 0. */
        HOLD
    }

    public interface Action<S> {
        /** {@code kind} is the place among {@link Simulation#kinds} that the user has chosen. */
        void use(S world, Disk at, int kind);
    }

    public static <S extends Simulation> HandTool of(
            Class<S> type, String name, String help, Stroke stroke, String opposite, Action<S> action) {
        return new HandTool(
                name, help, stroke, opposite, name, (world, at, kind) -> action.use(type.cast(world), at, kind));
    }

    public HandTool handingOverTo(String tool) {
        return new HandTool(name, help, stroke, opposite, tool, action);
    }
}
