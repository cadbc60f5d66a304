package animalcule.experiment;

import animalcule.analysis.ClusterFinder;
import animalcule.analysis.Sighting;
import animalcule.analysis.Stage;
import animalcule.analysis.Trackable;
import animalcule.analysis.Tracker;
import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Numbers;
import animalcule.core.RefusedStepException;
import animalcule.core.Scene;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;

/** How individuals are followed. Each method gives a changed copy. */
public final class Tracking {
    public static final Tracking DEFAULT = new Tracking(10, 200, Tracking::own);

    private final long every;
    private final long patience;
    private final Function<Simulation, Trackable> eye;

    private Tracking(long every, long patience, Function<Simulation, Trackable> eye) {
        this.every = every;
        this.patience = patience;
        this.eye = eye;
    }

    /** The steps between two looks at the world. */
    public Tracking every(long steps) {
        Schedule.requireInterval("every", steps);
        return new Tracking(steps, patience, eye);
    }

    /** How long a change must last to be an event. */
    public Tracking patience(long steps) {
        Schedule.requireInterval("patience", steps);
        return new Tracking(every, steps, eye);
    }

    /** For any particle model: an individual is {@code leastSize} or more particles, linked closer than {@code link}. */
    public Tracking clusters(double link, int leastSize) {
        if (!(link > 0) || Double.isInfinite(link) || leastSize < 1) {
            throw new BadInputException("Clusters need a link above 0 and a least size of 1 or more, not "
                    + Numbers.exact(link) + " and " + leastSize + ".");
        }
        return new Tracking(
                every, patience, simulation -> new Clusters(simulation, link, leastSize, simulation.count()));
    }

    /**
     * Advances the simulation. If the stop button is pressed, what was found so far is returned, and the thread stays
     * interrupted. A refused step ends it too, and is told on standard error; it is thrown only before the second look.
     */
    public Families follow(Simulation simulation, long steps) {
        Schedule schedule = new Schedule(steps, every, true);
        if (steps < patience || every > patience) {
            throw new BadInputException("An event must last " + Numbers.counted(patience, "step")
                    + " to count, so track for at least that long, and look at least that often.");
        }
        Trackable watched = eye.apply(simulation);
        Tracker tracker = new Tracker(watched.stages(), patience);
        Simulation start = simulation.copy();
        BooleanSupplier look = () -> {
            tracker.see(simulation.steps(), watched.sighting());
            return true;
        };
        var unused = look.getAsBoolean();
        try {
            schedule.run(simulation, "Tracking", look);
        } catch (StoppedException stopped) {
            // What was found so far is the result.
        } catch (RefusedStepException refusal) {
            if (simulation.steps() - start.steps() < every) {
                throw refusal;
            }
            System.err.println(refusal.getMessage());
        }
        return new Families(tracker.finish(), start, simulation.copy(), eye, every);
    }

    private static Trackable own(Simulation simulation) {
        if (simulation instanceof Trackable trackable) {
            return trackable;
        }
        throw new BadInputException(simulation.model().name()
                + " has no individuals of its own. Say what one is, with tracking().clusters(link, leastSize).");
    }

    /** Finds clusters among the discs of a scene, whose order stands for their ids. */
    private record Clusters(Simulation simulation, double link, int leastSize, int count) implements Trackable {
        @Override
        public List<Stage> stages() {
            return List.of(new Stage("cluster", leastSize));
        }

        @Override
        public Sighting sighting() {
            if (simulation.count() != count) {
                throw new BadInputException("Clusters can be tracked only while no particle is added or removed.");
            }
            Scene scene = simulation.scene(Look.of(simulation.model()));
            Scene.Discs discs = scene.discs();
            return new Sighting(
                    scene.world(),
                    IntStream.range(0, discs.x().length).toArray(),
                    ClusterFinder.find(scene.world(), discs.x(), discs.y(), particle -> true, link, leastSize));
        }
    }
}
