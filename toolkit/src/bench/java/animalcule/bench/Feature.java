package animalcule.bench;

import animalcule.core.Look;
import animalcule.core.Simulation;
import animalcule.files.ProjectFile;
import animalcule.files.TableFile;
import animalcule.notebook.Lab;
import animalcule.notebook.Outputs;
import animalcule.notebook.live.Frames;
import animalcule.particlelife.ParticleLife;
import animalcule.physarum.Network;
import animalcule.physarum.Physarum;
import animalcule.physarum.Tubes;
import animalcule.pps.Pps;
import animalcule.render.Painter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import tech.tablesaw.api.Table;

/** What users wait for. Each is timed just after a step, so that nothing is left over from the last time. */
public enum Feature {
    START(every(), (world, folder) -> world.setup()::start),
    STEP(every(), (world, folder) -> world::step),
    MEASURE(every(), (world, folder) -> world::stats),
    DETAILS(Specimen.named("PPS"), (world, folder) -> ((Pps) world)::particleDetails),
    /** Twenty steps, with a look after each. */
    TRACK(
            Specimen.named("PPS_125", "PPS_5", "PPS_FLAT", "PPS_CLUMP", "LIFE_10", "LIFE_CLUMP"),
            (world, folder) ->
                    () -> Lab.track(world, 20, Lab.tracking().every(1).patience(10))),
    PAIR_CORRELATION(Specimen.named("LIFE"), (world, folder) -> ((ParticleLife) world)::pairCorrelation),
    NETWORK(Specimen.named("MOLD", "TUBES"), (world, folder) -> () -> network(world)),
    COMPARE(Specimen.named("TUBES"), (world, folder) -> () -> network(world).compare()),
    /** One frame of a film, colors included. */
    DRAW(every(), Feature::drawing),
    /** A picture with its caption, as a cell's output. */
    SHOW(usual(), (world, folder) -> () -> Outputs.of(world)),
    LIVE_FRAME(every(), (world, folder) -> () -> Frames.of(world)),
    /** Ten frames, a step apart. */
    GIF(filmed(), (world, folder) -> filming(world, folder.resolve("film.gif"))),
    MP4(filmed(), (world, folder) -> filming(world, folder.resolve("film.mp4"))),
    WEBM(filmed(), (world, folder) -> filming(world, folder.resolve("film.webm"))),
    TABLE(usual(), (world, folder) -> world::particles),
    SHOW_TABLE(tabled(), onTable(table -> Outputs.of(table))),
    LINES(tabled(), onTable(table -> Outputs.of(Lab.lines(table, "x", "y")))),
    SCATTER(tabled(), onTable(table -> Outputs.of(Lab.scatter(table, "x", "y")))),
    HISTOGRAM(tabled(), onTable(table -> Outputs.of(Lab.histogram(table, "x")))),
    WRITE_CSV(tabled(), (world, folder) -> {
        Table table = world.particles();
        return () -> TableFile.save(table, folder.resolve("particles.csv"));
    }),
    READ_CSV(tabled(), (world, folder) -> {
        Path file = TableFile.save(world.particles(), folder.resolve("particles.csv"))
                .path();
        return () -> world.setup().input("particles", file);
    }),
    SAVE(usual(), (world, folder) -> () -> ProjectFile.save(world, folder.resolve("project.json"))),
    OPEN(usual(), (world, folder) -> {
        Path file = ProjectFile.save(world, folder.resolve("project.json")).path();
        return () -> ProjectFile.open(file);
    }),
    /** Ten runs of a thousand steps. */
    SWEEP(
            List.of(Specimen.PPS_125, Specimen.PPS_5K, Specimen.LIFE_125, Specimen.MOLD_200, Specimen.POOL_500),
            (world, folder) -> Lab.sweep(world.setup()).seeds(10).steps(1000).threads(1)::run);

    /** Makes ready, and returns the part that is timed. */
    interface Job {
        Callable<?> on(Simulation world, Path folder);
    }

    private interface TableWork {
        Object on(Table table) throws IOException;
    }

    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list.
    final List<Specimen> specimens;

    @SuppressWarnings("ImmutableEnumChecker") // Holds no state.
    final Job job;

    Feature(List<Specimen> specimens, Job job) {
        this.specimens = specimens;
        this.job = job;
    }

    private static List<Specimen> every() {
        return List.of(Specimen.values());
    }

    private static List<Specimen> usual() {
        return every().stream()
                .filter(specimen -> specimen.name().matches(".*_\\d+[KM]?"))
                .toList();
    }

    private static List<Specimen> filmed() {
        return List.of(Specimen.PPS_5K, Specimen.PPS_50K, Specimen.MOLD_200, Specimen.POOL_500);
    }

    private static List<Specimen> tabled() {
        return List.of(Specimen.PPS_125, Specimen.PPS_5K, Specimen.PPS_50K, Specimen.PPS_1M);
    }

    private static Network network(Simulation world) {
        return world instanceof Tubes tubes ? tubes.network() : ((Physarum) world).network();
    }

    private static Callable<?> drawing(Simulation world, Path folder) {
        Look look = Look.of(world.model()).size(800, 600);
        Painter painter = new Painter(world.scene(look).world(), look);
        return () -> painter.paint(world.scene(look));
    }

    private static Callable<?> filming(Simulation world, Path file) {
        return () ->
                Lab.animate(world).size(800, 600).frames(10).stepsPerFrame(1).save(file.toString());
    }

    private static Job onTable(TableWork work) {
        return (world, folder) -> {
            Table table = world.particles();
            return () -> work.on(table);
        };
    }
}
