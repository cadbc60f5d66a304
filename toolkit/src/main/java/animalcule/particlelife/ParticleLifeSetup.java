package animalcule.particlelife;

import animalcule.core.BadInputException;
import animalcule.core.Matrix;
import animalcule.core.Model;
import animalcule.core.Origin;
import animalcule.core.Preset;
import animalcule.core.Settings;
import animalcule.core.UserPath;
import animalcule.files.MatrixFile;
import animalcule.files.NumberFile;
import animalcule.files.Rows;
import java.nio.file.Path;
import java.util.function.Function;
import tech.tablesaw.api.Table;

/** A Particle Life before it starts. Each method gives a changed copy. */
public final class ParticleLifeSetup extends Preset<ParticleLife, ParticleLifeSetup> {
    private final SampledCurve curve;

    /** Makes the particles once the world and the species are settled. */
    private final Function<Origin, Crowd> crowd;

    ParticleLifeSetup(String name, String description) {
        super(ParticleLifeModel.INSTANCE, name, description);
        curve = SampledCurve.NONE;
        crowd = ParticleLifeSetup::arranged;
    }

    private ParticleLifeSetup(
            ParticleLifeSetup other, Origin origin, SampledCurve curve, Function<Origin, Crowd> crowd) {
        super(other, origin);
        this.curve = curve;
        this.crowd = crowd;
    }

    public ParticleLifeSetup world(double width, double height) {
        return set("width", width).set("height", height);
    }

    public ParticleLifeSetup count(long particles) {
        return set("count", particles);
    }

    public ParticleLifeSetup species(int count) {
        return set("species", count);
    }

    /** "uniform", "disk", "rings" or "stripes". */
    public ParticleLifeSetup layout(String layout) {
        return new ParticleLifeSetup(this, origin().with("layout", layout), curve, ParticleLifeSetup::arranged);
    }

    public ParticleLifeSetup walls() {
        return set("walls", true);
    }

    public ParticleLifeSetup radius(double units) {
        return set("radius", units);
    }

    public ParticleLifeSetup force(double scale) {
        return set("force", scale);
    }

    public ParticleLifeSetup friction(double share) {
        return set("friction", share);
    }

    public ParticleLifeSetup timestep(double time) {
        return set("timestep", time);
    }

    /** A pattern, such as "random" or "snakes", for the present number of species; or the name of a CSV or TSV file. */
    public ParticleLifeSetup matrix(String pattern) {
        return pattern.matches("(?i).*\\.(csv|tsv|txt)")
                ? input("matrix", UserPath.of(pattern))
                : set("matrix", pattern);
    }

    /** Also sets the number of species, and their names if the matrix has any. */
    public ParticleLifeSetup matrix(Matrix matrix) {
        return with(origin().with(matrix));
    }

    public Matrix matrix() {
        return origin().matrix();
    }

    /** A force curve of your own. It is sampled now, and not called again. */
    public ParticleLifeSetup curve(ForceCurve own) {
        return sampled(SampledCurve.of(own));
    }

    /** Starts from a table with the columns x, y, vx, vy and species, in place of the count and the layout. */
    public ParticleLifeSetup particles(Table table) {
        return particles(Rows.of(table, Crowd.LAYOUT), "species", 1);
    }

    /** As {@link #particles(Table)}, from a CSV file. */
    public ParticleLifeSetup particles(String file) {
        return input("particles", UserPath.of(file));
    }

    @Override
    public ParticleLifeSetup input(String input, Path file) {
        if (model().input(input).equals(Model.Input.MATRIX)) {
            return matrix(MatrixFile.read(file));
        }
        ParticleLifeSetup read = particles(NumberFile.read(file, Crowd.LAYOUT), "species", 1);
        return new ParticleLifeSetup(read, read.origin(), curve, start -> {
            try {
                return read.crowd.apply(start);
            } catch (BadInputException refusal) {
                throw refusal.in(file);
            }
        });
    }

    @Override
    public ParticleLife start() {
        return new ParticleLife(origin(), crowd.apply(origin()), curve);
    }

    @Override
    protected ParticleLifeSetup with(Origin changed) {
        return new ParticleLifeSetup(this, changed, curve, crowd);
    }

    ParticleLifeSetup sampled(SampledCurve table) {
        return new ParticleLifeSetup(this, origin(), table, crowd);
    }

    ParticleLifeSetup particles(Rows rows, String speciesColumn, double scale) {
        return new ParticleLifeSetup(this, origin().with("count", rows.count()), curve, start -> {
            rows.requireCount(start.settings().get(LifeParameters.COUNT));
            if (start.settings().get(LifeParameters.LAYOUT) != settings().get(LifeParameters.LAYOUT)) {
                throw new BadInputException("layout cannot be set, since a table gives the particles.");
            }
            return Crowd.of(
                    rows,
                    rows.species(speciesColumn, start.matrix().names()),
                    LifeParameters.torus(start.settings()),
                    scale);
        });
    }

    private static Crowd arranged(Origin start) {
        Settings settings = start.settings();
        return settings.get(LifeParameters.LAYOUT)
                .place(
                        LifeParameters.torus(settings),
                        settings.get(LifeParameters.COUNT),
                        settings.get(LifeParameters.SPECIES.count),
                        start.seed());
    }
}
