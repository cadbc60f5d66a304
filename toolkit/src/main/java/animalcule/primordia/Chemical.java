package animalcule.primordia;

/** What a sensor can read. */
public enum Chemical {
    SUGAR,
    MINERAL,
    /** The scent of other bodies. */
    ORGANISM
}
