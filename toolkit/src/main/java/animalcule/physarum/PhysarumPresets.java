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
            sheet("maze", "A sheet in a maze draws back from the dead ends", Dishes.MAZE),
            sheet("tokyo", "A sheet shrinks onto 36 cities around Tokyo", Dishes.TOKYO)
                    .world(300, 300),
            free("veins", "Fine threads that gather into rivers", 30, 5, 6)
                    .decay(0.6)
                    .layout("disk"),
            free("ropes", "Far-sighted agents twist thick cables", 45, 10, 60),
            free("foam", "Double walls around polygons", 60, 20, 35).set("repel_above", 200),
            free("jellies", "Slow turns close into drifting bells", 90, 5, 12).decay(0.05),
            free("coral", "Two rivals grow outward, side by side", 22.5, 10, 6)
                    .decay(0.05)
                    .species(2)
                    .layout("disk")
                    .set("repel_above", 150),
            free("silk", "Four rivals comb each other into skeins", 45, 20, 35)
                    .decay(0.3)
                    .species(4)
                    .set("repel_above", 70));

    private PhysarumPresets() {}

    private static PhysarumSetup fed(String name, String description, DishPlan dish) {
        return new PhysarumSetup(name, description).closed().sensorAngle(45).with(dish);
    }

    /** With wide sensors, since narrower ones leave the mold stuck in corners. */
    private static PhysarumSetup sheet(String name, String description, DishPlan dish) {
        return fed(name, description, dish)
                .population(0.5)
                .sensorAngle(70)
                .rotation(60)
                .sensorOffset(5)
                .set("removal", 0.00025);
    }

    private static PhysarumSetup free(String name, String description, double angle, double rotation, double offset) {
        return new PhysarumSetup(name, description)
                .world(800, 600)
                .population(1)
                .exclusion(false)
                .sensorAngle(angle)
                .rotation(rotation)
                .sensorOffset(offset);
    }
}
