package animalcule.primordia;

import java.util.Arrays;

/** A total for each {@link Entry}. */
@SuppressWarnings("EnumOrdinal") // An array, since each organism adds to it in each tick.
public final class Tally {
    static final int SIZE = Entry.values().length;

    final double[] totals = new double[SIZE];

    Tally() {}

    public double get(Entry entry) {
        return totals[entry.ordinal()];
    }

    public long count(Entry entry) {
        return (long) get(entry);
    }

    public double movement() {
        return Phenotype.MOVE_COST * get(Entry.DISTANCE);
    }

    public double energyIn() {
        return get(Entry.EATEN) + get(Entry.PREY_IN);
    }

    /** The founders' energy, plus {@link #energyIn}, less this and what was spilled, is that of the living. */
    public double energyOut() {
        return get(Entry.LOST_TO_ATTACKS) + get(Entry.HURT) + get(Entry.UPKEEP) + movement();
    }

    /** For each organism and tick; 0 if there were none. */
    public double rate(double total) {
        return get(Entry.ORGANISM_TICKS) == 0 ? 0 : total / get(Entry.ORGANISM_TICKS);
    }

    void add(Entry entry, double amount) {
        totals[entry.ordinal()] += amount;
    }

    Tally plus(Tally other, int sign) {
        Tally sum = new Tally();
        Arrays.setAll(sum.totals, i -> totals[i] + sign * other.totals[i]);
        return sum;
    }
}
