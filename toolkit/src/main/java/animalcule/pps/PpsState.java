package animalcule.pps;

import animalcule.core.BadInputException;
import animalcule.core.State;
import animalcule.core.Torus;
import java.util.Map;
import java.util.Set;

/** The names under which a world is hashed and saved. */
final class PpsState {
    private PpsState() {}

    static State of(Edits world) {
        Population population = world.population();
        return new State(
                Map.of("next_id", (long) world.nextId(), "hand_draws", world.draws()),
                Map.of("id", population.id().clone(), "heading", population.heading()),
                Map.of("x", population.x(), "y", population.y()));
    }

    /** Checks everything that the engine relies on, since a state can come from a file. */
    static Edits read(Torus torus, State state) {
        state.requireNames(Set.of("next_id", "hand_draws"), Set.of("id", "heading"), Set.of("x", "y"));
        int[] id = state.integers("id");
        Population population = new Population(id, state.floats("x"), state.floats("y"), state.integers("heading"));
        if (population.x().length != id.length
                || population.y().length != id.length
                || population.heading().length != id.length) {
            throw new BadInputException("The state's id, x, y and heading must be equally long.");
        }
        for (int i = 0; i < id.length; i++) {
            if (id[i] <= (i == 0 ? -1 : id[i - 1])) {
                throw new BadInputException("The state's ids must ascend from 0 or more, and " + id[i] + " does not.");
            }
            if (!torus.x().contains(population.x()[i])
                    || !torus.y().contains(population.y()[i])) {
                throw new BadInputException("Particle " + id[i] + " lies outside the world.");
            }
        }
        long nextId = state.counter("next_id");
        if (nextId <= (id.length == 0 ? -1 : id[id.length - 1]) || nextId > Integer.MAX_VALUE) {
            throw new BadInputException("The state's next_id must be an int above every id, not " + nextId + ".");
        }
        Population.requireRoom(id.length, "a saved or copied world");
        return new Edits(
                torus,
                new Population(id.clone(), population.x(), population.y(), population.heading()),
                (int) nextId,
                state.counter("hand_draws"));
    }
}
