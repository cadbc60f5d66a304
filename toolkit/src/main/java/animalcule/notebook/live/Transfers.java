package animalcule.notebook.live;

import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.Model;
import animalcule.core.Numbers;
import animalcule.core.Progress;
import animalcule.core.Simulation;
import animalcule.core.Snapshot;
import animalcule.core.Torus;
import animalcule.files.Draft;
import animalcule.files.ProjectFile;
import animalcule.media.Animation;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Files on their way to and from a page. An export runs on its own thread, on a copy of the world. */
final class Transfers {
    static final int LARGEST_UPLOAD = 200_000_000;

    private interface Export {
        void writeTo(Path file);
    }

    private final Wire wire;
    private final List<byte[]> upload = new ArrayList<>();
    private @Nullable Thread exporter;

    Transfers(Wire wire) {
        this.wire = wire;
    }

    boolean isExporting() {
        return exporter != null && exporter.isAlive();
    }

    void cancel() {
        if (exporter != null) {
            exporter.interrupt();
        }
    }

    void project(String page, Simulation simulation) {
        Simulation copy = simulation.copy();
        export(page, name(copy, "json"), file -> ProjectFile.save(copy, file));
    }

    void animation(String page, Simulation simulation, Look look, JsonNode order) {
        Look sized = look.size(whole("The width", order.path("width")), whole("The height", order.path("height")));
        Animation animation = Animation.of(simulation)
                .restyle(usual -> asSeen(sized, simulation.scene(look).world(), order))
                .frames(whole("The number of frames", order.path("frames")))
                .stepsPerFrame(whole("The number of steps per frame", order.path("steps_per_frame")))
                .framesPerSecond(Numbers.parse(order.path("frames_per_second").asText()))
                .format(order.path("format").asText());
        export(page, name(simulation, animation.format()), file -> animation.save(file.toString()));
    }

    /** Takes one part of a project file, since a message holds only so much, and gives the project with the last. */
    Optional<Snapshot> receive(JsonNode part, byte[] bytes, Model model) throws IOException {
        if (part.path("offset").asLong() == 0) {
            upload.clear();
        }
        long held = upload.stream().mapToLong(earlier -> earlier.length).sum();
        if (part.path("offset").asLong() != held || held + bytes.length > LARGEST_UPLOAD) {
            upload.clear();
            throw new BadInputException("The file did not arrive whole. Open it again.");
        }
        upload.add(bytes);
        if (!part.path("last").asBoolean()) {
            return Optional.empty();
        }
        try (Draft draft = new Draft(
                Ascii.toLowerCase(part.path("name").asText()).endsWith(".zip") ? "save.zip" : "project.json")) {
            Files.write(draft.path(), Bytes.concat(upload.toArray(byte[][]::new)));
            upload.clear();
            try {
                return Optional.of(ProjectFile.open(draft.path(), model).snapshot());
            } catch (BadInputException refusal) {
                throw new BadInputException(
                        draft.reword(refusal, part.path("name").asText()), refusal);
            }
        }
    }

    private void export(String page, String name, Export export) {
        if (isExporting()) {
            throw new BadInputException("Another download is being made. Wait for it, or cancel it.");
        }
        exporter = new Thread(() -> deliver(page, name, export), "animalcule-export");
        exporter.setDaemon(true);
        exporter.start();
    }

    private void deliver(String page, String name, Export export) {
        Progress.showOnThisThread(new Progress.Bar() {
            @Override
            public void show(double share, String text) {
                wire.send(Map.of("type", "progress", "page", page, "share", share, "text", text), List.of());
            }

            @Override
            public void remove() {}
        });
        try (Draft draft = new Draft(name)) {
            export.writeTo(draft.path());
            if (draft.isSmall()) {
                wire.send(
                        Map.of("type", "file", "page", page, "name", name), List.of(Files.readAllBytes(draft.path())));
            } else {
                tell(
                        page,
                        draft.keep()
                                + " beside the notebook, since it is too large to send. Download it from the file browser.");
            }
        } catch (IOException | RuntimeException | Error failure) {
            tell(page, Thread.interrupted() ? "Canceled." : Session.explain(failure));
        }
    }

    private void tell(String page, String text) {
        wire.send(Map.of("type", "notice", "page", page, "text", text), List.of());
    }

    /** Shows the part of the world that the page does. Its zoom counts from the whole world. */
    private static Look asSeen(Look look, Torus world, JsonNode order) {
        Look.Size size = look.size().orElseThrow();
        double fitted = Math.min((double) size.width() / world.width(), (double) size.height() / world.height());
        double zoom = order.path("zoom").asDouble(1);
        return (zoom > 1 ? look.set(Look.ZOOM.name(), fitted * zoom) : look)
                .center(order.path("x").asDouble(), order.path("y").asDouble());
    }

    private static int whole(String what, JsonNode given) {
        return Ints.saturatedCast(Numbers.whole(what, given.asText()));
    }

    private static String name(Simulation simulation, String ending) {
        return Ascii.truncate(simulation.presetName(), 80, "").replaceAll("[^\\w-]", "_") + "-step-"
                + simulation.steps() + "." + ending;
    }
}
