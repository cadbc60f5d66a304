package animalcule.primordia;

import animalcule.core.BadInputException;
import animalcule.core.Parameter;
import animalcule.core.Settings;
import java.util.List;
import java.util.stream.Stream;

/** The world, its founders, and what may evolve. */
final class PrimordiaParameters {
    static final int MOST_ORGANISMS = 250_000;

    private static final Parameter.Interval VENTS = new Parameter.Interval(0, 10_000, 0, 24);

    static final Parameter<Integer> GRID = Parameter.whole(
                    "grid",
                    "cells",
                    new Parameter.Interval(48, 512, 48, 256),
                    128,
                    "The side of the square world, in cells of 4 units")
            .atStartOnly();
    static final Parameter<Integer> SUGAR_VENTS = Parameter.whole(
                    "sugar_vents", "", VENTS, 8, "Sources of sugar, which is energy")
            .atStartOnly();
    static final Parameter<Integer> MINERAL_VENTS = Parameter.whole(
                    "mineral_vents", "", VENTS, 4, "Sources of mineral, which children are built of")
            .atStartOnly();
    static final Parameter<Double> SUGAR_RATE = amount("sugar_rate", 10, 3, "What a sugar vent gives");
    static final Parameter<Double> MINERAL_RATE = amount("mineral_rate", 5, 1, "What a mineral vent gives");
    static final Parameter<Double> BACKGROUND_SUGAR =
            amount("background_sugar", 0.005, 0, "Sugar that falls on every cell");
    static final Parameter<Double> DRIFT = Parameter.number(
            "drift", "units per tick", new Parameter.Interval(0, 100, 0, 1), 0, "How fast the vents wander");
    static final Parameter<Double> DECAY = Parameter.number(
            "decay",
            "per tick",
            new Parameter.Interval(0, 1, 0, 0.005),
            0.0005,
            "The share of each chemical that is lost");
    static final Parameter<Double> DIFFUSION = Parameter.number(
            "diffusion", "per tick", 0, 0.25, 0.1, "The share of a cell's chemicals that goes to each neighbor");
    static final Parameter<Integer> PULSE_PERIOD = Parameter.whole(
            "pulse_period",
            "ticks",
            new Parameter.Interval(0, 1e9, 0, 5000),
            0,
            "The length of the vents' year; 0 for no seasons");
    static final Parameter<Double> PULSE_DEPTH =
            Parameter.number("pulse_depth", "", 0, 1, 0, "How much a vent's flow swings with the seasons");
    static final Parameter<Double> RELOCATE_CHANCE = Parameter.number(
            "relocate_chance",
            "per tick",
            new Parameter.Interval(0, 1, 0, 0.005),
            0,
            "A vent's chance of jumping to a random place");
    static final Parameter<Integer> MAX_POPULATION = Parameter.whole(
            "max_population",
            "organisms",
            new Parameter.Interval(0, MOST_ORGANISMS, 0, 10_000),
            4000,
            "No child is born into a pool this full");

    static final Parameter<Integer> FOUNDERS = Parameter.whole(
                    "founders",
                    "organisms",
                    new Parameter.Interval(0, MOST_ORGANISMS, 0, 1000),
                    200,
                    "Founders of each genome at the start")
            .atStartOnly();
    static final Parameter<Combat> COMBAT = Parameter.choice(
                    "combat", Combat.COLONY, "Who fights: nobody, different teams, or all but close kin")
            .atStartOnly();
    static final Parameter<Double> MUTATION_SCALE = Parameter.number(
            "mutation_scale",
            "",
            new Parameter.Interval(0, 100, 0, 5),
            1,
            "Multiplies each genome's rate of brain mutation; 0 turns it off");
    static final Parameter<Double> BODY_EVOLUTION = Parameter.number(
            "body_evolution",
            "per birth",
            new Parameter.Interval(0, 1, 0, 0.2),
            0,
            "A child's chance of a changed body");

    /** The keys of a world file. */
    static final List<Parameter<?>> WORLD = List.of(
            GRID,
            SUGAR_VENTS,
            MINERAL_VENTS,
            SUGAR_RATE,
            MINERAL_RATE,
            BACKGROUND_SUGAR,
            DRIFT,
            DECAY,
            DIFFUSION,
            PULSE_PERIOD,
            PULSE_DEPTH,
            RELOCATE_CHANCE,
            MAX_POPULATION);

    static final List<Parameter<?>> ALL = Stream.concat(
                    WORLD.stream(), Stream.of(FOUNDERS, COMBAT, MUTATION_SCALE, BODY_EVOLUTION))
            .toList();

    private PrimordiaParameters() {}

    static void requireFood(Settings settings) {
        if (settings.get(SUGAR_VENTS) + settings.get(MINERAL_VENTS) == 0 && settings.get(BACKGROUND_SUGAR) == 0) {
            throw new BadInputException("With sugar_vents and mineral_vents both 0, background_sugar must be above 0.");
        }
    }

    private static Parameter<Double> amount(String name, double usualMost, double usual, String help) {
        return Parameter.number(name, "per tick", new Parameter.Interval(0, 1e6, 0, usualMost), usual, help);
    }
}
