package animalcule.core;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A valid value for each of a list of parameters. Immutable. */
public final class Settings {
    private final List<Parameter<?>> parameters;
    private final Map<String, Object> values;

    private Settings(List<Parameter<?>> parameters, Map<String, Object> values) {
        this.parameters = parameters;
        this.values = values;
    }

    public static Settings defaults(List<Parameter<?>> parameters) {
        return new Settings(
                List.copyOf(parameters),
                parameters.stream().collect(Collectors.toMap(Parameter::name, Parameter::fallback)));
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

    /** The default is that of the parameter of this name here, which a model may have changed. */
    @SuppressWarnings("unchecked") // Only values that the parameter has read are stored.
    public <T> T get(Parameter<T> parameter) {
        return (T) values.getOrDefault(parameter.name(), parameter.fallback());
    }

    public Settings with(String name, Object value) {
        Parameter<?> parameter = parameter(name);
        Map<String, Object> next = new HashMap<>(values);
        next.put(parameter.name(), parameter.read(value));
        return new Settings(parameters, next);
    }

    /** The parameters, each with its value here as its default. */
    public List<Parameter<?>> asDefaults() {
        return parameters.stream().<Parameter<?>>map(this::asDefault).toList();
    }

    private <T> Parameter<T> asDefault(Parameter<T> parameter) {
        return new Parameter<>(
                parameter.name(),
                parameter.unit(),
                parameter.range(),
                get(parameter),
                parameter.live(),
                parameter.help());
    }

    /** Every value as a number, a boolean or a text, in the order of declaration. */
    public Map<String, Object> toMap() {
        Map<String, Object> plain = new LinkedHashMap<>();
        for (Parameter<?> parameter : parameters) {
            Object value = get(parameter);
            plain.put(parameter.name(), value instanceof Enum<?> ? Parameter.text(value) : value);
        }
        return plain;
    }

    @Override
    public String toString() {
        return parameters.stream()
                .map(parameter -> parameter.name() + "=" + Parameter.text(get(parameter)))
                .collect(Collectors.joining(", "));
    }
}
