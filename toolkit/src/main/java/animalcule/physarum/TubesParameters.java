package animalcule.physarum;

import animalcule.core.Parameter;
import animalcule.core.Settings;
import java.util.List;

/** The tubes' rule, and their mesh. */
final class TubesParameters {
    /** What a flow makes of a tube. */
    enum Response {
        /** |Q|^γ / (1 + |Q|^γ), as in Tero's paper of 2010. */
        SATURATING,
        /** |Q|, as in that of 2007. It leaves the shortest path alone. */
        LINEAR
    }

    static final Parameter<Double> SPACING = Parameter.number(
                    "spacing",
                    "cells",
                    new Parameter.Interval(1, Lattice.LONGEST_SIDE, 2, 12),
                    4,
                    "The distance between the mesh's nodes")
            .atStartOnly();
    static final Parameter<Double> INFLOW = Parameter.number(
            "inflow", "", new Parameter.Interval(0.01, 100, 0.1, 5), 2, "I₀: the flow from one food to another");
    static final Parameter<Response> RESPONSE = Parameter.choice(
            "response", Response.SATURATING, "What a tube grows toward: Q^γ / (1 + Q^γ), or its flow Q itself");
    static final Parameter<Double> GAMMA = Parameter.number(
            "gamma",
            "",
            new Parameter.Interval(0.1, 5, 0.5, 3),
            1.8,
            "γ: how sharply a saturating tube favors a strong flow");
    static final Parameter<Double> TIMESTEP = Parameter.number(
            "timestep", "", new Parameter.Interval(0.0001, 0.9, 0.005, 0.2), 0.02, "How far one step moves time on");

    static final List<Parameter<?>> ALL =
            List.of(Lattice.WIDTH, Lattice.HEIGHT, SPACING, INFLOW, RESPONSE, GAMMA, TIMESTEP);

    private TubesParameters() {}

    static Lattice lattice(Settings settings) {
        return new Lattice(settings.get(Lattice.WIDTH), settings.get(Lattice.HEIGHT), true);
    }
}
