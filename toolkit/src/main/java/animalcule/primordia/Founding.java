package animalcule.primordia;

import animalcule.core.BadInputException;
import animalcule.core.Disk;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Settings;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Brings designs into a pool at one tick. What it refuses leaves the pool as it was. */
final class Founding {
    private final Pool pool;
    private final Register register;
    private final Combat combat;
    private final int maxPopulation;
    private final long tick;

    Founding(Pool pool, Settings settings, long tick) {
        this.pool = pool;
        this.tick = tick;
        register = pool.register;
        combat = settings.get(PrimordiaParameters.COMBAT);
        maxPopulation = settings.get(PrimordiaParameters.MAX_POPULATION);
    }

    int room() {
        return Math.max(0, maxPopulation - pool.organisms.size());
    }

    /** What the live view can release: the stock that this pool allows, and the latest design of each name. */
    List<Genome> offered() {
        Map<String, Genome> byName = new LinkedHashMap<>();
        StockGenomes.ALL.stream()
                .filter(genome -> combat != Combat.OFF
                        || genome.parts.stream().noneMatch(part -> part.organ().isForCombat()))
                .forEach(genome -> byName.put(genome.label(), genome));
        register.lineages.forEach(lineage -> byName.put(lineage.founder().genome.label(), lineage.founder().genome));
        return List.copyOf(byName.values());
    }

    Breed submit(Genome genome, String team) {
        requireAllowed(genome);
        return register.addBreed(register.team(team), genome, null, tick, 0);
    }

    /** The set-up's releases. Each is a team of its own, even if two have one name. */
    void releaseFirst(List<Genome> genomes, int count) {
        if ((long) count * genomes.size() > maxPopulation) {
            throw new BadInputException("founders is " + Numbers.grouped(count) + " for each of "
                    + Numbers.counted(genomes.size(), "genome") + ", and max_population only "
                    + Numbers.grouped(maxPopulation) + ".");
        }
        for (Genome genome : count == 0 ? List.<Genome>of() : genomes) {
            releaseCopies(genome, count, Names.unique(genome.name, register.teams::contains), Optional.empty());
            pool.firstLineages++;
        }
    }

    void releaseCopies(Genome genome, int count, String team, Optional<Disk> within) {
        requireRoom(count);
        release(breed(team, genome), Collections.nCopies(count, genome), within);
    }

    void releaseEach(String name, List<Genome> founders) {
        requireRoom(founders.size());
        founders.forEach(this::requireAllowed);
        release(breed(name, founders.get(0).named(name)), founders, Optional.empty());
    }

    Lineage releaseSubmitted(int species, int count) {
        if (species < 0 || species >= register.breeds.size() || register.breeds.get(species).parent != null) {
            throw new BadInputException("Species " + species
                    + " was not submitted. To release an evolved one, take the genome of a member.");
        }
        requireRoom(count);
        Breed breed = register.breeds.get(species);
        return release(breed, Collections.nCopies(count, breed.genome), Optional.empty());
    }

    @CanIgnoreReturnValue
    private Lineage release(Breed first, List<Genome> founders, Optional<Disk> within) {
        Lineage lineage = register.addLineage(first, tick);
        for (Genome genome : founders) {
            Breed breed = genome.parts.equals(first.genome.parts) && genome.hidden == first.genome.hidden
                    ? first
                    : register.find(first.team, genome)
                            .orElseGet(() -> register.addBreed(first.team, genome, null, tick, 0));
            pool.found(register.clan(lineage, breed), genome, within, tick);
        }
        return lineage;
    }

    /** The team's species of that very genome, which is submitted if it is new. */
    private Breed breed(String team, Genome genome) {
        return register.breeds.stream()
                .filter(breed -> breed.parent == null
                        && register.teams.get(breed.team).equals(team)
                        && breed.genome.equals(genome))
                .findFirst()
                .orElseGet(() -> submit(genome, team));
    }

    private void requireAllowed(Genome genome) {
        try {
            Genome.requireAllowed(genome.parts, combat);
        } catch (BadInputException refusal) {
            throw new BadInputException(Names.quote(genome.name) + ": " + refusal.getMessage(), refusal);
        }
    }

    private void requireRoom(int founders) {
        if (founders < 1) {
            throw new BadInputException("A release needs 1 or more founders, not " + founders + ".");
        }
        if (founders > room()) {
            throw new BadInputException("The pool has room for " + Numbers.grouped(room())
                    + " more under its max_population, and not for " + Numbers.grouped(founders) + ".");
        }
        if (register.lineages.size() == Register.MOST_LINEAGES) {
            throw new BadInputException("A pool takes up to " + Numbers.grouped(Register.MOST_LINEAGES) + " releases.");
        }
    }
}
