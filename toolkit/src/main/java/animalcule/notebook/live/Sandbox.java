package animalcule.notebook.live;

import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Model;
import animalcule.core.Simulation;
import animalcule.core.Snapshot;
import animalcule.files.ProjectFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;

/** Keeps the world that a user last changed by hand as a project file, so that it outlasts the kernel. */
public final class Sandbox {
    /** Beside the notebook. */
    static final Path FOLDER = Path.of("sandboxes");

    private static final long LEAST_GAP_NANOS = 2_000_000_000;

    /** A large world is kept less often, so that keeping it takes at most this share of the time. */
    private static final int GAP_PER_COST = 20;

    private final Simulation simulation;
    private final Path latest;

    /** What was the latest before this view replaced it, so that a careless click loses nothing. */
    private final Path earlier;

    private boolean touched;
    private boolean replaced;
    private long keptRevision = -1;
    private final Pace pace = new Pace(LEAST_GAP_NANOS, GAP_PER_COST);

    Sandbox(Simulation simulation, Path folder) {
        this.simulation = simulation;
        latest = file(folder, simulation.model());
        earlier = folder.resolve(simulation.model().name() + "-earlier.json");
    }

    public static Simulation openLatest() {
        return ProjectFile.open(Model.all().stream()
                .map(model -> file(FOLDER, model))
                .filter(Files::exists)
                .max(Comparator.comparingLong(file -> file.toFile().lastModified()))
                .orElseThrow(() -> new BadInputException("There is no sandbox in the folder " + FOLDER
                        + " yet. One is kept once you have changed a live view.")));
    }

    void touch() {
        touched = simulation.model().keepsSandbox();
    }

    /** The one that was there when this view was opened. It changes places with the view's own, so that neither is lost. */
    Snapshot reopen() {
        Path file = replaced ? earlier : latest;
        if (!Files.exists(file)) {
            throw new BadInputException("There is no earlier sandbox to reopen.");
        }
        Snapshot reopened = ProjectFile.open(file).snapshot();
        keep(true);
        replaced = false;
        return reopened;
    }

    /** Saves a changed world if it is time to, or at once if the view is {@code leaving}. */
    void keep(boolean leaving) {
        long started = System.nanoTime();
        if (!touched || simulation.revision() == keptRevision || (!leaving && !pace.isDue())) {
            return;
        }
        keptRevision = simulation.revision();
        try {
            if (!replaced && Files.exists(latest)) {
                AtomicFile.write(earlier, out -> Files.copy(latest, out));
            }
            replaced = true;
            ProjectFile.save(simulation, latest);
        } finally {
            pace.ended(started);
        }
    }

    private static Path file(Path folder, Model model) {
        return folder.resolve(model.name() + ".json");
    }
}
