package animalcule.primordia;

/**
 * One release's founders, and all that descend from them.
 *
 * @param founder the species that was released, whose genome says how the lineage mutates
 */
record Lineage(int id, Breed founder, long origin) {
    int team() {
        return founder.team;
    }
}
