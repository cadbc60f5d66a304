package animalcule.particlelife;

import animalcule.core.HandTool;
import animalcule.core.Model;
import animalcule.core.Parameter;
import animalcule.core.Simulation;
import animalcule.core.Snapshot;
import animalcule.core.Species;
import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Makes Particle Life known by the name "particle-life". */
public final class ParticleLifeModel implements Model {
    static final ParticleLifeModel INSTANCE = new ParticleLifeModel();

    private static final int ADDED_AT_ONCE = 12;

    @Override
    public String name() {
        return "particle-life";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return LifeParameters.ALL;
    }

    @Override
    public List<Parameter<?>> appearance() {
        return LifeLook.PARAMETERS;
    }

    @Override
    public List<Input> inputs() {
        return List.of(Input.PARTICLES, Input.MATRIX);
    }

    @Override
    public List<HandTool> tools() {
        return List.of(
                HandTool.of(
                        ParticleLife.class,
                        "add",
                        "Hold to scatter particles of the chosen species, 12 at a time",
                        HandTool.Stroke.BRUSH,
                        "erase",
                        (world, at, kind) -> world.add(
                                world.kinds().get(kind).meaning(), at.x(), at.y(), at.radius(), ADDED_AT_ONCE)),
                HandTool.of(
                        ParticleLife.class,
                        "erase",
                        "Hold to remove particles",
                        HandTool.Stroke.BRUSH,
                        "add",
                        (world, at, kind) -> world.erase(at.x(), at.y(), at.radius())),
                HandTool.of(
                        ParticleLife.class,
                        "attractor",
                        "Hold to draw particles in",
                        HandTool.Stroke.HOLD,
                        "repeller",
                        (world, at, kind) -> world.attract(at.x(), at.y(), at.radius())),
                HandTool.of(
                        ParticleLife.class,
                        "repeller",
                        "Hold to push particles away",
                        HandTool.Stroke.HOLD,
                        "attractor",
                        (world, at, kind) -> world.repel(at.x(), at.y(), at.radius())));
    }

    @Override
    public Optional<Species> species() {
        return Optional.of(LifeParameters.SPECIES);
    }

    @Override
    public boolean keepsSandbox() {
        return true;
    }

    @Override
    public Optional<Simulation> adopt(Path file) {
        return Ascii.toLowerCase(file.toString()).endsWith(".zip") ? Optional.of(AppSave.open(file)) : Optional.empty();
    }

    @Override
    public List<ParticleLifeSetup> presets() {
        return LifePresets.ALL;
    }

    @Override
    public ParticleLife restore(Snapshot snapshot) {
        ParticleLife world = new ParticleLife(snapshot.origin(), Crowd.blank(0), SampledCurve.NONE);
        world.load(snapshot.state());
        return world;
    }
}
