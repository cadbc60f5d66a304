package animalcule.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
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

    /** For a world that has particles: a matrix that names its species in another order is brought into theirs. */
    public Origin withMatching(Matrix matrix) {
        return with(matrix.orderedLike(species().names(settings)));
    }

    /** The order in which to set several names at once: the matrix's entries last, since the others make the matrix. */
    public List<String> inOrder(Collection<String> names) {
        return names.stream()
                .sorted(Comparator.comparing(name -> !settings.has(name)))
                .toList();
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
