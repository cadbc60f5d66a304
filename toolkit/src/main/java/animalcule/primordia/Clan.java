package animalcule.primordia;

/** The members of one lineage that are of one species: the unit that all statistics add up. */
final class Clan {
    final int index;
    final Lineage lineage;
    final Breed breed;
    final Tally tally = new Tally();
    int alive;

    /** When a member last died. */
    long lastDeath;

    Clan(int index, Lineage lineage, Breed breed) {
        this.index = index;
        this.lineage = lineage;
        this.breed = breed;
    }
}
