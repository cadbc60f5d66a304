package animalcule.physarum;

import animalcule.core.BadInputException;
import animalcule.core.Model;
import animalcule.core.Numbers;
import animalcule.files.ImageFile;
import animalcule.files.InputFile;
import animalcule.files.NumberFile;
import animalcule.files.Rows;
import com.google.common.primitives.Floats;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * How to lay a dish out, once the world's size is settled.
 *
 * @param base the preset's own dish, or a maze or cities in its place
 * @param cities those of the base, which a coastline needs
 * @param edits what was added by name, in order
 * @param hasFoods whether an edit replaces the foods
 */
record DishPlan(Function<Lattice, Dish> base, Optional<Cities> cities, Function<Dish, Dish> edits, boolean hasFoods) {
    static final Model.Input FOODS =
            new Model.Input("foods", "Foods: a CSV table of x and y in cells, or an image of dark spots");
    static final Model.Input WALLS =
            new Model.Input("walls", "Walls: a CSV table of their cells' x and y, or an image that is dark there");
    static final Model.Input MAP =
            new Model.Input("map", "A CSV table of x, y and value, or an image: light attracts, and dark repels");
    static final Model.Input MAZE = new Model.Input("maze", "A text file that draws walls as # and foods as letters");
    static final Model.Input CITIES =
            new Model.Input("cities", "A CSV table of names, with latitude and longitude or x and y");
    static final Model.Input LAND = new Model.Input("land", "A CSV table of the corners of the land around the cities");

    static final Rows.Layout FOOD_LAYOUT = Food.layout("x", "y");
    static final Rows.Layout WALL_LAYOUT = Rows.Layout.of("x", "y");
    static final Rows.Layout MAP_LAYOUT = Rows.Layout.of("x", "y", "value");

    DishPlan {
        if (hasFoods && cities.isPresent()) {
            throw new BadInputException("The cities are the foods, so give either cities or foods.");
        }
    }

    static DishPlan of(Function<Lattice, Dish> base) {
        return new DishPlan(base, Optional.empty(), Function.identity(), false);
    }

    Dish lay(Lattice lattice) {
        Dish dish = base.andThen(edits).apply(lattice);
        if (dish.openCells() == 0) {
            throw new BadInputException("This dish is all wall.");
        }
        return dish;
    }

    DishPlan then(UnaryOperator<Dish> edit) {
        return new DishPlan(base, cities, edits.andThen(edit), hasFoods);
    }

    DishPlan maze(Maze maze) {
        return new DishPlan(maze::lay, Optional.empty(), edits, hasFoods);
    }

    DishPlan cities(Rows rows) {
        Cities given = new Cities(rows);
        return new DishPlan(given::lay, Optional.of(given), edits, hasFoods);
    }

    DishPlan land(Rows corners) {
        Cities given = cities.orElseThrow(() -> new BadInputException(
                "The land is placed by the cities on it, so give those first. A preset's own will not do."));
        return new DishPlan(lattice -> given.flooded(given.lay(lattice), corners), cities, edits, hasFoods);
    }

    DishPlan foods(Rows rows) {
        List<Food> foods = Food.of(rows, rows.numbers("x"), rows.numbers("y"));
        return then(dish -> dish.withFoods(foods)).fed();
    }

    DishPlan walls(Rows rows) {
        return then(dish -> dish.plusWalls(Arrays.stream(cells(rows, dish.lattice()))));
    }

    DishPlan map(Rows rows) {
        float[] values = Floats.toArray(Arrays.stream(rows.numbers("value"))
                .mapToObj(DishPlan::mapValue)
                .toList());
        return then(dish -> {
            float[] map = new float[dish.lattice().cells()];
            int[] cells = cells(rows, dish.lattice());
            for (int i = 0; i < cells.length; i++) {
                map[cells[i]] = values[i];
            }
            return dish.withMap(map);
        });
    }

    static float mapValue(double value) {
        if (!(Math.abs(value) <= 1)) {
            throw new BadInputException("A map's value must be from -1 to 1, not " + Numbers.exact(value) + ".");
        }
        return (float) value;
    }

    /** What is wrong with the file is said of it, even if that shows only at the start. */
    DishPlan read(Model.Input input, Path file) {
        DishPlan own = named(file, () -> new DishPlan(base, cities, Function.identity(), hasFoods).with(input, file));
        boolean newBase = List.of(MAZE, CITIES, LAND).contains(input);
        return new DishPlan(
                        newBase ? lattice -> named(file, () -> own.base.apply(lattice)) : base,
                        own.cities,
                        edits,
                        hasFoods || input.equals(FOODS))
                .then(dish -> named(file, () -> own.edits.apply(dish)));
    }

    private DishPlan fed() {
        return new DishPlan(base, cities, edits, true);
    }

    private DishPlan with(Model.Input input, Path file) {
        if (input.equals(MAZE)) {
            return maze(InputFile.read(file, in -> Maze.parse(InputFile.text(in, Maze.MOST_BYTES, "A maze"))));
        }
        if (input.equals(CITIES)) {
            return cities(NumberFile.read(file, Cities.LAYOUTS));
        }
        if (input.equals(LAND)) {
            return land(NumberFile.read(file, Cities.LAND_LAYOUTS));
        }
        if (ImageFile.isImage(file)) {
            ImageFile image = ImageFile.read(file);
            return then(dish -> {
                Stencil stencil = new Stencil(image, dish.lattice());
                return input.equals(FOODS)
                        ? dish.withFoods(stencil.foods())
                        : input.equals(WALLS) ? dish.plusWalls(stencil.walls()) : dish.withMap(stencil.map());
            });
        }
        return input.equals(FOODS)
                ? foods(NumberFile.read(file, FOOD_LAYOUT))
                : input.equals(WALLS)
                        ? walls(NumberFile.read(file, WALL_LAYOUT))
                        : map(NumberFile.read(file, MAP_LAYOUT));
    }

    private static <T> T named(Path file, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException refusal) {
            throw refusal.in(file);
        }
    }

    private static int[] cells(Rows rows, Lattice lattice) {
        Lattice bounded = new Lattice(lattice.width(), lattice.height(), true);
        double[] x = rows.numbers("x");
        double[] y = rows.numbers("y");
        return IntStream.range(0, rows.count())
                .map(i -> {
                    int cell = bounded.cellAt(x[i], y[i]);
                    if (cell == Lattice.OUTSIDE) {
                        throw new BadInputException("(" + Numbers.exact(x[i]) + ", " + Numbers.exact(y[i])
                                + ") is outside the " + lattice + " world.");
                    }
                    return cell;
                })
                .toArray();
    }
}
