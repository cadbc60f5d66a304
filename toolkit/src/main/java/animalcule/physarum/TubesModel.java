package animalcule.physarum;

import animalcule.core.HandTool;
import animalcule.core.Model;
import animalcule.core.Parameter;
import animalcule.core.Snapshot;
import java.util.List;

/** Makes the tubes known by the name "tubes". */
public final class TubesModel implements Model {
    static final TubesModel INSTANCE = new TubesModel();

    static final List<TubesSetup> PRESETS = List.of(
            new TubesSetup("square", "Four foods on a square").with(Dishes.SQUARE),
            new TubesSetup("maze", "Only the shortest way through a maze is left")
                    .set("response", "linear")
                    .timestep(0.2)
                    .with(Dishes.MAZE),
            new TubesSetup("tokyo", "Tero's 36 cities within the coast, with Tokyo worth seven")
                    .with(Dishes.TOKYO_AS_HUB));

    @Override
    public String name() {
        return "tubes";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return TubesParameters.ALL;
    }

    @Override
    public List<Parameter<?>> appearance() {
        return TubesLook.PARAMETERS;
    }

    @Override
    public List<Input> inputs() {
        return List.of(DishPlan.FOODS, DishPlan.WALLS, DishPlan.MAZE, DishPlan.CITIES, DishPlan.LAND);
    }

    @Override
    public List<HandTool> tools() {
        return List.of(
                HandTool.of(
                        Tubes.class,
                        "food",
                        "Click to put down a food",
                        HandTool.Stroke.STAMP,
                        "erase",
                        (mold, at, kind) -> mold.addFood(at.x(), at.y())),
                HandTool.of(
                        Tubes.class,
                        "wall",
                        "Hold to draw a wall",
                        HandTool.Stroke.BRUSH,
                        "erase",
                        (mold, at, kind) -> mold.addWall(at.x(), at.y(), at.radius())),
                HandTool.of(
                        Tubes.class,
                        "erase",
                        "Hold to remove walls and foods",
                        HandTool.Stroke.BRUSH,
                        "wall",
                        (mold, at, kind) -> mold.erase(at.x(), at.y(), at.radius())));
    }

    @Override
    public List<TubesSetup> presets() {
        return PRESETS;
    }

    @Override
    public Tubes restore(Snapshot snapshot) {
        Tubes mold = new Tubes(
                snapshot.origin(),
                Dish.empty(new Lattice(1, 1, true)),
                new Mesh(List.of(), new int[0], new int[0], new double[0]));
        mold.load(snapshot.state());
        return mold;
    }
}
