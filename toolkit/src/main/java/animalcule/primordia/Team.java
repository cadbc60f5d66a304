package animalcule.primordia;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A team's living.
 *
 * @param bornBiomass the radii squared of those that are not founders
 */
public record Team(int alive, double bornBiomass) {
    public static final Team NONE = new Team(0, 0);

    static Map<String, Team> of(Pool pool) {
        List<String> names = pool.register.teams;
        int[] alive = new int[names.size()];
        double[] biomass = new double[names.size()];
        for (Organism organism : pool.organisms) {
            alive[organism.breed.team]++;
            biomass[organism.breed.team] += organism.self.generation > 0 ? organism.breed.body.area() : 0;
        }
        return IntStream.range(0, names.size())
                .boxed()
                .collect(Collectors.toMap(names::get, team -> new Team(alive[team], biomass[team])));
    }
}
