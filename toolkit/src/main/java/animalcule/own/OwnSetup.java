package animalcule.own;

import animalcule.core.Origin;
import animalcule.core.Pcg32;
import animalcule.core.Preset;
import animalcule.core.Scene;
import animalcule.core.Torus;
import animalcule.core.UserPath;
import animalcule.files.NumberFile;
import animalcule.files.Rows;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/** A model of your own, before it starts. Each method gives a changed copy. */
public final class OwnSetup extends Preset<OwnWorld, OwnSetup> {
    private static final long START_STREAM = 0;

    private final Definition definition;
    private final @Nullable Rows given;

    OwnSetup(Definition definition) {
        super(definition, definition.name(), "Particles scattered at random");
        this.definition = definition;
        given = null;
    }

    private OwnSetup(OwnSetup other, Origin origin, @Nullable Rows given) {
        super(other, origin);
        definition = other.definition;
        this.given = given;
    }

    public OwnSetup world(double width, double height) {
        return set("width", width).set("height", height);
    }

    public OwnSetup count(long particles) {
        return set("count", particles);
    }

    public OwnSetup radius(double units) {
        return set("radius", units);
    }

    /** Starts from a table with the columns x, y and heading, and one for each trait. */
    public OwnSetup particles(Table table) {
        return from(Rows.of(table, layout()));
    }

    /** As {@link #particles(Table)}, from a CSV file. */
    public OwnSetup particles(String file) {
        return input("particles", UserPath.of(file));
    }

    @Override
    public OwnSetup input(String input, Path file) {
        var unused = model().input(input);
        return from(NumberFile.read(file, layout()));
    }

    @Override
    public OwnWorld start() {
        Torus torus = OwnParameters.torus(settings());
        int count = settings().get(OwnParameters.COUNT);
        if (given != null) {
            given.requireCount(count);
            return new OwnWorld(definition, origin(), Herd.of(given, definition.traits(), torus));
        }
        Pcg32 random = new Pcg32(seed(), START_STREAM);
        return new OwnWorld(
                        definition,
                        origin(),
                        Herd.scattered(
                                count,
                                definition.traits(),
                                torus,
                                random,
                                () -> new Scene.Point(
                                        random.nextDouble() * torus.width(), random.nextDouble() * torus.height())))
                .prepareFrom(0);
    }

    @Override
    protected OwnSetup with(Origin changed) {
        return new OwnSetup(this, changed, given);
    }

    private OwnSetup from(Rows rows) {
        return new OwnSetup(this, origin().with("count", rows.count()), rows);
    }

    private Rows.Layout layout() {
        return Rows.Layout.of(Stream.concat(
                        Stream.of("x", "y", "heading"),
                        definition.traits().stream().map(Trait::name))
                .toArray(String[]::new));
    }
}
