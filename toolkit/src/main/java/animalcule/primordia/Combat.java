package animalcule.primordia;

/** Who fights whom. */
public enum Combat {
    OFF,
    /** All but team-mates. */
    COLONY,
    /** All but parent and child, and siblings. */
    INDIVIDUAL
}
