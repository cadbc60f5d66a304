package animalcule.primordia;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Where the bodies are, for the sensors that smell them. */
final class Scent {
    private static final int LEAST_CELL = 16;
    private static final float WEAKENING = 25;

    private final Pool pool;
    private final boolean byTeam;
    private final int side;
    private final double[] all;

    /** Only for the teams that can smell. */
    private final Map<Integer, double[]> ofTeam = new HashMap<>();

    Scent(Pool pool, Combat combat) {
        this.pool = pool;
        byTeam = combat != Combat.INDIVIDUAL;
        side = (int) pool.size / LEAST_CELL;
        all = new double[side * side];
    }

    void renew() {
        if (!pool.any(breed -> breed.smells)) {
            return;
        }
        for (Clan clan : pool.register.clans) {
            if (byTeam && clan.alive > 0 && clan.breed.smells) {
                ofTeam.computeIfAbsent(clan.breed.team, team -> new double[all.length]);
            }
        }
        Arrays.fill(all, 0);
        ofTeam.values().forEach(cells -> Arrays.fill(cells, 0));
        for (Organism organism : pool.organisms) {
            if (!organism.breed.body.camouflage()) {
                all[cell(organism)] += organism.breed.body.area();
                double[] own = ofTeam.get(organism.breed.team);
                if (own != null) {
                    own[cell(organism)] += organism.breed.body.area();
                }
            }
        }
    }

    /** The bodies in the nine cells around a point, but for the reader's team, or with individual combat the reader. */
    float read(Organism reader, float x, float y) {
        double[] own = ofTeam.get(reader.breed.team);
        int ownCell = byTeam || reader.breed.body.camouflage() ? -1 : cell(reader);
        int column = index(x);
        int row = index(y);
        double sum = 0;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                int cell = around(row + down) * side + around(column + across);
                sum += all[cell] - (own != null ? own[cell] : cell == ownCell ? reader.breed.body.area() : 0);
            }
        }
        return (float) Math.max(0, sum) / WEAKENING;
    }

    private int cell(Organism organism) {
        return index(organism.y) * side + index(organism.x);
    }

    private int index(float coordinate) {
        return Math.min(side - 1, (int) (coordinate * side / pool.size));
    }

    private int around(int index) {
        return index < 0 ? side - 1 : index == side ? 0 : index;
    }
}
