package animalcule.pps;

import animalcule.core.BadInputException;
import animalcule.core.State;
import animalcule.core.StateReader;
import animalcule.core.Torus;

/** The names under which a world is hashed and saved. */
final class PpsState {
    private PpsState() {}

    static State of(Edits world) {
        Population population = world.population();
        return new State.Builder()
                .put("next_id", world.nextId())
                .put("hand_draws", world.draws())
                .put("id", population.id().clone())
                .put("heading", population.heading())
                .put("x", population.x())
                .put("y", population.y())
                .build();
    }

    /** Checks everything that the engine relies on, since a state can come from a file. */
    static Edits read(Torus torus, State state) {
        return StateReader.read(state, entries -> {
            int[] id = entries.integers("id", StateReader.ANY);
            int last = -1;
            for (int each : id) {
                if (each <= last) {
                    throw new BadInputException(
                            "The state's ids must ascend from 0 or more, and " + each + " does not.");
                }
                last = each;
            }
            Population.requireRoom(id.length, "a saved or copied world");
            Population population = new Population(
                    id.clone(),
                    entries.coordinates("x", id.length, torus.x()),
                    entries.coordinates("y", id.length, torus.y()),
                    entries.integers("heading", id.length));
            return new Edits(
                    torus,
                    population,
                    (int) entries.counter("next_id", last + 1L, Integer.MAX_VALUE),
                    entries.counter("hand_draws"));
        });
    }
}
