package animalcule.physarum;

import java.util.List;

/** Jones's figures, some dishes with food, and worlds that were picked by eye. */
final class PhysarumPresets {
    static final List<PhysarumSetup> ALL = List.of(
            new PhysarumSetup("branching", "Jones's Figure 4: a network that never settles"),
            new PhysarumSetup("contracting", "Figure 5: loops close, and the mesh coarsens").sensorAngle(45),
            new PhysarumSetup("spots", "Figure 16: agents that flee the trail")
                    .matrix("repelled")
                    .population(0.2)
                    .sensorAngle(45)
                    .sensorOffset(40),
            new PhysarumSetup("stripes", "Figure 16: the same, with short and wide sensors")
                    .matrix("repelled")
                    .population(0.2)
                    .sensorAngle(112.5)
                    .rotation(67.5)
                    .sensorOffset(13),
            fed("shortest-path", "Figure 18: two foods in a round dish", Dishes.TWO_FOODS)
                    .population(0.02)
                    .set("food_weight", 0.01),
            fed("steiner", "Figure 19: four foods on a square", Dishes.SQUARE)
                    .population(0.02)
                    .set("food_weight", 0.01),
            fed("shrinking", "Figure 21: a sheet shrinks to a network of 19 foods", Dishes.SCATTERED)
                    .world(300, 300)
                    .population(0.5)
                    .set("removal", 0.00025),
            fed("maze", "A sheet in a maze draws back from the dead ends", Dishes.MAZE)
                    .population(0.5)
                    .sensorOffset(5)
                    .set("removal", 0.00025),
            fed("tokyo", "A sheet shrinks onto 36 cities around Tokyo", Dishes.TOKYO)
                    .world(300, 300)
                    .population(0.5)
                    .sensorOffset(5)
                    .set("removal", 0.00025));

    private PhysarumPresets() {}

    private static PhysarumSetup fed(String name, String description, DishPlan dish) {
        return new PhysarumSetup(name, description).closed().sensorAngle(45).with(dish);
    }
}
