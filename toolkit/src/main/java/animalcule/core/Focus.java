package animalcule.core;

import java.util.Map;
import java.util.Optional;

/** Something in a world that a user has picked out, and that is followed as it moves. */
public interface Focus {

    /** Where it is now, and what there is to say about it. */
    record Sight(String title, double x, double y, double radius, Map<String, String> facts) {}

    /** Finds it again at the present step, unless it is gone. */
    Optional<Sight> find();
}
