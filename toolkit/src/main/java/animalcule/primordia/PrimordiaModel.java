package animalcule.primordia;

import animalcule.core.HandTool;
import animalcule.core.Model;
import animalcule.core.Parameter;
import animalcule.core.Snapshot;
import java.util.List;

/** Makes PRIMORDIA known by the name "primordia". */
public final class PrimordiaModel implements Model {
    static final PrimordiaModel INSTANCE = new PrimordiaModel();
    static final Input GENOME =
            new Input("genome", "A genome to release, in place of Driftwhips; repeat it for more teams", true);
    static final Input WORLD = new Input("world", "A world file, in place of the preset's world");

    private static final int RELEASED_AT_ONCE = 10;
    private static final double POURED_AT_ONCE = 0.5;

    @Override
    public String name() {
        return "primordia";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return PrimordiaParameters.ALL;
    }

    @Override
    public List<Parameter<?>> appearance() {
        return PrimordiaLook.PARAMETERS;
    }

    @Override
    public List<Input> inputs() {
        return List.of(GENOME, WORLD);
    }

    @Override
    public List<HandTool> tools() {
        return List.of(
                HandTool.of(
                        Primordia.class,
                        "release",
                        "Click to release 10 founders of the chosen kind",
                        HandTool.Stroke.RING,
                        "sugar",
                        (pool, at, kind) -> pool.release(
                                pool.founding().offered().get(kind), RELEASED_AT_ONCE, at.x(), at.y(), at.radius())),
                pourer("sugar", "mineral"),
                pourer("mineral", "sugar"));
    }

    @Override
    public List<PrimordiaSetup> presets() {
        return PrimordiaPresets.ALL;
    }

    @Override
    public Primordia restore(Snapshot snapshot) {
        return new Primordia(snapshot.origin(), PoolState.read(snapshot.state(), snapshot.origin()));
    }

    private static HandTool pourer(String chemical, String opposite) {
        return HandTool.of(
                Primordia.class,
                chemical,
                "Hold to pour " + chemical,
                HandTool.Stroke.BRUSH,
                opposite,
                (pool, at, kind) -> pool.pour(chemical, at.x(), at.y(), at.radius(), POURED_AT_ONCE));
    }
}
