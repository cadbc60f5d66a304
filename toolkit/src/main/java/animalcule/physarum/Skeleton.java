package animalcule.physarum;

import animalcule.core.StoppedException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A set of cells, thinned to lines one cell wide by Guo and Hall's method (1989), which keeps its pieces and its holes. */
final class Skeleton {
    /** The eight neighbors, clockwise from above. */
    private static final int[] ACROSS = {0, 1, 1, 1, 0, -1, -1, -1};

    private static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1};

    /** For each of the two alternating passes, and each pattern of neighbors: whether the cell may go. */
    private static final BitSet[] SPARE = {spare(0), spare(4)};

    private final Lattice lattice;
    private final byte[] cells;
    private final IntSet anchors;

    /** The anchors stay, whatever their neighbors. */
    Skeleton(Lattice lattice, BitSet shape, IntSet anchors) {
        this.lattice = lattice;
        this.anchors = anchors;
        cells = new byte[lattice.cells()];
        shape.stream().forEach(cell -> cells[cell] = 1);
        IntList earlier = peel(shape, 0);
        IntList last = peel(shape, 1);
        BitSet near = new BitSet(lattice.cells());
        // Only a cell that has lost a neighbor since its last such pass can go now.
        for (int pass = 0; !earlier.isEmpty() || !last.isEmpty(); pass ^= 1) {
            near.clear();
            markNeighbors(earlier, near);
            markNeighbors(last, near);
            earlier = last;
            last = peel(near, pass);
        }
    }

    boolean has(int cell) {
        return cell != Lattice.OUTSIDE && cells[cell] == 1;
    }

    int neighbor(int cell, int direction) {
        return lattice.beside(cell, ACROSS[direction], DOWN[direction]);
    }

    /** A bit for each direction in which a line leaves the cell. No diagonal cuts a corner that the line goes around. */
    int links(int cell) {
        int around = around(cell);
        int sides = around & 0b01010101;
        return around & ~(sides << 1 | sides >> 1 | sides << 7);
    }

    private IntList peel(BitSet candidates, int pass) {
        StoppedException.throwIfInterrupted();
        IntList peeled = new IntArrayList();
        for (int cell = candidates.nextSetBit(0); cell >= 0; cell = candidates.nextSetBit(cell + 1)) {
            if (cells[cell] == 1 && SPARE[pass].get(around(cell)) && !anchors.contains(cell)) {
                peeled.add(cell);
            }
        }
        peeled.forEach(cell -> cells[cell] = 0);
        return peeled;
    }

    private void markNeighbors(IntList peeled, BitSet marks) {
        for (int i = 0; i < peeled.size(); i++) {
            int cell = peeled.getInt(i);
            for (int left = around(cell); left != 0; left &= left - 1) {
                marks.set(neighbor(cell, Integer.numberOfTrailingZeros(left)));
            }
        }
    }

    private int around(int cell) {
        int row = cell / lattice.width();
        int column = cell - row * lattice.width();
        int around = 0;
        for (int direction = 0; direction < ACROSS.length; direction++) {
            int other = lattice.cell(column + ACROSS[direction], row + DOWN[direction]);
            around |= other == Lattice.OUTSIDE ? 0 : cells[other] << direction;
        }
        return around;
    }

    /** The second pass is the first, turned by half a circle. */
    private static BitSet spare(int turn) {
        BitSet spare = new BitSet();
        for (int pattern = 0; pattern < 256; pattern++) {
            int around = (pattern | pattern << 8) >> turn & 255;
            IntPredicate on = direction -> (around >> (direction % 8) & 1) == 1;
            long pieces = IntStream.of(0, 2, 4, 6)
                    .filter(side -> !on.test(side) && (on.test(side + 1) || on.test(side + 2)))
                    .count();
            long pairs = Math.min(
                    IntStream.of(0, 2, 4, 6)
                            .filter(side -> on.test(side) || on.test(side + 1))
                            .count(),
                    IntStream.of(0, 2, 4, 6)
                            .filter(side -> on.test(side) || on.test(side + 7))
                            .count());
            boolean shielded = (on.test(4) || on.test(5) || !on.test(7)) && on.test(6);
            spare.set(pattern, pieces == 1 && (pairs == 2 || pairs == 3) && !shielded);
        }
        return spare;
    }
}
