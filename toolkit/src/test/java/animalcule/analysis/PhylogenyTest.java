package animalcule.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.analysis.Phylogeny.Taxon;
import animalcule.files.PhylogenyFile;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PhylogenyTest {
    private static final Phylogeny FOREST = new Phylogeny(List.of(
            taxon(1, 0, 10, 50),
            taxon(2, 0, 20, -1),
            taxon(3, 1, 30, 45),
            taxon(4, 1, 50, -1),
            taxon(5, 1, 50, -1),
            taxon(6, 4, 70, -1)));

    private static Taxon taxon(int id, int parent, long origin, long end) {
        return new Taxon(
                id,
                parent == 0 ? OptionalInt.empty() : OptionalInt.of(parent),
                origin,
                end < 0 ? OptionalLong.empty() : OptionalLong.of(end),
                end < 0 ? "alive" : "death");
    }

    @Test
    void savesTheStandardCsvAndNewick(@TempDir Path folder) {
        assertThat(PhylogenyFile.save(FOREST, folder.resolve("tree.csv")).path())
                .hasContent(
                        "id,ancestor_list,origin_time,destruction_time\n1,[],10,50\n2,[],20,\n3,[1],30,45\n4,[1],50,\n5,[1],50,\n6,[4],70,");
        assertThat(PhylogenyFile.save(FOREST, folder.resolve("tree.nwk")).path())
                .hasContent("((3:20,(6:20)4:40,5:40)1:10,2:20);");
    }

    @Test
    void aBranchIsATreeOfItsOwn() {
        assertThat(FOREST.founder(6)).isEqualTo(1);
        assertThat(FOREST.from(4).newick()).isEqualTo("((6:20)4:50);");
        assertThatThrownBy(() -> FOREST.from(9)).hasMessageContaining("with id 9");
    }

    @Test
    void aLongLineOfDescentOverflowsNoStack() {
        Phylogeny line = new Phylogeny(IntStream.rangeClosed(1, 100_000)
                .mapToObj(id -> taxon(id, id - 1, id, id + 1))
                .toList());
        assertThat(line.newick()).startsWith("(".repeat(100_000) + "100000:1)99999:1)");
        assertThat(line.from(2).childrenFirst()).hasSize(99_999);
    }

    @Test
    void refusesAChildWithoutItsParent() {
        assertThatThrownBy(() -> new Phylogeny(List.of(taxon(2, 1, 0, 1)))).hasMessageContaining("before its parent");
    }
}
