package animalcule.own;

import animalcule.core.BadInputException;
import animalcule.core.Model;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Describes a particle model of your own. Each method gives a changed copy, and {@link #rule} ends the description.
 *
 * <pre>{@code
 * var walkers = OwnModel.named("walkers").parameter("wobble", 0, 90, 20, "Degrees of random turn").rule(me -> {
 *     me.turn(me.get("wobble") * me.gaussian());
 *     me.forward(1);
 * });
 * }</pre>
 */
public final class OwnModel {
    private static final int MOST_ADDITIONS = 64;

    private final String name;

    /** Replace the usual values of the parameters that every such model has. */
    private final Settings usual;

    private final List<Parameter<Double>> parameters;
    private final List<Trait> traits;
    private final List<Gauge> gauges;
    private final Map<String, Object> look;
    private final Optional<Consumer<Self>> atStart;

    /** A measurement of the user's. */
    record Gauge(String name, String help, ToDoubleFunction<OwnWorld> value) {}

    private OwnModel(
            String name,
            Settings usual,
            List<Parameter<Double>> parameters,
            List<Trait> traits,
            List<Gauge> gauges,
            Map<String, Object> look,
            Optional<Consumer<Self>> atStart) {
        this.name = name;
        this.usual = usual;
        this.parameters = parameters;
        this.traits = traits;
        this.gauges = gauges;
        this.look = look;
        this.atStart = atStart;
        if (parameters.size() + traits.size() + gauges.size() > MOST_ADDITIONS) {
            throw new BadInputException(
                    "A model takes up to " + MOST_ADDITIONS + " parameters, traits and measurements in all.");
        }
    }

    public static OwnModel named(String name) {
        if (name.isBlank() || Model.all().stream().anyMatch(model -> Names.same(model.name(), name))) {
            throw new BadInputException("Your model needs a name of its own, not " + Names.quote(name) + ".");
        }
        return new OwnModel(
                name,
                Settings.defaults(OwnParameters.ALL),
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                Optional.empty());
    }

    public OwnModel world(double width, double height) {
        return usually("width", width).usually("height", height);
    }

    public OwnModel count(int particles) {
        return usually("count", particles);
    }

    /** How far a particle's neighbors may be. */
    public OwnModel radius(double units) {
        return usually("radius", units);
    }

    /** A number that the rule can read. It gets a slider, and can be swept. */
    public OwnModel parameter(String parameter, double least, double most, double usually, String help) {
        requireFree(parameter);
        requireRange(parameter, least, most);
        Parameter<Double> declared = Parameter.number(parameter, "", least, most, usually, help);
        var unused = declared.read(usually);
        return new OwnModel(name, usual, plus(parameters, declared), traits, gauges, look, atStart);
    }

    /** A number that each particle carries. It starts anywhere in its range, unless {@link #atStart} sets it, and is kept within it. */
    public OwnModel trait(String trait, double least, double most) {
        requireFree(trait);
        requireRange(trait, least, most);
        return new OwnModel(
                name, usual, parameters, plus(traits, new Trait(trait, least, most)), gauges, look, atStart);
    }

    /** A measurement, for tables, sweeps and the live view's chart. */
    public OwnModel measure(String measurement, String help, ToDoubleFunction<OwnWorld> value) {
        requireFree(measurement);
        return new OwnModel(
                name, usual, parameters, traits, plus(gauges, new Gauge(measurement, help, value)), look, atStart);
    }

    /** The usual value of an appearance option: colors, color, particle_size or tail. */
    public OwnModel look(String option, Object value) {
        Map<String, Object> changed = new LinkedHashMap<>(look);
        changed.put(option, value);
        return new OwnModel(name, usual, parameters, traits, gauges, changed, atStart);
    }

    /** What each particle does once, when it has been placed at random: such as to set a trait. */
    public OwnModel atStart(Consumer<Self> preparation) {
        return new OwnModel(name, usual, parameters, traits, gauges, look, Optional.of(preparation));
    }

    /** What each particle does in a step. All act at once: each sees the others as they were before it. */
    public OwnSetup rule(Consumer<Self> rule) {
        List<Parameter<?>> all = new ArrayList<>(usual.asDefaults());
        all.addAll(parameters);
        Settings appearance = Settings.defaults(OwnLook.parameters(traits));
        for (Map.Entry<String, Object> option : look.entrySet()) {
            appearance = appearance.with(option.getKey(), option.getValue());
        }
        return new OwnSetup(
                new Definition(name, List.copyOf(all), appearance.asDefaults(), traits, gauges, atStart, rule));
    }

    private OwnModel usually(String parameter, Object value) {
        return new OwnModel(name, usual.with(parameter, value), parameters, traits, gauges, look, atStart);
    }

    /** Parameters, traits and measurements all become columns of one table. */
    private void requireFree(String wanted) {
        Stream<String> taken = Stream.of(
                        OwnParameters.RESERVED.stream(),
                        OwnParameters.ALL.stream().map(Parameter::name),
                        parameters.stream().map(Parameter::name),
                        traits.stream().flatMap(trait -> Stream.of(trait.name(), trait.meanName())),
                        gauges.stream().map(Gauge::name))
                .flatMap(names -> names);
        if (wanted.isBlank() || taken.anyMatch(known -> Names.same(known, wanted))) {
            throw new BadInputException("The name " + Names.quote(wanted)
                    + " is blank, or taken by a parameter, trait, measurement or column. Choose another.");
        }
    }

    private static void requireRange(String what, double least, double most) {
        if (!(least < most && Double.isFinite(most - least))) {
            throw new BadInputException(
                    "The range of " + what + " must go from a finite number to a larger one, not from "
                            + Numbers.exact(least) + " to " + Numbers.exact(most) + ".");
        }
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }

    @Override
    public String toString() {
        return "The model " + name + ", which has no rule yet";
    }
}
