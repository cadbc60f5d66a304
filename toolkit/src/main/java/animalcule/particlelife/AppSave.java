package animalcule.particlelife;

import animalcule.core.BadInputException;
import animalcule.core.Matrix;
import animalcule.core.Memory;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.StoppedException;
import animalcule.files.InputFile;
import animalcule.files.Json;
import animalcule.files.MatrixFile;
import animalcule.files.NumberFile;
import animalcule.files.Rows;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import com.google.common.base.Ascii;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A save of Tom Mohr's desktop app: a ZIP of particles, a matrix and physics, any of which may be missing. */
final class AppSave {
    /** The app's world is 1 wide. */
    private static final double SIDE = 1000;

    // What the app does not save, or takes when an entry is missing.
    private static final double TIMESTEP = 0.02;
    private static final int SPECIES = 6;
    private static final int PARTICLES = 10_000;

    /** Enough for two million particles. */
    private static final long LARGEST_ENTRY = 200_000_000;

    private static final int LARGEST_PHYSICS = 100_000;
    private static final Rows.Layout LAYOUT =
            Rows.Layout.of("x", "y", "vx", "vy").andText("color");
    private static final List<String> ENTRIES = List.of("particles.tsv", "matrix.tsv", "physics.toml");

    private AppSave() {}

    static ParticleLife open(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (ENTRIES.stream().allMatch(name -> find(zip, name).isEmpty())) {
                throw new BadInputException("This is not a save of the Particle Life app: it holds none of "
                        + String.join(", ", ENTRIES) + ".");
            }
            ParticleLifeSetup setup = new ParticleLifeSetup("app-save", "A save of the desktop app")
                    .world(SIDE, SIDE)
                    .count(PARTICLES)
                    .timestep(TIMESTEP);
            setup = withPhysics(
                    setup, read(zip, "physics.toml", AppSave::toml).orElseGet(Json.MAPPER::createObjectNode));
            Optional<Matrix> matrix = read(zip, "matrix.tsv", MatrixFile::read);
            Optional<Rows> rows = read(zip, "particles.tsv", in -> NumberFile.read(in, LAYOUT));
            int colors = rows.stream()
                    .flatMap(table -> table.texts("color").stream())
                    .distinct()
                    .mapToInt(color -> (int) Numbers.parse(color) + 1)
                    .reduce(SPECIES, Math::max);
            setup = matrix.isPresent()
                    ? setup.matrix(matrix.get())
                    : setup.species(colors).matrix("random");
            return (rows.isPresent() ? setup.particles(rows.get(), "color", SIDE) : setup).start();
        } catch (BadInputException refusal) {
            throw refusal.in(file);
        } catch (OutOfMemoryError failure) {
            throw Memory.ranOutReading(failure).in(file);
        } catch (IOException failure) {
            StoppedException.throwIfInterrupted();
            throw BadInputException.cannot("read", file, failure);
        }
    }

    /** The app's friction is the share that is kept in a sixtieth of a unit of time, and its force is in radii. */
    private static ParticleLifeSetup withPhysics(ParticleLifeSetup setup, JsonNode physics) {
        double radius = SIDE * number(physics, "radius", 0.02, LifeParameters.LONGEST_SIDE / SIDE);
        String boundaries = Names.find(
                "kind of boundaries",
                physics.path("boundaries").asText("periodic"),
                List.of("periodic", "clamped"),
                name -> name);
        return setup.radius(radius)
                .force(radius * number(physics, "force", 1, 1e4))
                .friction(1 - StrictMath.pow(number(physics, "friction", 0.85, 1), 60 * TIMESTEP))
                .set("walls", boundaries.equals("clamped"));
    }

    private static double number(JsonNode physics, String key, double usual, double most) {
        return physics.has(key)
                ? Parameter.number("The " + key + " in physics.toml", "", 0, most, usual, "")
                        .read(physics.get(key).asText())
                : usual;
    }

    private static JsonNode toml(InputStream in) throws IOException {
        try {
            return new TomlMapper().readTree(InputFile.text(in, LARGEST_PHYSICS, "It"));
        } catch (JsonProcessingException failure) {
            throw new BadInputException("This is not valid TOML: " + failure.getOriginalMessage(), failure);
        }
    }

    /** Also inside a folder, where unpacking and packing again puts it. */
    private static Optional<? extends ZipEntry> find(ZipFile zip, String name) {
        List<? extends ZipEntry> found = zip.stream()
                .filter(entry -> Ascii.toLowerCase("/" + entry.getName()).endsWith("/" + name))
                .toList();
        if (found.size() > 1) {
            throw new BadInputException("It holds more than one " + name + ".");
        }
        return found.stream().findFirst();
    }

    private static <T> Optional<T> read(ZipFile zip, String name, InputFile.Reading<T> reading) throws IOException {
        Optional<? extends ZipEntry> entry = find(zip, name);
        if (entry.isEmpty()) {
            return Optional.empty();
        }
        long size = entry.get().getSize();
        if (size > LARGEST_ENTRY) {
            throw new BadInputException(name + " unpacks to " + Numbers.bytes((double) size) + ", and the limit is "
                    + Numbers.bytes((double) LARGEST_ENTRY) + ".");
        }
        // A ZIP's word for a size is not trusted, and Java's reader does not look at the checksum.
        try (CheckedInputStream in =
                new CheckedInputStream(ByteStreams.limit(zip.getInputStream(entry.get()), size), new CRC32())) {
            T result = reading.from(in);
            if (in.getChecksum().getValue() != entry.get().getCrc()) {
                throw new BadInputException("It is damaged.");
            }
            return Optional.of(result);
        } catch (BadInputException refusal) {
            throw refusal.in(Path.of(name));
        }
    }
}
