package animalcule.physarum;

import animalcule.core.Angles;
import animalcule.core.Scene;
import animalcule.files.NumberFile;
import animalcule.files.Rows;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The dishes of the presets. Each fits any size of world. */
final class Dishes {
    /** Jones's two foods are 102 cells apart, and his four on a square of 60, in a world of 200. */
    static final DishPlan TWO_FOODS = round(-51, 0, 51, 0);

    static final DishPlan SQUARE = round(-30, -30, 30, -30, 30, 30, -30, 30);

    static final DishPlan MAZE = DishPlan.of(lattice -> Maze.parse("""
            ###########
            #A    #   #
            # ### # # #
            #   #   # #
            ### ##### #
            #   #     #
            # ### ### #
            #   # #   #
            # # # # ###
            # #   #  B#
            ###########
            """).lay(lattice));

    private static final Supplier<DishPlan> COAST = Suppliers.memoize(() -> DishPlan.of(Dish::empty)
            .cities(resource("tokyo-cities.csv", Cities.LAYOUTS))
            .land(resource("tokyo-land.csv", Cities.LAND_LAYOUTS)));

    static final DishPlan TOKYO = DishPlan.of(lattice -> COAST.get().lay(lattice));

    static final DishPlan TOKYO_AS_HUB =
            DishPlan.of(lattice -> TOKYO.lay(lattice).weighted("Tokyo", 7));

    private static final int SCATTERED_FOODS = 19;

    /** Jones's places are not known, so these are spread like the seeds of a sunflower. */
    static final DishPlan SCATTERED = round(IntStream.range(0, SCATTERED_FOODS)
            .mapToObj(i -> new Scene.Point(0, 0)
                    .toward(Angles.fromDegrees(137.508 * i), 80 * Math.sqrt((i + 0.5) / SCATTERED_FOODS)))
            .flatMapToDouble(place -> DoubleStream.of(place.x(), place.y()))
            .toArray());

    private Dishes() {}

    /** Foods at x and y in turn, from the middle, in 200ths of the diameter. */
    private static DishPlan round(double... places) {
        return DishPlan.of(lattice -> {
            double scale = Math.min(lattice.width(), lattice.height()) / 200.0;
            Dish dish = Dish.empty(lattice).round();
            for (int i = 0; i < places.length; i += 2) {
                dish = dish.plusFood(
                        lattice.width() / 2.0 + scale * places[i], lattice.height() / 2.0 + scale * places[i + 1]);
            }
            return dish;
        });
    }

    private static Rows resource(String name, Rows.Layout... layouts) {
        try (InputStream in = Objects.requireNonNull(Dishes.class.getResourceAsStream(name))) {
            return NumberFile.read(in, layouts);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
