package animalcule.physarum;

import animalcule.core.Model;
import animalcule.core.Origin;
import animalcule.core.Preset;
import animalcule.core.Simulation;
import animalcule.core.UserPath;
import animalcule.files.Rows;
import java.nio.file.Path;
import tech.tablesaw.api.Table;

/** What the set-ups of agents and of tubes share: the world's size, and what is in the dish. Each method gives a changed copy. */
public abstract class DishSetup<S extends Simulation, P extends DishSetup<S, P>> extends Preset<S, P> {
    final DishPlan plan;

    DishSetup(Model model, String name, String description) {
        super(model, name, description);
        plan = DishPlan.of(Dish::empty);
    }

    DishSetup(P other, Origin origin, DishPlan plan) {
        super(other, origin);
        this.plan = plan;
    }

    abstract P with(Origin origin, DishPlan changed);

    /** With the edges that a map or a maze needs. */
    abstract Origin closedOrigin();

    @Override
    protected P with(Origin changed) {
        return with(changed, plan);
    }

    P with(DishPlan changed) {
        return with(origin(), changed);
    }

    public P world(int width, int height) {
        return set("width", width).set("height", height);
    }

    /** Makes all outside the largest circle a wall. */
    public P round() {
        return with(plan.then(Dish::round));
    }

    /** Adds a food, at a place in cells. */
    public P food(double x, double y) {
        return with(plan.then(dish -> dish.plusFood(x, y)));
    }

    /** Replaces the foods by a table of x and y in cells, and perhaps name, weight and measured. */
    public P foods(Table table) {
        return with(plan.foods(Rows.of(table, DishPlan.FOOD_LAYOUT)));
    }

    /** As {@link #foods(Table)} from a CSV file, or one for each dark spot of an image. */
    public P foods(String file) {
        return input("foods", UserPath.of(file));
    }

    /** Makes the named food worth that many. */
    public P weight(String food, double weight) {
        return with(plan.then(dish -> dish.weighted(food, weight)));
    }

    /** Adds a wall in each cell of a table of x and y. */
    public P walls(Table table) {
        return with(plan.walls(Rows.of(table, DishPlan.WALL_LAYOUT)));
    }

    /** As {@link #walls(Table)} from a CSV file, or wherever an image is dark. */
    public P walls(String file) {
        return input("walls", UserPath.of(file));
    }

    /** Replaces the preset's dish by a drawing: # is a wall and a letter a food, ^ attracts and ! repels. */
    public P maze(String drawing) {
        return with(closedOrigin(), plan.maze(Maze.parse(drawing)));
    }

    public P mazeFile(String file) {
        return input("maze", UserPath.of(file));
    }

    /** Replaces the preset's dish by a table of names with latitude and longitude, or x and y, fitted into the world. */
    public P cities(Table table) {
        return with(closedOrigin(), plan.cities(Rows.of(table, Cities.LAYOUTS)));
    }

    public P cities(String file) {
        return input("cities", UserPath.of(file));
    }

    /** Makes a wall of all outside a polygon, whose corners are given as the cities were. */
    public P land(Table corners) {
        return with(plan.land(Rows.of(corners, Cities.LAND_LAYOUTS)));
    }

    public P land(String file) {
        return input("land", UserPath.of(file));
    }

    @Override
    public P input(String name, Path file) {
        Model.Input input = model().input(name);
        boolean closes = input.equals(DishPlan.MAZE) || input.equals(DishPlan.CITIES);
        return with(closes ? closedOrigin() : origin(), plan.read(input, file));
    }
}
