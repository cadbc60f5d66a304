package animalcule.primordia;

import animalcule.core.Names;
import animalcule.core.Parameter;
import animalcule.core.Settings;
import animalcule.files.Fields;
import animalcule.files.InputFile;
import animalcule.files.Json;
import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A world's keys as JSON. Any that it leaves out are those of calm. */
record WorldFile(String name, String description, Settings settings) {
    private static final int MOST_BYTES = 1 << 20;

    static WorldFile read(Path file) {
        return InputFile.read(file, in -> {
            Stream<String> keys = Stream.concat(
                    Stream.of("name", "description"),
                    PrimordiaParameters.WORLD.stream().map(Parameter::name));
            Fields world = new Fields(Json.tree(InputFile.text(in, MOST_BYTES, "A world file"), "world file"), "")
                    .only(keys.toArray(String[]::new));
            Settings settings = Settings.defaults(PrimordiaParameters.WORLD);
            for (Parameter<?> parameter : PrimordiaParameters.WORLD) {
                settings = world.has(parameter.name())
                        ? settings.with(parameter.name(), world.number(parameter.name()))
                        : settings;
            }
            PrimordiaParameters.requireFood(settings);
            return new WorldFile(
                    Names.brief(world.has("name") ? world.text("name") : MoreFiles.getNameWithoutExtension(file)),
                    world.has("description") ? world.text("description") : "A world from a file",
                    settings);
        });
    }
}
