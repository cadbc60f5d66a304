package animalcule.core;

/** A simulation at one step: all that a project file keeps, and all that is needed to go on to the same bits. */
public record Snapshot(Origin origin, State state) {

    public Simulation restore() {
        return origin.model().restore(this);
    }
}
