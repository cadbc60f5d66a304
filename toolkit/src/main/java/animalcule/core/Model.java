package animalcule.core;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** A kind of simulation. Implementations are found by name through {@link ServiceLoader}. */
public interface Model {

    /** A file that a model can start from. On the command line it is {@code --name FILE}. */
    record Input(String name, String help, boolean repeatable) {
        public static final Input PARTICLES = new Input("particles", "A CSV table of particles to start from");
        public static final Input MATRIX = new Input("matrix", "A CSV or TSV matrix of the species' attractions");

        public Input(String name, String help) {
            this(name, help, false);
        }
    }

    String name();

    List<Parameter<?>> parameters();

    /** How its pictures can be changed, beyond what {@link Look} offers for every model. */
    List<Parameter<?>> appearance();

    List<Input> inputs();

    /** A new set for each view, since tools may share a clipboard. */
    default List<HandTool> tools() {
        return List.of();
    }

    /** The parameters by which its species attract and repel each other, if they do. */
    default Optional<Species> species() {
        return Optional.empty();
    }

    /** Whether a live view keeps the world that a user has changed, to be reopened by a later kernel. */
    default boolean keepsSandbox() {
        return false;
    }

    /** False for a model written in a notebook, which cannot be found by name, and whose rule may have been edited. */
    default boolean isBuiltIn() {
        return true;
    }

    /** The run that another program has saved in this file, if the model knows such files by their name. */
    default Optional<Simulation> adopt(Path file) {
        return Optional.empty();
    }

    /** Named starting points. The first is the default. */
    List<? extends Setup<?>> presets();

    /** Rebuilds a simulation, or throws {@link BadInputException} if the state is not one of this model's. */
    Simulation restore(Snapshot snapshot);

    default Setup<?> preset(String name) {
        return Names.find("preset", name, presets(), Setup::name);
    }

    default Input input(String name) {
        return Names.find("input file", name, inputs(), Input::name);
    }

    static List<Model> all() {
        return ServiceLoader.load(Model.class, Model.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    static Model named(String name) {
        return Names.find("model", name, all(), Model::name);
    }
}
