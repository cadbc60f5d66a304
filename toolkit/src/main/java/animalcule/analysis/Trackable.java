package animalcule.analysis;

import java.util.List;

/** A simulation that has its own idea of an individual. */
public interface Trackable {

    /** The kinds of individual, from the smallest up. */
    List<Stage> stages();

    Sighting sighting();
}
