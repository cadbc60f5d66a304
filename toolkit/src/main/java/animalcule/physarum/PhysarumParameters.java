package animalcule.physarum;

import animalcule.core.Matrix;
import animalcule.core.Names;
import animalcule.core.Parameter;
import animalcule.core.Settings;
import animalcule.core.Species;
import java.util.List;
import java.util.Optional;

/** The agents' rule, and where a run starts. */
final class PhysarumParameters {
    static final String AUTO = "auto";

    private record CountRange(Parameter.Counts counts) implements Parameter.Range<Object> {
        @Override
        public Optional<Object> read(Object given) {
            return Names.same(given.toString(), AUTO)
                    ? Optional.of(AUTO)
                    : counts.read(given).map(Object.class::cast);
        }

        @Override
        public String describe() {
            return counts.describe() + ", or " + AUTO;
        }
    }

    static final Species SPECIES = new Species(
            4,
            1,
            List.of(
                    pattern("rivals", (row, column) -> row == column ? 1 : -1),
                    pattern("strangers", (row, column) -> row == column ? 1 : 0),
                    pattern("friends", (row, column) -> row == column ? 1 : 0.5),
                    pattern("repelled", (row, column) -> -1),
                    new Species.Pattern(
                            "random",
                            (size, random) -> Matrix.of(
                                    size, (row, column) -> row == column ? 1 : (random.nextInt(21) - 10) / 10.0))),
            "How strongly each row's species is drawn to each column's trail");

    static final Parameter<Boolean> CLOSED =
            Parameter.flag("closed", "The edges are walls; otherwise they meet").atStartOnly();
    static final Parameter<Double> POPULATION = Parameter.number(
                    "population",
                    "agents per cell",
                    new Parameter.Interval(0, 1000, 0, 1),
                    0.15,
                    "Agents at the start for each open cell, while count is auto")
            .atStartOnly();
    static final Parameter<Object> COUNT = new Parameter<>(
            "count",
            "agents",
            new CountRange(new Parameter.Counts(new Parameter.Interval(0, Agents.MOST, 0, Agents.MOST))),
            AUTO,
            false,
            "Agents at the start, shared evenly among the species");
    static final Parameter<Inoculum> LAYOUT = Parameter.choice("layout", Inoculum.UNIFORM, "Where the agents start")
            .atStartOnly();
    static final Parameter<Double> SENSOR_ANGLE = Parameter.number(
            "sensor_angle", "degrees", 0, 180, 22.5, "SA: how far to each side the outer sensors point");
    static final Parameter<Double> SENSOR_OFFSET = Parameter.number(
            "sensor_offset",
            "cells",
            new Parameter.Interval(0, Rule.LONGEST_REACH, 1, 60),
            9,
            "SO: how far away the sensors are");
    static final Parameter<Double> ROTATION =
            Parameter.number("rotation", "degrees", 0, 180, 45, "RA: the size of a turn");
    static final Parameter<Double> SPEED = Parameter.number("speed", "cells per step", 0, 1, 1, "The length of a move");
    static final Parameter<Double> DEPOSIT =
            Parameter.number("deposit", "", new Parameter.Interval(0, 1e6, 0, 20), 5, "The trail that a move leaves");
    static final Parameter<Double> DECAY =
            Parameter.number("decay", "", 0, 1, 0.1, "The share of the trail lost in each step");
    static final Parameter<Boolean> EXCLUSION = new Parameter<>(
            "exclusion",
            "",
            new Parameter.Choices<>(List.of(true, false)),
            true,
            false,
            "No agent may enter a cell that holds another");
    static final Parameter<Double> REPEL_ABOVE = Parameter.number(
            "repel_above",
            "",
            new Parameter.Interval(0, 1e12, 0, 500),
            0,
            "A trail stronger than this attracts less again; 0 for no limit");
    static final Parameter<Double> REMOVAL = Parameter.number(
            "removal", "per step", new Parameter.Interval(0, 1, 0, 0.002), 0, "Each agent's chance of being removed");
    static final Parameter<Double> FOOD_WEIGHT = Parameter.number(
            "food_weight",
            "",
            new Parameter.Interval(0, 1000, 0, 1),
            0.05,
            "Each step, a food adds 255 times this to each of its cells");
    static final Parameter<Double> FOOD_RADIUS =
            Parameter.number("food_radius", "cells", new Parameter.Interval(0, 100, 0, 10), 1.5, "The size of a food");
    static final Parameter<Double> MAP_WEIGHT = Parameter.number(
            "map_weight",
            "",
            new Parameter.Interval(0, 1e12, 0, 1000),
            200,
            "How much trail a map's value of 1 feels like");

    static final List<Parameter<?>> ALL = List.of(
            Lattice.WIDTH,
            Lattice.HEIGHT,
            CLOSED,
            POPULATION,
            COUNT,
            SPECIES.count,
            LAYOUT,
            SENSOR_ANGLE,
            SENSOR_OFFSET,
            ROTATION,
            SPEED,
            DEPOSIT,
            DECAY,
            EXCLUSION,
            REPEL_ABOVE,
            REMOVAL,
            FOOD_WEIGHT,
            FOOD_RADIUS,
            MAP_WEIGHT,
            SPECIES.matrix,
            SPECIES.names);

    private PhysarumParameters() {}

    static Lattice lattice(Settings settings) {
        return new Lattice(settings.get(Lattice.WIDTH), settings.get(Lattice.HEIGHT), settings.get(CLOSED));
    }

    private static Species.Pattern pattern(String name, Matrix.Entries entries) {
        return new Species.Pattern(name, (size, random) -> Matrix.of(size, entries));
    }
}
