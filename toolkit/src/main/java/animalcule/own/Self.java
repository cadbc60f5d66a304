package animalcule.own;

import animalcule.core.Angles;
import animalcule.core.BadInputException;
import animalcule.core.CounterRandom;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.RefusedStepException;
import animalcule.core.StoppedException;

/** The particle that a rule is acting for. It sees its own changes at once, and the others see them in the next step. */
public final class Self extends Particle {
    private final Herd next;
    private final long stepSeed;
    private final long step;
    private long draws;

    Self(Moment moment, int id, Herd next, long seed, long step) {
        super(moment, id);
        this.next = next;
        this.step = step;
        stepSeed = CounterRandom.derive(seed, step);
    }

    /** How many steps the world has taken. */
    public long step() {
        return step;
    }

    /** A positive turn is to the right. */
    public void turn(double degrees) {
        next.heading()[id] += Angles.fromDegrees(finite("turn", degrees));
    }

    /** Heads along an arrow. One of length 0 changes nothing. */
    public void face(double dx, double dy) {
        if (finite("face", dx + dy) != 0 || dx != 0) {
            next.heading()[id] = Angles.fromDegrees(StrictMath.atan2(dy, dx) * 180 / Math.PI);
        }
    }

    public void forward(double distance) {
        move(finite("forward", distance) * cos(), distance * sin());
    }

    /** Moves without turning. */
    public void move(double dx, double dy) {
        next.place(id, moment.torus, x() + finite("move", dx), y() + finite("move", dy), angle());
    }

    /** Changes one of its traits, as far as the trait's range allows. */
    public void set(String trait, double value) {
        int place = moment.trait(trait);
        if (place < 0) {
            throw new BadInputException(Names.unknown(
                                    "trait",
                                    trait,
                                    next.traits().stream().map(Trait::name).toList())
                            .getMessage()
                    + " A particle can set only what .trait(...) has declared.");
        }
        next.values()[place][id] = next.traits().get(place).clamp(finite("set", value));
    }

    /** From 0 up to 1. The same seed gives the same numbers, which is not so with {@code Math.random()}. */
    public double random() {
        return (draw() >>> 11) * 0x1p-53;
    }

    /** From a bell curve with a mean of 0 and a standard deviation of 1. */
    public double gaussian() {
        return CounterRandom.gaussian(draw());
    }

    @Override
    public double x() {
        return next.x()[id];
    }

    @Override
    public double y() {
        return next.y()[id];
    }

    @Override
    public double get(String name) {
        StoppedException.throwIfInterrupted();
        int place = next.traits().isEmpty() ? -1 : moment.trait(name);
        return place < 0 ? super.get(name) : next.values()[place][id];
    }

    @Override
    int angle() {
        return next.heading()[id];
    }

    private long draw() {
        StoppedException.throwIfInterrupted();
        return CounterRandom.derive(CounterRandom.derive(stepSeed, id), draws++);
    }

    private double finite(String action, double value) {
        StoppedException.throwIfInterrupted(); // The rule may be in an endless loop.
        if (!Double.isFinite(value)) {
            throw new RefusedStepException("Step " + Numbers.grouped(step + 1) + " was refused: your rule gave "
                    + Numbers.exact(value) + " to " + action + " for particle " + id
                    + ". Does it divide by 0, as in a mean over no neighbors?");
        }
        return value;
    }
}
