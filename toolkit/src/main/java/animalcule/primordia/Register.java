package animalcule.primordia;

import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The teams, species and lineages that a pool has had. Teams and species count from 0, and lineages from 1. */
final class Register {
    /** Of evolved species. The designed ones do not count, or one player could end all evolution by submitting. */
    static final int MOST_SPECIES = 4096;

    static final int MOST_LINEAGES = 100_000;

    private record Design(int team, List<Part> parts, int hidden) {}

    final List<String> teams = new ArrayList<>();
    final List<Breed> breeds = new ArrayList<>();
    final List<Lineage> lineages = new ArrayList<>();
    final List<Clan> clans = new ArrayList<>();

    int evolved;

    private final Map<Design, Breed> firstOfDesign = new HashMap<>();
    private final Map<List<Integer>, Clan> clanOfPair = new HashMap<>();

    /** The team of that name, which is founded if it is new. */
    int team(String name) {
        if (!teams.contains(name)) {
            teams.add(name);
        }
        return teams.indexOf(name);
    }

    @CanIgnoreReturnValue
    Breed addBreed(int team, Genome genome, @Nullable Breed parent, long origin, int first) {
        Breed breed = new Breed(breeds.size(), team, genome, parent, origin, first);
        breeds.add(breed);
        evolved += parent == null ? 0 : 1;
        firstOfDesign.putIfAbsent(new Design(team, genome.parts, genome.hidden), breed);
        return breed;
    }

    Optional<Breed> find(int team, Genome genome) {
        return Optional.ofNullable(firstOfDesign.get(new Design(team, genome.parts, genome.hidden)));
    }

    @CanIgnoreReturnValue
    Lineage addLineage(Breed founder, long origin) {
        lineages.add(new Lineage(lineages.size() + 1, founder, origin));
        return Iterables.getLast(lineages);
    }

    Clan clan(Lineage lineage, Breed breed) {
        return clanOfPair.computeIfAbsent(List.of(lineage.id(), breed.id), pair -> {
            clans.add(new Clan(clans.size(), lineage, breed));
            return Iterables.getLast(clans);
        });
    }
}
