package animalcule.core;

import java.util.ArrayList;
import java.util.List;

/** What a simulation is, apart from its changing values: a model, the preset it began as, and how far it has come. */
public record Origin(Model model, String preset, Settings settings, long seed, long step) {
    /** All that can be set: the model's parameters, and each entry of its matrix if it has one. */
    public List<Parameter<?>> parameters() {
        List<Parameter<?>> all = new ArrayList<>(settings.parameters());
        model.species().ifPresent(species -> all.addAll(species.entries(settings)));
        return all;
    }

    public Parameter<?> parameter(String name) {
        return settings.has(name)
                ? settings.parameter(name)
                : Names.find("parameter", name, parameters(), Parameter::name);
    }

    public Origin with(String name, Object value) {
        Parameter<?> parameter = parameter(name);
        return with(settings.has(name) ? settings.with(name, value) : species().withEntry(this, parameter, value));
    }

    public Origin with(Settings changed) {
        return new Origin(model, preset, changed, seed, step);
    }

    /** Takes over a matrix's species, their names if it has any, and its entries. */
    public Origin with(Matrix matrix) {
        return with(species().with(settings, matrix));
    }

    /** Throws if the matrix does not fit the number of species. */
    public Matrix matrix() {
        return species().matrix(settings, seed);
    }

    private Species species() {
        return model.species()
                .orElseThrow(() -> new BadInputException("The model " + model.name() + " has no matrix."));
    }
}
