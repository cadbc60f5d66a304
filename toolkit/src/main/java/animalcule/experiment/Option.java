package animalcule.experiment;

import animalcule.core.BadInputException;
import animalcule.core.Measurement;
import animalcule.core.Names;
import animalcule.core.Simulation;
import animalcule.core.StoppedException;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** One thing to tell {@link Recorder#observe}. */
public sealed interface Option<S extends Simulation> {

    /** Take a row after every so many steps. */
    record Every<S extends Simulation>(long steps) implements Option<S> {}

    /** Record only these of the model's measurements. */
    record Only<S extends Simulation>(List<String> names) implements Option<S> {}

    /** Record a number of the user's own as well. */
    record Own<S extends Simulation>(String name, ToDoubleFunction<S> measure) implements Option<S> {
        Measurement of(S simulation) {
            return Measurement.number(name, "", () -> {
                try {
                    return measure.applyAsDouble(simulation);
                } catch (RuntimeException failure) {
                    StoppedException.throwIfInterrupted();
                    throw new BadInputException(
                            "The measurement " + Names.quote(name) + " failed at step " + simulation.steps() + ": "
                                    + failure,
                            failure);
                }
            });
        }
    }

    /** End at the first row at which this holds. */
    record Until<S extends Simulation>(Predicate<S> condition) implements Option<S> {}
}
