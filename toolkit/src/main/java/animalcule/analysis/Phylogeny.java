package animalcule.analysis;

import animalcule.core.BadInputException;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.graph.Traverser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** Who descends from whom, for any model: a forest of individuals or of species. No walk here recurses, so any depth works. */
public final class Phylogeny {

    /**
     * One individual or species.
     *
     * @param end when it ended, unless it is still there
     * @param outcome how it ended
     */
    public record Taxon(int id, OptionalInt parent, long origin, OptionalLong end, String outcome) {}

    private final Map<Integer, Taxon> taxa = new LinkedHashMap<>();
    private final Map<Integer, Integer> founders = new HashMap<>();
    private final List<Taxon> roots = new ArrayList<>();
    private final ListMultimap<Integer, Taxon> children = ArrayListMultimap.create();

    /** Parents must come before their children. */
    public Phylogeny(List<Taxon> all) {
        for (Taxon taxon : all) {
            Integer founder =
                    taxon.parent.isPresent() ? founders.get(taxon.parent.getAsInt()) : Integer.valueOf(taxon.id);
            if (founder == null || taxa.put(taxon.id, taxon) != null) {
                throw new BadInputException("Taxon " + taxon.id + " is listed twice, or before its parent.");
            }
            founders.put(taxon.id, founder);
        }
        all.stream()
                .sorted(Comparator.comparingLong(Taxon::origin))
                .forEach(taxon ->
                        taxon.parent.ifPresentOrElse(parent -> children.put(parent, taxon), () -> roots.add(taxon)));
    }

    public List<Taxon> taxa() {
        return List.copyOf(taxa.values());
    }

    public Taxon taxon(int id) {
        Taxon taxon = taxa.get(id);
        if (taxon == null) {
            throw new BadInputException("There is no individual or species with id " + id + " in this tree.");
        }
        return taxon;
    }

    /** The id of the first ancestor, which names the family. */
    public int founder(int id) {
        return Objects.requireNonNull(founders.get(taxon(id).id));
    }

    /** In order of origin. */
    public List<Taxon> children(Taxon taxon) {
        return Collections.unmodifiableList(children.get(taxon.id));
    }

    /** One taxon and all that descend from it. */
    public Phylogeny from(int id) {
        Taxon first = taxon(id);
        List<Taxon> clade = Lists.newArrayList(Traverser.forTree(this::children).depthFirstPreOrder(first));
        clade.set(0, new Taxon(id, OptionalInt.empty(), first.origin, first.end, first.outcome));
        return new Phylogeny(clade);
    }

    /** Each taxon after all that descend from it. */
    public Iterable<Taxon> childrenFirst() {
        return Traverser.forTree(this::children).depthFirstPostOrder(roots);
    }

    /** In the ALife data standard's columns. The destruction time of what is still there is missing. */
    public Table table() {
        LongColumn ends = LongColumn.create("destruction_time");
        taxa.values().forEach(taxon -> taxon.end.ifPresentOrElse(ends::append, ends::appendMissing));
        return Table.create(
                "Phylogeny",
                IntColumn.create("id", taxa.values().stream().mapToInt(Taxon::id)),
                StringColumn.create(
                        "ancestor_list",
                        taxa.values().stream()
                                .map(taxon -> taxon.parent.isPresent() ? "[" + taxon.parent.getAsInt() + "]" : "[]")),
                LongColumn.create(
                        "origin_time",
                        taxa.values().stream().mapToLong(Taxon::origin).toArray()),
                ends);
    }

    /** One tree, with a nameless root at time 0 above the founders. Each node stands at its origin, and is named by its id. */
    public String newick() {
        StringBuilder text = new StringBuilder();
        Deque<Object> pending = new ArrayDeque<>(List.of(";"));
        pushList(pending, roots);
        while (!pending.isEmpty()) {
            Object next = pending.pop();
            if (next instanceof Taxon taxon) {
                long branch = taxon.origin - (taxon.parent.isPresent() ? taxon(taxon.parent.getAsInt()).origin : 0);
                pending.push(taxon.id + ":" + branch);
                pushList(pending, children(taxon));
            } else {
                text.append(next);
            }
        }
        return text.toString();
    }

    /** Pushes "(a,b,c)", so that it pops in that order. */
    private static void pushList(Deque<Object> pending, List<Taxon> list) {
        for (int i = list.size() - 1; i >= 0; i--) {
            pending.push(i == list.size() - 1 ? ")" : ",");
            pending.push(list.get(i));
        }
        if (!list.isEmpty()) {
            pending.push("(");
        }
    }
}
