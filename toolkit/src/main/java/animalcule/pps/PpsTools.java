package animalcule.pps;

import animalcule.core.BadInputException;
import animalcule.core.Disk;
import animalcule.core.HandTool;
import animalcule.core.HandTool.Stroke;
import animalcule.core.Simulation;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The hand tools, with a clipboard for each set of them. */
final class PpsTools {
    private static final int ADDED_AT_ONCE = 4;
    private static final String ERASE = "erase";

    private @Nullable Patch copied;

    List<HandTool> all() {
        return List.of(
                tool(
                        "add",
                        "Hold to scatter free particles",
                        Stroke.BRUSH,
                        (world, at) -> world.add(at.x(), at.y(), at.radius(), ADDED_AT_ONCE)),
                new HandTool(
                        ERASE,
                        "Hold to remove particles",
                        Stroke.BRUSH,
                        "add",
                        ERASE,
                        on((world, at) -> world.erase(at.x(), at.y(), at.radius()))),
                tool(
                        "drop a cell",
                        "Click to put down a cell of 41 particles",
                        Stroke.STAMP,
                        (world, at) -> world.dropCell(at.x(), at.y())),
                new HandTool(
                        "copy",
                        "Click to copy the particles in the brush",
                        Stroke.RING,
                        "paste",
                        "paste",
                        on((world, at) -> copied = world.copyPatch(at.x(), at.y(), at.radius()))),
                tool("paste", "Click to put down what was copied", Stroke.STAMP, this::paste));
    }

    private void paste(Pps world, Disk at) {
        if (copied == null) {
            throw new BadInputException("There is nothing to paste: copy something first.");
        }
        world.paste(copied, at.x(), at.y());
    }

    private static HandTool tool(String name, String help, Stroke stroke, BiConsumer<Pps, Disk> action) {
        return new HandTool(name, help, stroke, ERASE, name, on(action));
    }

    private static BiConsumer<Simulation, Disk> on(BiConsumer<Pps, Disk> action) {
        return (world, at) -> action.accept((Pps) world, at);
    }
}
