package animalcule.physarum;

import animalcule.core.Look;
import animalcule.core.Parameter;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** How the things in a dish are drawn, under agents and under tubes. */
final class DishLook {
    static final int WALL = 0x2b3646;
    static final int FOOD = 0xffffff;
    static final int LINK = 0x5eead4;

    static final Parameter<Boolean> NETWORK = Parameter.flag("network", "Draw the network's edges and junctions");

    /** Of the world's longer side. */
    private static final double FOOD_RADIUS = 0.009;

    private static final int CORNERS = 16;

    private DishLook() {}

    /** A white dot for each food, with a dark rim that sets it off from a bright trail. */
    static List<Scene.Shape> foods(Dish dish, Look look) {
        return dish.foods().stream()
                .flatMap(food ->
                        Stream.of(dot(dish, food.place(), 1.5, look.background()), dot(dish, food.place(), 1, FOOD)))
                .toList();
    }

    static List<Scene.Shape> network(Dish dish, Blueprint network, Look look) {
        List<Scene.Shape> shapes = new ArrayList<>();
        network.edges().forEach(edge -> shapes.add(new Scene.Line(edge.path(), Rgb.OPAQUE | look.background(), 4)));
        network.edges().forEach(edge -> shapes.add(new Scene.Line(edge.path(), Rgb.OPAQUE | LINK, 2)));
        network.nodes().stream()
                .filter(node -> !node.isFood())
                .forEach(node -> shapes.add(dot(dish, node.place(), 0.7, LINK)));
        return shapes;
    }

    static List<Scene.Key> legend(Dish dish) {
        List<Scene.Key> legend = new ArrayList<>();
        if (!dish.foods().isEmpty()) {
            legend.add(new Scene.Key("food", FOOD));
        }
        if (!dish.walls().isEmpty()) {
            legend.add(new Scene.Key("wall", WALL));
        }
        return legend;
    }

    private static Scene.Shape dot(Dish dish, Scene.Point center, double size, int rgb) {
        double radius = size
                * FOOD_RADIUS
                * Math.max(dish.lattice().width(), dish.lattice().height());
        return new Scene.Polygon(center.circle(radius, CORNERS), Rgb.OPAQUE | rgb);
    }
}
