package animalcule.own;

import animalcule.core.HandTool;
import animalcule.core.Model;
import animalcule.core.Parameter;
import animalcule.core.Snapshot;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A user's finished description, as the model that the rest of the toolkit knows. */
record Definition(
        String name,
        List<Parameter<?>> parameters,
        List<Parameter<?>> appearance,
        List<Trait> traits,
        List<OwnModel.Gauge> gauges,
        Optional<Consumer<Self>> atStart,
        Consumer<Self> rule)
        implements Model {
    private static final int ADDED_AT_ONCE = 4;

    @Override
    public List<Input> inputs() {
        return List.of(Input.PARTICLES);
    }

    @Override
    public List<HandTool> tools() {
        return List.of(
                HandTool.of(
                        OwnWorld.class,
                        "add",
                        "Hold to scatter particles",
                        HandTool.Stroke.BRUSH,
                        "erase",
                        (world, at, kind) -> world.add(at.x(), at.y(), at.radius(), ADDED_AT_ONCE)),
                HandTool.of(
                        OwnWorld.class,
                        "erase",
                        "Hold to remove particles",
                        HandTool.Stroke.BRUSH,
                        "add",
                        (world, at, kind) -> world.erase(at.x(), at.y(), at.radius())));
    }

    @Override
    public boolean isBuiltIn() {
        return false;
    }

    @Override
    public List<OwnSetup> presets() {
        return List.of(new OwnSetup(this));
    }

    @Override
    public OwnWorld restore(Snapshot snapshot) {
        OwnWorld world = new OwnWorld(this, snapshot.origin(), Herd.blank(0, traits));
        world.load(snapshot.state());
        return world;
    }
}
