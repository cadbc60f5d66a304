package animalcule.render;

import animalcule.analysis.Phylogeny;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/** A color for each member of a phylogeny. The colors show on both black and white, and repeat after ten. */
public final class FamilyColors {
    /** The first seven are Okabe and Ito's, which suit every color vision. */
    public static final List<Integer> INKS =
            List.of(0xe69f00, 0x56b4e9, 0x009e73, 0xcc79a7, 0xd55e00, 0x2a7fd4, 0xc9bd22, 0x9a7bff, 0x8fbf9f, 0xa8764f);

    private FamilyColors() {}

    /** The largest families get the first colors. */
    public static IntUnaryOperator byFamily(Phylogeny phylogeny) {
        Multiset<Integer> sizes =
                LinkedHashMultiset.create(Lists.transform(phylogeny.taxa(), taxon -> phylogeny.founder(taxon.id())));
        Map<Integer, Integer> inks = new HashMap<>();
        Multisets.copyHighestCountFirst(sizes)
                .elementSet()
                .forEach(founder -> inks.put(founder, INKS.get(inks.size() % INKS.size())));
        return id -> Objects.requireNonNull(inks.get(phylogeny.founder(id)));
    }

    public static IntUnaryOperator byIndividual() {
        return id -> INKS.get(Math.floorMod(id - 1, INKS.size()));
    }
}
