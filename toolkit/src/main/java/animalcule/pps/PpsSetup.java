package animalcule.pps;

import animalcule.core.BadInputException;
import animalcule.core.Disk;
import animalcule.core.Names;
import animalcule.core.Origin;
import animalcule.core.Pcg32;
import animalcule.core.Preset;
import animalcule.core.Torus;
import animalcule.core.UserPath;
import animalcule.files.NumberFile;
import animalcule.files.Rows;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/** A Primordial Particle System before it starts. Each method gives a changed copy. */
public final class PpsSetup extends Preset<Pps, PpsSetup> {
    private static final long START_STREAM = 0;

    private final @Nullable ParticleRows given;

    /** Whether the density was set when there were no particles for it to place. */
    private final boolean lateDensity;

    PpsSetup(String name, String description) {
        super(PpsModel.INSTANCE, name, description);
        given = null;
        lateDensity = false;
    }

    private PpsSetup(PpsSetup other, Origin origin, @Nullable ParticleRows given, boolean lateDensity) {
        super(other, origin);
        this.given = given;
        this.lateDensity = lateDensity;
    }

    public PpsSetup world(double width, double height) {
        return set("width", width).set("height", height);
    }

    public PpsSetup density(double perSquareUnit) {
        return set("density", perSquareUnit);
    }

    public PpsSetup alpha(double degrees) {
        return set("alpha", degrees);
    }

    public PpsSetup beta(double degrees) {
        return set("beta", degrees);
    }

    public PpsSetup speed(double unitsPerStep) {
        return set("speed", unitsPerStep);
    }

    public PpsSetup radius(double units) {
        return set("radius", units);
    }

    public PpsSetup noise(double degrees) {
        return set("noise", degrees);
    }

    /** "synchronous" or "random". */
    public PpsSetup order(String order) {
        return set("order", order);
    }

    /** Starts with all the particles in a disk at the center. */
    public PpsSetup disk(double diameter) {
        return laidOut(Layout.DISK).set("disk_diameter", diameter);
    }

    public PpsSetup empty() {
        return laidOut(Layout.EMPTY);
    }

    /** Clears the center and puts a {@link Stock} structure there, such as "cell" or "spore". */
    public PpsSetup center(String structure) {
        return set("center", structure);
    }

    /** Puts that structure among the particles that are there, as the article does, and clears none. */
    public PpsSetup overlay() {
        return set("overlay", true);
    }

    /** Starts from a table with the columns x, y and heading, in place of the density and the layout. */
    public PpsSetup particles(Table table) {
        return new PpsSetup(this, origin(), ParticleRows.of(Rows.of(table, ParticleRows.LAYOUT)), false);
    }

    /** As {@link #particles(Table)}, from a CSV file. */
    public PpsSetup particles(String file) {
        return input("particles", UserPath.of(file));
    }

    @Override
    public PpsSetup input(String input, Path file) {
        var unused = model().input(input);
        return new PpsSetup(this, origin(), ParticleRows.of(NumberFile.read(file, ParticleRows.LAYOUT)), false);
    }

    @Override
    protected PpsSetup with(Origin changed) {
        return new PpsSetup(this, changed, given, lateDensity);
    }

    @Override
    public PpsSetup set(String parameter, Object value) {
        boolean late = Names.same(parameter, PpsParameters.DENSITY.name()) && !usesDensity();
        return new PpsSetup(this, origin().with(parameter, value), given, lateDensity || late);
    }

    @Override
    public Pps start() {
        if (lateDensity && !usesDensity()) {
            throw new BadInputException("density cannot be set or varied, since "
                    + (given == null ? "the layout is empty." : "a table gives the particles."));
        }
        Torus torus = PpsParameters.torus(settings());
        Population population = place(torus);
        Edits world = new Edits(torus, population, population.count(), 0);
        if (settings().get(PpsParameters.CENTER) != Stock.NONE) {
            Patch patch = Patch.of(settings().get(PpsParameters.CENTER));
            double x = torus.width() / 2.0;
            double y = torus.height() / 2.0;
            world = settings().get(PpsParameters.OVERLAY) ? world.add(patch.at(x, y)) : world.paste(patch, x, y);
        }
        return new Pps(origin(), world);
    }

    private PpsSetup laidOut(Layout layout) {
        return new PpsSetup(this, origin().with("layout", layout), null, false);
    }

    private boolean usesDensity() {
        return given == null && settings().get(PpsParameters.LAYOUT) != Layout.EMPTY;
    }

    private Population place(Torus torus) {
        if (given != null) {
            Population.requireRoom(given.count(), "the table's rows");
            return given.into(torus, 0);
        }
        Pcg32 random = new Pcg32(seed(), START_STREAM);
        Disk disk =
                new Disk(torus.width() / 2.0, torus.height() / 2.0, settings().get(PpsParameters.DISK_DIAMETER) / 2);
        return switch (settings().get(PpsParameters.LAYOUT)) {
            case UNIFORM -> Scatter.everywhere(torus, count(), random);
            case DISK -> Scatter.inDisk(torus, disk, 0, count(), random);
            case EMPTY -> Population.blank(0, 0);
        };
    }

    private int count() {
        double area = settings().get(PpsParameters.WIDTH) * settings().get(PpsParameters.HEIGHT);
        double count = Math.floor(settings().get(PpsParameters.DENSITY) * area + 0.5);
        Population.requireRoom(count, "density times width times height");
        return (int) count;
    }
}
