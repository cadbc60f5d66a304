package animalcule.primordia;

import animalcule.core.Numbers;
import animalcule.core.Pcg32;
import animalcule.core.Settings;
import java.util.List;

/** The original's seven worlds. */
final class PrimordiaPresets {
    static final String RANDOM = "random";

    static final List<PrimordiaSetup> ALL = List.of(
            new PrimordiaSetup("calm", "Vents that stay where they are"),
            new PrimordiaSetup("drift", "Vents that wander, and must be followed").set("drift", 0.25),
            new PrimordiaSetup("seasons", "Each vent swells and dwindles over 3,000 ticks")
                    .set("pulse_period", 3000)
                    .set("pulse_depth", 0.9),
            new PrimordiaSetup("patchy", "Vents that jump away without warning").set("relocate_chance", 1.0 / 1500),
            new PrimordiaSetup("desert", "A few rich vents, far apart")
                    .set("grid", 192)
                    .set("sugar_vents", 3)
                    .set("sugar_rate", 8)
                    .set("mineral_vents", 2)
                    .set("mineral_rate", 2),
            new PrimordiaSetup("bloom", "Thin sugar everywhere, and two vents")
                    .set("sugar_vents", 2)
                    .set("background_sugar", 0.0012),
            new PrimordiaSetup(RANDOM, "A world drawn from the seed; that of seed 1 is listed").drawn());

    private static final long RANDOM_STREAM = 0x770e1d;

    private PrimordiaPresets() {}

    /** The original's draws, in its order, so that a seed means the same world. */
    static Settings draw(long seed) {
        Dice dice = new Dice(new Pcg32(seed, RANDOM_STREAM));
        int sugarVents = 2 + dice.below(10);
        Settings world = Settings.defaults(PrimordiaParameters.WORLD)
                .with("sugar_vents", sugarVents)
                .with("mineral_vents", 1 + dice.below(5))
                .with("sugar_rate", plain(dice.between(14, 34) / sugarVents))
                .with("grid", 96 + 32 * dice.below(3))
                .with("mineral_rate", plain(dice.between(0.6f, 2)));
        world = dice.share() < 0.3f ? world.with("background_sugar", plain(dice.between(0.0004f, 0.0012f))) : world;
        world = dice.share() < 0.5f ? world.with("drift", plain(dice.between(0.05f, 0.4f))) : world;
        world = dice.share() < 0.4f
                ? world.with("pulse_period", 1000 + dice.below(4000))
                        .with("pulse_depth", plain(dice.between(0.3f, 0.95f)))
                : world;
        return dice.share() < 0.4f ? world.with("relocate_chance", plain(1 / dice.between(800, 4000))) : world;
    }

    /** The fewest digits that are that float, on any JDK. */
    private static String plain(float value) {
        return Numbers.exact(value);
    }
}
