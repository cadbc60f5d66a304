package animalcule.pps;

import animalcule.core.HandTool;
import animalcule.core.Model;
import animalcule.core.Origin;
import animalcule.core.Parameter;
import animalcule.core.Snapshot;
import java.util.List;

/** Makes the Primordial Particle System known by the name "pps". */
public final class PpsModel implements Model {
    static final PpsModel INSTANCE = new PpsModel();

    @Override
    public String name() {
        return "pps";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return PpsParameters.ALL;
    }

    @Override
    public List<Parameter<?>> appearance() {
        return PpsLook.PARAMETERS;
    }

    @Override
    public List<Input> inputs() {
        return List.of(Input.PARTICLES);
    }

    @Override
    public List<HandTool> tools() {
        return new PpsTools().all();
    }

    @Override
    public List<PpsSetup> presets() {
        return PpsPresets.ALL;
    }

    @Override
    public Pps restore(Snapshot snapshot) {
        Origin origin = snapshot.origin();
        return new Pps(origin, PpsState.read(PpsParameters.torus(origin.settings()), snapshot.state()));
    }
}
