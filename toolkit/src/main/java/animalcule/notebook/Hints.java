package animalcule.notebook;

import animalcule.core.Model;
import animalcule.core.Names;
import animalcule.experiment.Sweep;
import animalcule.media.Animation;
import animalcule.own.Neighbor;
import animalcule.own.OwnModel;
import animalcule.own.Self;
import animalcule.render.Picture;
import animalcule.render.Plot;
import com.google.common.base.Suppliers;
import com.google.common.collect.Multimap;
import com.google.common.collect.TreeMultimap;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tech.tablesaw.api.Table;

/** Advice to add to a line of the compiler's message. */
final class Hints {
    private static final Pattern UNKNOWN_SYMBOL = Pattern.compile("symbol:\\s+(?:method|variable|class) (\\w+)");
    private static final Pattern TAKES_A_NUMBER = Pattern.compile("\\((int|double)\\)$");
    private static final Pattern NOT_STARTED =
            Pattern.compile("Setup(<.*>)? cannot be converted to \\S*Simulation|lower bounds: \\S*Setup$");
    private static final Pattern STARTED = Pattern.compile("cannot be converted to \\S*Setup<");
    private static final Pattern NOT_RUN = Pattern.compile("Sweep<.*> (cannot be converted|conforms) to \\S*Table");

    /** For each name that a cell is likely to use, what has it. */
    private final Supplier<Multimap<String, String>> owners = Suppliers.memoize(Hints::owners);

    /** Empty if there is none. */
    String on(String line) {
        Matcher symbol = UNKNOWN_SYMBOL.matcher(line);
        if (symbol.find()) {
            return "." + onName(symbol.group(1), TAKES_A_NUMBER.matcher(line).find());
        }
        if (NOT_STARTED.matcher(line).find()) {
            return " Add .start() to make a running world of it.";
        }
        if (STARTED.matcher(line).find()) {
            return " This takes the set-up, without .start().";
        }
        return NOT_RUN.matcher(line).find() ? " Add .run() to get the sweep's table." : "";
    }

    private String onName(String name, boolean takesANumber) {
        if (List.of("print", "println").contains(name)) {
            return " A cell shows its last value. For others, use display(...) or System.out.println(...).";
        }
        if (owners.get().containsKey(name)) {
            return " " + name + " is for " + String.join(", or ", owners.get().get(name)) + ".";
        }
        return Names.hint(name, List.copyOf(owners.get().keySet()))
                + (takesANumber ? " For a parameter of your own model, write .set(\"" + name + "\", value)." : "");
    }

    private static Multimap<String, String> owners() {
        Multimap<String, String> owners = TreeMultimap.create();
        BiConsumer<Class<?>, String> list = (type, words) -> {
            owners.put(type.getSimpleName(), "use with a dot after it, as in help(" + type.getSimpleName() + ".class)");
            Help.usefulMethods(type).map(Method::getName).forEach(name -> owners.put(name, words));
        };
        for (Model model : Model.all()) {
            list.accept(Help.worldType(model), "a running world (after .start())");
            list.accept(model.presets().get(0).getClass(), "a set-up (after .preset(...) or .rule(...))");
        }
        list.accept(OwnModel.class, "your own model (before .rule(...))");
        list.accept(Self.class, "me (in a rule)");
        list.accept(Neighbor.class, "a neighbor");
        list.accept(Lab.class, "calling by itself (with no dot before it)");
        list.accept(Sweep.class, "a sweep");
        list.accept(Picture.class, "a picture");
        list.accept(Animation.class, "an animation");
        list.accept(Plot.class, "a chart");
        list.accept(Table.class, "a table");
        return owners;
    }
}
