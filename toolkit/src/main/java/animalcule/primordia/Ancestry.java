package animalcule.primordia;

import animalcule.analysis.Phylogeny;
import com.google.common.base.Joiner;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The living organisms, and their ancestors. */
final class Ancestry {
    /** The dead that are kept though they have a single line of descendants. */
    static final int MOST_LINKS = 50_000;

    private Ancestry() {}

    /** In order of id, so that parents come first. */
    static List<Ancestor> of(List<Organism> organisms) {
        IntSet seen = new IntOpenHashSet();
        List<Ancestor> all = new ArrayList<>();
        for (Organism organism : organisms) {
            for (Ancestor ancestor = organism.self;
                    ancestor != null && seen.add(ancestor.id);
                    ancestor = ancestor.above) {
                all.add(ancestor);
            }
        }
        all.sort(Comparator.comparingInt(ancestor -> ancestor.id));
        return all;
    }

    /**
     * Bounds the memory of a long run. Past the limit it forgets the oldest links, down to half of it. Founders and
     * forks stay, and there are never more of those than twice the living.
     */
    static void thin(List<Organism> organisms, int mostLinks) {
        List<Ancestor> all = of(organisms);
        if (all.size() - organisms.size() <= mostLinks) {
            return;
        }
        ListMultimap<Ancestor, Ancestor> children = ArrayListMultimap.create();
        all.stream()
                .filter(ancestor -> ancestor.above != null)
                .forEach(ancestor -> children.put(Objects.requireNonNull(ancestor.above), ancestor));
        List<Ancestor> links = all.stream()
                .filter(ancestor -> ancestor.above != null
                        && ancestor.died != Ancestor.ALIVE
                        && children.get(ancestor).size() == 1)
                .toList();
        if (links.size() > mostLinks) {
            links.subList(0, links.size() - mostLinks / 2)
                    .forEach(link -> children.get(link).get(0).above = link.above);
        }
    }

    static Phylogeny phylogeny(List<Ancestor> all) {
        return new Phylogeny(all.stream()
                .map(ancestor -> new Phylogeny.Taxon(
                        ancestor.id,
                        ancestor.above == null ? OptionalInt.empty() : OptionalInt.of(ancestor.above.id),
                        ancestor.born,
                        ancestor.died == Ancestor.ALIVE ? OptionalLong.empty() : OptionalLong.of(ancestor.died),
                        ancestor.died == Ancestor.ALIVE ? "alive" : "died"))
                .toList());
    }

    /** From the founder down. */
    static Table descent(Ancestor last) {
        Deque<Ancestor> line = new ArrayDeque<>();
        for (Ancestor ancestor = last; ancestor != null; ancestor = ancestor.above) {
            line.addFirst(ancestor);
        }
        LongColumn deaths = LongColumn.create("died");
        line.forEach(ancestor -> deaths.appendObj(ancestor.died == Ancestor.ALIVE ? null : ancestor.died));
        return Table.create(
                "The descent of organism " + last.id,
                IntColumn.create("generation", line.stream().mapToInt(ancestor -> ancestor.generation)),
                IntColumn.create("id", line.stream().mapToInt(ancestor -> ancestor.id)),
                LongColumn.create(
                        "born",
                        line.stream().mapToLong(ancestor -> ancestor.born).toArray()),
                deaths,
                IntColumn.create("species", line.stream().mapToInt(ancestor -> ancestor.clan.breed.id)),
                StringColumn.create("name", line.stream().map(ancestor -> ancestor.clan.breed.name())),
                StringColumn.create(
                        "body",
                        line.stream()
                                .map(ancestor -> ancestor.above != null && ancestor.above.clan.equals(ancestor.clan)
                                        ? ""
                                        : Joiner.on(", ").join(ancestor.clan.breed.genome.parts))));
    }
}
