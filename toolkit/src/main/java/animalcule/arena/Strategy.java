package animalcule.arena;

import animalcule.primordia.Genome;

/** How a player acts. It is called once in each window, and its turn ends when it returns. */
public interface Strategy {
    void turn(Player me);

    /** A bot that spends its whole budget on one genome, in each window. */
    static Strategy releasing(Genome genome) {
        return me -> me.spend(genome, me.budget());
    }

    /** Such a bot for a stock genome, such as "grazer". */
    static Strategy bot(String stock) {
        return releasing(Genome.stock(stock));
    }
}
