package animalcule.particlelife;

import animalcule.core.Matrix;
import animalcule.core.Pcg32;
import animalcule.core.Species;
import java.util.List;

/** The patterns that the parameter {@code matrix} names. */
final class Matrices {
    static final List<Species.Pattern> PATTERNS = List.of(
            ring("chase-ring", 0.3, 0.6, -0.6, 0),
            new Species.Pattern("random", Matrices::random),
            new Species.Pattern("symmetric", (size, random) -> mirrored(random(size, random))),
            ring("chains", 1, 1, 1, -1),
            ring("snakes", 1, 0.2, 0, 0),
            ring("zero", 0, 0, 0, 0));

    private Matrices() {}

    private static Species.Pattern ring(String name, double own, double next, double previous, double others) {
        return new Species.Pattern(name, (size, random) -> ring(size, own, next, previous, others));
    }

    /** The species stand in a ring. Of just two, the second is the first's next, and the first the second's previous. */
    static Matrix ring(int size, double own, double next, double previous, double others) {
        return Matrix.of(size, (row, column) -> {
            if (row == column) {
                return own;
            }
            if (column == (row + 1) % size && (size > 2 || row == 0 || previous == 0)) {
                return next;
            }
            return row == (column + 1) % size ? previous : others;
        });
    }

    /** In hundredths, so that the editor shows each entry whole. */
    private static Matrix random(int size, Pcg32 random) {
        return Matrix.of(size, (row, column) -> (random.nextInt(201) - 100) / 100.0);
    }

    private static Matrix mirrored(Matrix matrix) {
        return matrix.map((row, column) -> matrix.get(Math.min(row, column), Math.max(row, column)));
    }
}
