package animalcule.notebook.live;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** The page's half of the widget. A widget takes one module, so the modules are joined, without their imports of each other. */
final class Bundle {
    private static final Pattern IMPORT = Pattern.compile("^import [^;]*?\"\\./([\\w-]+\\.js)\";$", Pattern.MULTILINE);

    private Bundle() {}

    static String script() {
        StringBuilder script = new StringBuilder();
        append("view.js", new HashSet<>(), script);
        return script.toString();
    }

    static String style() {
        return read("view.css");
    }

    private static void append(String module, Set<String> included, StringBuilder script) {
        if (included.add(module)) {
            String source = read(module);
            IMPORT.matcher(source).results().forEach(found -> append(found.group(1), included, script));
            script.append(IMPORT.matcher(source).replaceAll(""));
        }
    }

    private static String read(String name) {
        try {
            return Resources.toString(Resources.getResource(Bundle.class, name), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
