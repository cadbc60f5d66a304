package animalcule.core;

import java.util.List;
import java.util.ServiceLoader;

/** A kind of simulation. Implementations are found by name through {@link ServiceLoader}. */
public interface Model {

    /** A file that a model can start from. On the command line it is {@code --name FILE}. */
    record Input(String name, String help) {}

    String name();

    List<Parameter<?>> parameters();

    /** How its pictures can be changed, beyond what {@link Look} offers for every model. */
    List<Parameter<?>> appearance();

    List<Input> inputs();

    /** A new set for each view, since tools may share a clipboard. */
    default List<HandTool> tools() {
        return List.of();
    }

    /** Named starting points. The first is the default. */
    List<? extends Setup<?>> presets();

    /** Rebuilds a simulation, or throws {@link BadInputException} if the state is not one of this model's. */
    Simulation restore(Snapshot snapshot);

    default Setup<?> preset(String name) {
        return Names.find("preset", name, presets(), Setup::name);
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
