package animalcule.primordia;

/** What is counted of a group of organisms, from its beginning. The energies balance: see {@link Tally#energyOut}. */
public enum Entry {
    RELEASED,
    BORN,
    STARVED,
    KILLED,
    KILLS,
    /** The sum of the ages of the starved. */
    STARVED_AGES,
    ORGANISM_TICKS,
    DISTANCE,
    /** Energy from sugar. */
    EATEN,
    /** Energy from prey. */
    PREY_IN,
    LOST_TO_ATTACKS,
    /** Energy lost to spikes and toxin. */
    HURT,
    UPKEEP,
    /** Prey that a full body had no room for, less the debts of the dead. */
    SPILLED
}
