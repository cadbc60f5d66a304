package animalcule.core;

import java.nio.file.Path;
import java.util.Map;

/** Everything that decides a run before it starts. Immutable: each change gives a new one. */
public interface Setup<S extends Simulation> {
    long DEFAULT_SEED = 1;

    Origin origin();

    /** One line on what the preset shows. */
    String description();

    Setup<S> set(String parameter, Object value);

    Setup<S> seed(long seed);

    default long seed() {
        return origin().seed();
    }

    /** With the name, parameters and seed of another run of this model. */
    Setup<S> like(Origin other);

    /** Reads one of the model's {@link Model#inputs() input files}. */
    Setup<S> input(String name, Path file);

    S start();

    default Model model() {
        return origin().model();
    }

    /** The name of the preset that this began as. */
    default String name() {
        return origin().preset();
    }

    /** The parameters that keep their value whatever the seed, as {@link Settings#toMap} has them. */
    default Map<String, Object> fixedSettings() {
        return settings().toMap();
    }

    default Settings settings() {
        return origin().settings();
    }
}
