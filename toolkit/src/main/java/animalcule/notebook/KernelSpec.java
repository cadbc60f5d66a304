package animalcule.notebook;

import animalcule.analysis.Fit;
import animalcule.arena.Arena;
import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Model;
import animalcule.core.Names;
import animalcule.core.Simulation;
import animalcule.experiment.Sweep;
import animalcule.files.Json;
import animalcule.media.Animation;
import animalcule.notebook.live.Live;
import animalcule.own.OwnModel;
import animalcule.render.Picture;
import animalcule.studies.Scorecard;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/**
 * The description by which Jupyter starts IJava with the toolkit loaded.
 *
 * @param heap a size as Java's -Xmx takes it; empty for a share of the machine's or container's memory
 */
public record KernelSpec(Path toolkitJar, Path ijavaJar, Optional<String> heap) {
    public static final String NAME = "animalcule";

    /** 1.2 GB of Binder's 2, where Java's own default would be 0.5. */
    private static final String DEFAULT_HEAP = "-XX:MaxRAMPercentage=60";

    private static final String JAR = "animalcule.jar";
    private static final String ARCHIVE = "classes.jsa";
    private static final String LOGGING = "logging.properties";
    private static final String ONLY_SEVERE =
            "handlers=java.util.logging.ConsoleHandler\njava.util.logging.ConsoleHandler.level=SEVERE\n";
    // What IJava gives every notebook, and ijava-jshell-init.jshell hides.
    private static final String IJAVA_IMPORTS = Stream.concat(
                    Stream.of("util", "io", "math", "util.concurrent", "util.regex")
                            .map(name -> "java." + name),
                    Stream.of("Display", "Kernel", "Magics")
                            .map(name -> "static io.github.spencerpark.ijava.runtime." + name))
            .map(name -> "import " + name + ".*;\n")
            .collect(Collectors.joining());
    private static final String PRINTF =
            "void printf(String form, Object... values) { System.out.printf(form, values); }\n";

    private static final Pattern HEAP = Pattern.compile("[1-9]\\d{0,3}[gG]|(?:[1-9]\\d{2,6})[mM]");

    public KernelSpec {
        heap.filter(size -> !HEAP.matcher(size).matches()).ifPresent(size -> {
            throw new BadInputException(
                    "heap must be a size of 100m or more, such as 1500m or 4g, not " + Names.quote(size) + ".");
        });
    }

    /** Writes the kernel's folder among {@code kernels}, with its own copy of the jar, so that a rebuild harms no running kernel. */
    public Path install(Path kernels) {
        Path folder = kernels.resolve(NAME).toAbsolutePath().normalize();
        Path jar = folder.resolve(JAR);
        AtomicFile.write(jar, out -> Files.copy(toolkitJar, out));
        // Or the kernel logs its routine to the terminal, and each cell's error a second time.
        AtomicFile.write(folder.resolve(LOGGING), out -> out.write(ONLY_SEVERE.getBytes(StandardCharsets.UTF_8)));
        Map<String, Object> spec = new LinkedHashMap<>();
        spec.put(
                "argv",
                command(
                        jar,
                        "-XX:SharedArchiveFile=" + folder.resolve(ARCHIVE),
                        IJavaKernel.MAIN_CLASS,
                        "{connection_file}"));
        spec.put("display_name", "Java (Animalcule)");
        spec.put("language", "java");
        spec.put("interrupt_mode", "message");
        spec.put("env", Map.of("IJAVA_STARTUP_SCRIPT", startupScript()));
        AtomicFile.write(
                folder.resolve("kernel.json"),
                out -> Json.MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, spec));
        return folder;
    }

    /**
     * Saves the classes that a kernel loads as it starts, which brings its first picture a second sooner. Returns whether
     * this Java could. The kernel works without them.
     */
    public boolean archiveClasses(Path folder) throws IOException, InterruptedException {
        Path draft = folder.resolve(ARCHIVE + ".part");
        try {
            int status = new ProcessBuilder(command(
                            folder.resolve(JAR), "-XX:ArchiveClassesAtExit=" + draft, Rehearsal.class.getName()))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .waitFor();
            if (status != 0 || !Files.exists(draft)) {
                return false;
            }
            Files.move(draft, folder.resolve(ARCHIVE), StandardCopyOption.ATOMIC_MOVE);
            return true;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private List<String> command(Path jar, String... rest) {
        Stream<String> options = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules=jdk.incubator.vector",
                heap.map(size -> "-Xmx" + size).orElse(DEFAULT_HEAP),
                "-XX:+UseParallelGC",
                // Short-lived objects then reuse memory that is in the cache, and more of the heap is left for large
                // worlds.
                "-XX:MaxNewSize=64m",
                // Or Java complains to the terminal that the archive of classes has no place for an incubating module.
                "-Xlog:disable",
                "-Djava.awt.headless=true",
                "-Djava.util.logging.config.file=" + jar.resolveSibling(LOGGING),
                "-ea",
                "-cp",
                jar + File.pathSeparator + ijavaJar.toAbsolutePath());
        return Stream.concat(options, Arrays.stream(rest)).toList();
    }

    static String startupScript() {
        return IJAVA_IMPORTS + Lab.class.getName() + ".setUp();\n" + PRINTF;
    }

    static String imports() {
        Stream<String> common = Stream.of(
                "java.util.stream",
                Table.class.getPackageName(),
                Simulation.class.getPackageName(),
                Picture.class.getPackageName(),
                Animation.class.getPackageName(),
                Sweep.class.getPackageName(),
                Fit.class.getPackageName(),
                Scorecard.class.getPackageName(),
                Arena.class.getPackageName(),
                OwnModel.class.getPackageName(),
                Live.class.getPackageName());
        Stream<String> models =
                Model.all().stream().map(model -> model.getClass().getPackageName());
        return Stream.concat(common, models)
                        .distinct()
                        .map(name -> "import " + name + ".*;\n")
                        .collect(Collectors.joining())
                + "import static " + Lab.class.getName() + ".*;\n";
    }
}
