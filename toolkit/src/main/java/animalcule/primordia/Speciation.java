package animalcule.primordia;

import animalcule.analysis.Phylogeny;
import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.render.MullerChart;
import animalcule.render.Plot;
import animalcule.render.TreeChart;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import tech.tablesaw.api.Table;

/** How the species descend from each other. */
final class Speciation {
    private static final int USUALLY_SHOWN = 24;

    private final Pool pool;
    private final long step;
    private final Map<Integer, Group> groups;

    Speciation(Pool pool, long step) {
        this.pool = pool;
        this.step = step;
        groups = Group.by(pool, clan -> clan.breed.id);
    }

    Phylogeny phylogeny() {
        return phylogeny(groups.keySet());
    }

    /** The species with the most births, as many as can be labeled, with their ancestors. */
    Plot tree() {
        Set<Integer> shown = new HashSet<>();
        Iterator<Integer> byBirths = groups.keySet().stream()
                .sorted(Comparator.comparingDouble(id -> -births(id)))
                .iterator();
        while (shown.size() < USUALLY_SHOWN && byBirths.hasNext()) {
            shown.addAll(withAncestors(List.of(byBirths.next())));
        }
        return tree(shown);
    }

    Plot tree(long leastBirths) {
        return tree(
                groups.keySet().stream().filter(id -> births(id) >= leastBirths).toList());
    }

    Plot muller(Table history) {
        requireOwn(history);
        return MullerChart.of(phylogeny(), history, "species", "population", this::label);
    }

    /** Another pool's ids would be drawn with this one's names and parents. */
    private void requireOwn(Table history) {
        String advice = " Make it with tabulate(pool, steps, every, Primordia::species).";
        if (!history.columnNames().containsAll(List.of("species", "origin"))) {
            throw new BadInputException("A Muller plot needs a table of the species over time." + advice);
        }
        List<Breed> breeds = pool.register.breeds;
        double[] ids = Columns.numbers(history, "species");
        double[] origins = Columns.numbers(history, "origin");
        for (int row = 0; row < ids.length; row++) {
            double id = ids[row];
            if (id < 0 || id >= breeds.size() || (!Double.isNaN(id) && breeds.get((int) id).origin != origins[row])) {
                throw new BadInputException("That table has a species that this pool never had." + advice);
            }
        }
    }

    private Plot tree(Collection<Integer> ids) {
        return new TreeChart(phylogeny(ids), PrimordiaLook::color, step, this::label).plot();
    }

    private double births(int id) {
        return Objects.requireNonNull(groups.get(id)).tally().get(Entry.BORN);
    }

    private String label(int id) {
        Breed breed = pool.register.breeds.get(id);
        return breed.parent == null ? breed.name() : breed.name() + " " + breed.change();
    }

    private SortedSet<Integer> withAncestors(Collection<Integer> ids) {
        SortedSet<Integer> all = new TreeSet<>();
        for (int id : ids) {
            Breed breed = pool.register.breeds.get(id);
            while (breed != null && all.add(breed.id)) {
                breed = breed.parent;
            }
        }
        return all;
    }

    private Phylogeny phylogeny(Collection<Integer> ids) {
        return new Phylogeny(withAncestors(ids).stream()
                .map(pool.register.breeds::get)
                .map(breed -> {
                    Group group = groups.getOrDefault(breed.id, new Group(List.of(), List.of()));
                    boolean alive = !group.members().isEmpty();
                    return new Phylogeny.Taxon(
                            breed.id,
                            breed.parent == null ? OptionalInt.empty() : OptionalInt.of(breed.parent.id),
                            breed.origin,
                            alive
                                    ? OptionalLong.empty()
                                    : OptionalLong.of(group.clans().stream()
                                            .mapToLong(clan -> clan.lastDeath)
                                            .max()
                                            .orElse(breed.origin)),
                            alive ? "alive" : "extinct");
                })
                .toList());
    }
}
