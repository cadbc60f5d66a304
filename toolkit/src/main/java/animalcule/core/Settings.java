package animalcule.core;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A valid value for each of a list of parameters. Immutable. */
public final class Settings {
    private final List<Parameter<?>> parameters;
    private final Map<String, Object> changed;

    private Settings(List<Parameter<?>> parameters, Map<String, Object> changed) {
        this.parameters = parameters;
        this.changed = changed;
    }

    public static Settings defaults(List<Parameter<?>> parameters) {
        return new Settings(List.copyOf(parameters), Map.of());
    }

    public List<Parameter<?>> parameters() {
        return parameters;
    }

    public boolean has(String name) {
        return parameters.stream().anyMatch(parameter -> Names.same(parameter.name(), name));
    }

    public Parameter<?> parameter(String name) {
        return Names.find("parameter", name, parameters, Parameter::name);
    }

    @SuppressWarnings("unchecked") // Only values that the parameter has read are stored.
    public <T> T get(Parameter<T> parameter) {
        return (T) changed.getOrDefault(parameter.name(), parameter.fallback());
    }

    public Settings with(String name, Object value) {
        Parameter<?> parameter = parameter(name);
        Map<String, Object> next = new HashMap<>(changed);
        next.put(parameter.name(), parameter.read(value));
        return new Settings(parameters, next);
    }

    /** Every value as a number, a boolean or a text, in the order of declaration. */
    public Map<String, Object> toMap() {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Parameter<?> parameter : parameters) {
            Object value = get(parameter);
            values.put(parameter.name(), value instanceof Enum<?> ? Parameter.text(value) : value);
        }
        return values;
    }

    @Override
    public String toString() {
        return parameters.stream()
                .map(parameter -> parameter.name() + "=" + Parameter.text(get(parameter)))
                .collect(Collectors.joining(", "));
    }
}
