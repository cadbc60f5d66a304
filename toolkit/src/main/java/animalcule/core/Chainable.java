package animalcule.core;

import com.google.errorprone.annotations.CanIgnoreReturnValue;

/** A simulation whose calls return its own class, so that {@code soup.step(100).dropCell(5, 5)} needs no cast. */
@SuppressWarnings("unchecked") // S is the class that extends this.
public abstract class Chainable<S extends Chainable<S>> extends Simulation {
    protected Chainable(Origin origin) {
        super(origin);
    }

    @CanIgnoreReturnValue
    @Override
    public synchronized S step() {
        return (S) super.step();
    }

    @CanIgnoreReturnValue
    @Override
    public S step(long count) {
        return (S) super.step(count);
    }

    @CanIgnoreReturnValue
    @Override
    public synchronized S set(String name, Object value) {
        return (S) super.set(name, value);
    }

    @CanIgnoreReturnValue
    @Override
    public synchronized S threads(int most) {
        return (S) super.threads(most);
    }

    @CanIgnoreReturnValue
    @Override
    public synchronized S kernel(Kernel wanted) {
        return (S) super.kernel(wanted);
    }

    @Override
    public synchronized S copy() {
        return (S) super.copy();
    }
}
