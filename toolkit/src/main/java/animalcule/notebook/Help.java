package animalcule.notebook;

import animalcule.core.BadInputException;
import animalcule.core.HandTool;
import animalcule.core.Look;
import animalcule.core.Measurement;
import animalcule.core.Model;
import animalcule.core.Names;
import animalcule.core.Parameter;
import animalcule.core.Settings;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.core.Snapshot;
import animalcule.core.Tabular;
import animalcule.own.Neighbor;
import animalcule.own.OwnModel;
import animalcule.own.Self;
import com.google.common.collect.Lists;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** What can be set, measured and done, from the declarations themselves. */
final class Help {
    /** The toolkit's own wiring, which has to be public and is of no use in a cell. */
    private static final Set<String> WIRING = Set.of(
            "allCores",
            "requireSteps",
            "requireThreads",
            "become",
            "change",
            "focus",
            "isReadOnly",
            "kinds",
            "like",
            "main",
            "origin",
            "panel",
            "presetOrFirst",
            "reports",
            "restyle",
            "revision",
            "scene",
            "self",
            "setUp",
            "sighting",
            "snapshot",
            "stages",
            "underPresentRule",
            "fixedSettings",
            "input",
            "equals",
            "hashCode",
            "toString",
            "measurement",
            "measurements",
            "paint");

    private record Pages(List<Table> tables) implements Tabular {
        @Override
        public String toString() {
            return tables.stream()
                    .map(table -> TableView.text(table, TableView.MOST_ROWS))
                    .collect(Collectors.joining("\n\n"));
        }
    }

    private Help() {}

    static Tabular overview() {
        return new Pages(List.of(
                new Listing<>("Models: try help(\"pps\")", Model.all())
                        .with("model", Model::name)
                        .with(
                                "start with",
                                model -> startOf(model) + "(\""
                                        + model.presets().get(0).name() + "\").start()")
                        .table,
                methods("Verbs", Lab.class)));
    }

    /** A world, a set-up, a model, a model's name or class, or anything else that has methods. */
    static Tabular on(Object subject) {
        return new Pages(tables(subject));
    }

    static Table parameters(String title, Settings settings) {
        return new Listing<>(title, settings.parameters())
                .with("parameter", Parameter::name)
                .with("value", parameter -> Parameter.text(settings.get(parameter)))
                .with("unit", Parameter::unit)
                .with("meaning", Parameter::help)
                .table;
    }

    /** Those that the toolkit declares for a type, and not those that it has from Java or a library. */
    static Stream<Method> usefulMethods(Class<?> type) {
        String home = type.getPackageName().startsWith("animalcule.") ? "animalcule." : type.getPackageName();
        return Arrays.stream(type.getMethods())
                .filter(method -> method.getDeclaringClass().getName().startsWith(home))
                .filter(method -> !method.isBridge()
                        && !method.getName().startsWith("internal")
                        && !WIRING.contains(method.getName()));
    }

    private static List<Table> tables(Object subject) {
        if (subject instanceof String name) {
            return tables(Model.all().stream()
                    .filter(model -> Names.same(model.name(), name))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(
                            Names.unknown("model", name, Lists.transform(Model.all(), Model::name))
                                            .getMessage()
                                    + " For anything else, pass the thing itself, as in help(world).")));
        }
        if (subject instanceof Model model) {
            return tables(model.presets().get(0));
        }
        if (subject instanceof Setup<?> setup) {
            // The first preset is small, and this set-up may not be.
            return ofModel(setup.settings(), setup.model().presets().get(0).start());
        }
        if (subject instanceof Simulation world) {
            return ofModel(world.settings(), world);
        }
        Class<?> type = subject instanceof Class<?> given ? given : subject.getClass();
        return Model.all().stream()
                .filter(model -> worldType(model).equals(type))
                .findFirst()
                .map(Help::tables)
                .orElseGet(() -> Stream.concat(
                                Stream.of(methods("Methods of " + type.getSimpleName(), type)),
                                type == OwnModel.class ? ofRules() : Stream.empty())
                        .toList());
    }

    private static Stream<Table> ofRules() {
        return Stream.of(
                methods("Methods of me, in a rule", Self.class), methods("Methods of a neighbor", Neighbor.class));
    }

    private static List<Table> ofModel(Settings settings, Simulation world) {
        Model model = world.model();
        return Stream.of(
                        inDetail("Parameters of " + model.name() + ": .set(name, value)", settings),
                        new Listing<>("Presets", model.presets())
                                .with("preset", Setup::name)
                                .with("what it shows", Setup::description)
                                .table,
                        new Listing<>("Measurements: .measure(name)", world.measurements())
                                .with("measurement", Measurement::name)
                                .with("meaning", Measurement::help)
                                .table,
                        new Listing<>("Tools of the live view", model.tools())
                                .with("tool", HandTool::name)
                                .with("use", HandTool::help)
                                .table,
                        inDetail(
                                "Appearance: picture(world).set(name, value)",
                                Look.of(model).settings()),
                        methods(
                                "Methods before the start",
                                model.presets().get(0).getClass()),
                        methods("Methods of a running world", world.getClass()))
                .filter(table -> !table.isEmpty())
                .toList();
    }

    private static Table inDetail(String title, Settings settings) {
        return parameters(title, settings)
                .addColumns(
                        StringColumn.create(
                                "may be",
                                settings.parameters().stream()
                                        .map(parameter -> parameter.range().describe())),
                        StringColumn.create(
                                "changes mid-run",
                                settings.parameters().stream().map(parameter -> parameter.live() ? "yes" : "no")));
    }

    private static Table methods(String title, Class<?> type) {
        Map<String, Set<String>> forms = usefulMethods(type)
                .collect(Collectors.groupingBy(
                        Method::getName,
                        TreeMap::new,
                        Collectors.mapping(Help::arguments, Collectors.toCollection(TreeSet::new))));
        return new Listing<>(title, List.copyOf(forms.entrySet()))
                .with("method", Map.Entry::getKey)
                .with("arguments", method -> String.join(" or ", method.getValue()))
                .table;
    }

    private static String arguments(Method method) {
        return Arrays.stream(method.getParameters())
                .map(argument -> (argument.isNamePresent()
                                ? argument.getName()
                                : argument.getType().getSimpleName())
                        + (argument.isVarArgs() ? "..." : ""))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private static String startOf(Model model) {
        return worldType(model).getSimpleName() + ".preset";
    }

    /** The class of a built-in model's worlds, as its {@link Model#restore} declares it. */
    static Class<?> worldType(Model model) {
        try {
            return model.getClass().getMethod("restore", Snapshot.class).getReturnType();
        } catch (NoSuchMethodException impossible) {
            throw new LinkageError("Every model can restore.", impossible);
        }
    }

    /** A table of texts, with a row for each item. */
    private static final class Listing<T> {
        final Table table;
        private final List<? extends T> items;

        Listing(String title, List<? extends T> items) {
            table = Table.create(title);
            this.items = items;
        }

        Listing<T> with(String column, Function<T, String> text) {
            table.addColumns(StringColumn.create(column, items.stream().map(text)));
            return this;
        }
    }
}
