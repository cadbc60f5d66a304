package animalcule.pps;

import animalcule.core.BadInputException;
import animalcule.core.Disk;
import animalcule.core.HandTool;
import animalcule.core.HandTool.Stroke;
import java.util.List;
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
                        ERASE,
                        (world, at, kind) -> world.add(at.x(), at.y(), at.radius(), ADDED_AT_ONCE)),
                tool(
                        ERASE,
                        "Hold to remove particles",
                        Stroke.BRUSH,
                        "add",
                        (world, at, kind) -> world.erase(at.x(), at.y(), at.radius())),
                tool(
                        "drop a cell",
                        "Click to put down a cell of 41 particles",
                        Stroke.STAMP,
                        ERASE,
                        (world, at, kind) -> world.dropCell(at.x(), at.y())),
                tool(
                                "copy",
                                "Click to copy the particles in the brush",
                                Stroke.RING,
                                "paste",
                                (world, at, kind) -> copied = world.copyPatch(at.x(), at.y(), at.radius()))
                        .handingOverTo("paste"),
                tool(
                        "paste",
                        "Click to put down what was copied",
                        Stroke.STAMP,
                        ERASE,
                        (world, at, kind) -> paste(world, at)));
    }

    private void paste(Pps world, Disk at) {
        if (copied == null) {
            throw new BadInputException("There is nothing to paste: copy something first.");
        }
        world.paste(copied, at.x(), at.y());
    }

    private static HandTool tool(
            String name, String help, Stroke stroke, String opposite, HandTool.Action<Pps> action) {
        return HandTool.of(Pps.class, name, help, stroke, opposite, action);
    }
}
