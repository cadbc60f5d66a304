package animalcule.primordia;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Some clans, and their living members: a lineage, a species, a team or the whole pool. */
record Group(List<Clan> clans, List<Organism> members) {
    /** A column of the tables of lineages and of species. */
    record Statistic(String name, boolean whole, String help, ToDoubleFunction<Group> value) {}

    static final List<Statistic> MAIN = List.of(
            new Statistic("population", true, "Living organisms", group -> group.members.size()),
            counted("births", "Children born so far", Entry.BORN),
            new Statistic(
                    "deaths",
                    true,
                    "Deaths so far",
                    group -> group.tally().get(Entry.STARVED) + group.tally().get(Entry.KILLED)),
            counted("starved", "Deaths with no enemy at hand", Entry.STARVED),
            counted("killed", "Deaths by bite, sting, spikes or toxin", Entry.KILLED),
            new Statistic(
                    "biomass",
                    false,
                    "The sum of the living's radii squared",
                    group -> group.sum(organism -> organism.breed.body.area())),
            new Statistic(
                    "energy_in",
                    false,
                    "Energy from sugar and prey so far",
                    group -> group.tally().energyIn()),
            new Statistic(
                    "energy_out",
                    false,
                    "Energy spent on upkeep and movement, or lost in fights, so far",
                    group -> group.tally().energyOut()),
            new Statistic(
                    "living_species",
                    true,
                    "Species with a living member",
                    group -> group.sizes().size()),
            new Statistic(
                    "diversity",
                    false,
                    "As many equally common species as would give the same Shannon entropy",
                    Group::diversity),
            mean("mean_generation", "The mean generation; a founder's is 0", organism -> organism.self.generation),
            mean("mean_radius", "The mean radius", organism -> organism.breed.body.radius()),
            mean("mean_speed", "The mean distance swum in the last tick", organism -> organism.speed));

    /** Those that are too many for a live view. */
    static final List<Statistic> DETAILS = List.of(
            counted("kills", "", Entry.KILLS),
            counted("released", "", Entry.RELEASED),
            new Statistic("brain_spread", false, "", Group::brainSpread),
            mean("mean_energy", "", organism -> organism.energy),
            trait("flagellum", Phenotype::flagellum),
            trait("cilia", Phenotype::cilia),
            trait("mouths", Phenotype::mouths),
            trait("sensors", Phenotype::sensors),
            trait("vacuole", Phenotype::vacuole),
            trait("jaw", Phenotype::jaw),
            trait("stinger", Phenotype::stinger),
            trait("shell", Phenotype::shell),
            trait("spikes", Phenotype::spikes),
            trait("camouflage", body -> body.camouflage() ? 1 : 0),
            trait("toxin", Phenotype::toxin));

    static Group all(Pool pool) {
        return new Group(pool.register.clans, pool.organisms);
    }

    /** The pool's groups, in the order of their keys. */
    static SortedMap<Integer, Group> by(Pool pool, ToIntFunction<Clan> key) {
        SortedMap<Integer, Group> groups = new TreeMap<>();
        List<Group> ofClan = new ArrayList<>();
        for (Clan clan : pool.register.clans) {
            ofClan.add(groups.computeIfAbsent(
                    key.applyAsInt(clan), any -> new Group(new ArrayList<>(), new ArrayList<>())));
            ofClan.get(clan.index).clans.add(clan);
        }
        pool.organisms.forEach(
                organism -> ofClan.get(organism.clan.index).members.add(organism));
        return groups;
    }

    Tally tally() {
        return clans.stream().map(clan -> clan.tally).reduce(new Tally(), (sum, tally) -> sum.plus(tally, 1));
    }

    double sum(ToDoubleFunction<Organism> value) {
        return members.stream().mapToDouble(value).reduce(0, Double::sum);
    }

    /** NaN if none is alive. */
    double mean(ToDoubleFunction<Organism> value) {
        return sum(value) / members.size();
    }

    private Collection<Integer> sizes() {
        return clans.stream()
                .filter(clan -> clan.alive > 0)
                .collect(Collectors.groupingBy(
                        clan -> clan.breed.id, TreeMap::new, Collectors.summingInt(clan -> clan.alive)))
                .values();
    }

    private double diversity() {
        double entropy = sizes().stream()
                .mapToDouble(size -> (double) size / members.size())
                .map(share -> -share * StrictMath.log(share))
                .reduce(0, Double::sum);
        return members.isEmpty() ? 0 : StrictMath.exp(entropy);
    }

    /** The root mean square distance of a weight from its mean within the species. */
    private double brainSpread() {
        double squares = 0;
        long count = 0;
        for (List<Organism> alike : members.stream()
                .collect(Collectors.groupingBy(organism -> organism.breed.id, TreeMap::new, Collectors.toList()))
                .values()) {
            double[] means = new double[alike.get(0).weights.length];
            alike.forEach(organism ->
                    Arrays.setAll(means, i -> means[i] + (double) organism.weights[i] / alike.size()));
            for (Organism organism : alike) {
                for (int i = 0; i < means.length; i++, count++) {
                    squares += (organism.weights[i] - means[i]) * (organism.weights[i] - means[i]);
                }
            }
        }
        return Math.rint(1e9 * Math.sqrt(squares / count)) / 1e9;
    }

    private static Statistic counted(String name, String help, Entry entry) {
        return new Statistic(name, true, help, group -> group.tally().get(entry));
    }

    private static Statistic mean(String name, String help, ToDoubleFunction<Organism> value) {
        return new Statistic(name, false, help, group -> group.mean(value));
    }

    private static Statistic trait(String name, ToDoubleFunction<Phenotype> value) {
        return mean(name, "", organism -> value.applyAsDouble(organism.breed.body));
    }
}
