package animalcule.core;

import java.nio.file.Path;

/** Everything that decides a run before it starts. Immutable: each change gives a new one. */
public interface Setup<S extends Simulation> {
    long DEFAULT_SEED = 1;

    Model model();

    /** The name of the preset that this began as. */
    String name();

    /** One line on what that preset shows. */
    String description();

    Settings settings();

    long seed();

    Setup<S> set(String parameter, Object value);

    Setup<S> seed(long seed);

    /** Reads one of the model's {@link Model#inputs() input files}. */
    Setup<S> input(String name, Path file);

    S start();
}
