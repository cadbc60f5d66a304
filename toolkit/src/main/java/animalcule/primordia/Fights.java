package animalcule.primordia;

/** Bites and stings, among the bodies that touch. */
final class Fights {
    /** In sums of two radii. */
    private static final float REACH = 1.1f;

    private final Pool pool;
    private final Contacts contacts;
    private final Combat combat;

    Fights(Pool pool, Contacts contacts, Combat combat) {
        this.pool = pool;
        this.contacts = contacts;
        this.combat = combat;
    }

    /** A body may pass its limits during the fights, and is brought back within them at the end. */
    void run(long step) {
        if (combat == Combat.OFF || !pool.any(breed -> breed.body.isArmed())) {
            return;
        }
        contacts.sort(REACH);
        contacts.forEach(1, (one, other, across, down, squared) -> meet(contacts.at(one), contacts.at(other), step));
        for (Organism organism : pool.organisms) {
            if (organism.attackedAt == step) {
                float spilled = Math.max(0, organism.energy - organism.breed.capacity);
                organism.clan.tally.add(Entry.SPILLED, spilled);
                organism.energy = Math.min(organism.energy, organism.breed.capacity);
                organism.material = Math.min(organism.material, Phenotype.MOST_MATERIAL);
            }
        }
    }

    /** The elder strikes first. */
    private void meet(Organism one, Organism other, long step) {
        if (one.self.id > other.self.id) {
            meet(other, one, step);
        } else if (combat == Combat.COLONY ? one.breed.team != other.breed.team : !areKin(one.self, other.self)) {
            attack(one, other, step);
            attack(other, one, step);
        }
    }

    private static boolean areKin(Ancestor elder, Ancestor younger) {
        return younger.parentId != 0 && (younger.parentId == elder.id || younger.parentId == elder.parentId);
    }

    private static void attack(Organism attacker, Organism victim, long step) {
        Phenotype weapons = attacker.breed.body;
        Phenotype defenses = victim.breed.body;
        float bite = weapons.radius() > defenses.radius() ? 0.8f * weapons.jaw() * (1 - 0.75f * defenses.shell()) : 0;
        float bitten = drain(victim, bite);
        float stung = drain(victim, 0.4f * weapons.stinger());
        float torn = Math.min(bite / 2, victim.material);
        victim.material -= torn;
        attacker.material += torn / 2;
        if (bitten + stung + torn > 0) {
            attacker.prey = victim.self.id;
            attacker.attackedAt = step;
        }
        if (bitten + stung > 0) {
            float gain = (bitten * 0.35f + stung * 0.2f) * (1 - 2 * defenses.toxin());
            float hurt = defenses.spikes() + Math.max(0, -gain);
            attacker.energy += gain - defenses.spikes();
            attacker.clan.tally.add(Entry.PREY_IN, Math.max(0, gain));
            attacker.clan.tally.add(Entry.HURT, hurt);
            blame(victim, attacker, step);
            if (hurt > 0) {
                blame(attacker, victim, step);
            }
        }
    }

    private static float drain(Organism victim, float wanted) {
        float taken = Math.max(0, Math.min(wanted, victim.energy));
        victim.energy -= taken;
        victim.clan.tally.add(Entry.LOST_TO_ATTACKS, taken);
        return taken;
    }

    private static void blame(Organism hurt, Organism foe, long step) {
        hurt.foe = foe.clan;
        hurt.hurtAt = step;
    }
}
