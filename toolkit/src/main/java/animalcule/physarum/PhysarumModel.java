package animalcule.physarum;

import animalcule.core.HandTool;
import animalcule.core.Model;
import animalcule.core.Parameter;
import animalcule.core.Snapshot;
import animalcule.core.Species;
import java.util.List;
import java.util.Optional;

/** Makes the agents known by the name "physarum". */
public final class PhysarumModel implements Model {
    static final PhysarumModel INSTANCE = new PhysarumModel();

    /** What a stroke of the brush adds to each cell under it. */
    private static final double AGENTS_PER_CELL = 0.1;

    @Override
    public String name() {
        return "physarum";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return PhysarumParameters.ALL;
    }

    @Override
    public List<Parameter<?>> appearance() {
        return PhysarumLook.PARAMETERS;
    }

    @Override
    public List<Input> inputs() {
        return List.of(
                Input.PARTICLES,
                Input.MATRIX,
                DishPlan.FOODS,
                DishPlan.WALLS,
                DishPlan.MAP,
                DishPlan.MAZE,
                DishPlan.CITIES,
                DishPlan.LAND);
    }

    @Override
    public List<HandTool> tools() {
        return List.of(
                HandTool.of(
                        Physarum.class,
                        "food",
                        "Click to put down a food",
                        HandTool.Stroke.STAMP,
                        "erase",
                        (mold, at, kind) -> mold.addFood(at.x(), at.y())),
                brush("wall", "Hold to draw a wall", (mold, at, kind) -> mold.addWall(at.x(), at.y(), at.radius())),
                brush(
                        "repellent",
                        "Hold to paint ground that agents shun",
                        (mold, at, kind) -> mold.paintMap(at.x(), at.y(), at.radius(), -1)),
                brush(
                        "attractant",
                        "Hold to paint ground that agents seek",
                        (mold, at, kind) -> mold.paintMap(at.x(), at.y(), at.radius(), 1)),
                brush(
                        "agents",
                        "Hold to scatter agents of the chosen species",
                        (mold, at, kind) ->
                                mold.add(mold.kinds().get(kind).meaning(), at.x(), at.y(), at.radius(), (int)
                                        Math.ceil(AGENTS_PER_CELL * Math.PI * at.radius() * at.radius()))),
                HandTool.of(
                        Physarum.class,
                        "erase",
                        "Hold to remove everything",
                        HandTool.Stroke.BRUSH,
                        "agents",
                        (mold, at, kind) -> mold.erase(at.x(), at.y(), at.radius())));
    }

    @Override
    public Optional<Species> species() {
        return Optional.of(PhysarumParameters.SPECIES);
    }

    @Override
    public List<PhysarumSetup> presets() {
        return PhysarumPresets.ALL;
    }

    @Override
    public Physarum restore(Snapshot snapshot) {
        Lattice speck = new Lattice(1, 1, true);
        Physarum mold = new Physarum(
                snapshot.origin(), Dish.empty(speck), Agents.blank(0), Trails.blank(new Frame(speck, 0), 1));
        mold.load(snapshot.state());
        return mold;
    }

    private static HandTool brush(String name, String help, HandTool.Action<Physarum> action) {
        return HandTool.of(Physarum.class, name, help, HandTool.Stroke.BRUSH, "erase", action);
    }
}
