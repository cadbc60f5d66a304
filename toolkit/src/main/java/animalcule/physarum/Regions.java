package animalcule.physarum;

import animalcule.core.StoppedException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Finds the regions of a set of cells: those joined by their sides, and across edges that meet. */
final class Regions {
    /** Fewer cells than this are a speck or a gap, and not a region of the pattern. */
    static final int LEAST = 25;

    private Regions() {}

    /** Visits each region's runs of cells within a row, as their first cell and the one after their last, in turn. */
    static void forEach(Lattice lattice, BitSet cells, Consumer<IntList> visit) {
        BitSet left = (BitSet) cells.clone();
        // A bit past the last cell keeps BitSet from searching for its new end after each clearing.
        left.set(lattice.cells());
        IntArrayList runs = new IntArrayList();
        for (int seed = left.nextSetBit(0); seed < lattice.cells(); seed = left.nextSetBit(seed)) {
            runs.clear();
            take(lattice, left, seed, runs);
            for (int i = 0; i < runs.size(); i += 2) {
                int from = runs.getInt(i);
                int length = runs.getInt(i + 1) - from;
                takeAlong(lattice, left, lattice.beside(from, 0, -1), length, runs);
                takeAlong(lattice, left, lattice.beside(from, 0, 1), length, runs);
                takeAlong(lattice, left, lattice.beside(from, -1, 0), 1, runs);
                takeAlong(lattice, left, lattice.beside(from, length, 0), 1, runs);
            }
            StoppedException.throwIfInterrupted();
            visit.accept(runs);
        }
    }

    static IntStream cells(IntList runs) {
        return IntStream.range(0, runs.size() / 2)
                .flatMap(i -> IntStream.range(runs.getInt(2 * i), runs.getInt(2 * i + 1)));
    }

    static int size(IntList runs) {
        int size = 0;
        for (int i = 0; i < runs.size(); i += 2) {
            size += runs.getInt(i + 1) - runs.getInt(i);
        }
        return size;
    }

    static int countLarge(Lattice lattice, BitSet cells) {
        int[] count = {0};
        forEach(lattice, cells, runs -> count[0] += size(runs) >= LEAST ? 1 : 0);
        return count[0];
    }

    /** The cells of the regions that are too small to count. */
    static BitSet small(Lattice lattice, BitSet cells) {
        BitSet small = new BitSet(lattice.cells());
        forEach(lattice, cells, runs -> {
            if (size(runs) < LEAST) {
                cells(runs).forEach(small::set);
            }
        });
        return small;
    }

    static BitSet complement(Lattice lattice, BitSet cells) {
        BitSet others = (BitSet) cells.clone();
        others.flip(0, lattice.cells());
        return others;
    }

    private static void takeAlong(Lattice lattice, BitSet left, int from, int length, IntList runs) {
        for (int cell = from; from != Lattice.OUTSIDE && cell < from + length; cell++) {
            if (left.get(cell)) {
                take(lattice, left, cell, runs);
            }
        }
    }

    private static void take(Lattice lattice, BitSet left, int cell, IntList runs) {
        int rowStart = cell - cell % lattice.width();
        int from = cell;
        int to = cell;
        while (from > rowStart && left.get(from - 1)) {
            from--;
        }
        while (to < rowStart + lattice.width() && left.get(to)) {
            to++;
        }
        left.clear(from, to);
        runs.add(from);
        runs.add(to);
    }
}
