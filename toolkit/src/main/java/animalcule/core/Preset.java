package animalcule.core;

/**
 * What the set-ups of all models share.
 *
 * @param <P> the set-up's own class, so that calls chain
 */
public abstract class Preset<S extends Simulation, P extends Preset<S, P>> implements Setup<S> {
    private final Origin origin;
    private final String description;

    protected Preset(Model model, String name, String description) {
        this.origin = new Origin(model, name, Settings.defaults(model.parameters()), DEFAULT_SEED, 0);
        this.description = description;
    }

    /** A copy of another, with a new origin. */
    protected Preset(P other, Origin origin) {
        this.origin = origin;
        this.description = other.description();
    }

    /** A copy that keeps whatever is not a parameter or the seed. */
    protected abstract P with(Origin changed);

    @Override
    public P set(String parameter, Object value) {
        return with(origin.with(parameter, value));
    }

    @Override
    public P seed(long seed) {
        return with(new Origin(origin.model(), origin.preset(), origin.settings(), seed, 0));
    }

    @Override
    public P like(Origin other) {
        return with(new Origin(origin.model(), other.preset(), other.settings(), other.seed(), 0));
    }

    @Override
    public Origin origin() {
        return origin;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public String toString() {
        return name() + " (seed=" + seed() + ", " + settings() + ")";
    }
}
