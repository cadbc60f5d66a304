package animalcule.studies;

import animalcule.pps.Patch;
import animalcule.pps.Pps;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

/** Grows the 41-particle cell that the toolkit ships. The recipe is fixed, so it always gives the same cell. */
public final class StockCell {
    private static final long SEED = 1;
    private static final int SIZE = 41;
    private static final int SETTLING_STEPS = 1000;
    private static final int LONGEST_WAIT = 100_000;

    /** The cell must keep within three particles of its size for this long, so that it is not a passing fragment. */
    private static final int STEADY_STEPS = 100;

    private StockCell() {}

    /** The first steady cell of that size in the article's soup, as offsets from its center. */
    public static Table grow() {
        Pps soup =
                Pps.preset("primordial-soup").world(250, 250).seed(SEED).start().step(SETTLING_STEPS);
        while (soup.steps() < LONGEST_WAIT) {
            for (Row found : soup.step(10).structures()) {
                if (found.getInt("size") == SIZE) {
                    Patch patch = soup.copyPatch(
                            found.getDouble("x"), found.getDouble("y"), found.getDouble("radius") + 0.001);
                    if (patch.count() == SIZE && isSteady(soup.copy(), found.getDouble("x"), found.getDouble("y"))) {
                        return patch.particles();
                    }
                }
            }
        }
        throw new IllegalStateException("No cell of " + SIZE + " particles grew in " + LONGEST_WAIT + " steps.");
    }

    private static boolean isSteady(Pps soup, double x, double y) {
        for (int step = 0; step < STEADY_STEPS; step += 10) {
            boolean present = soup.step(10).structures().stream()
                    .anyMatch(found -> Math.abs(found.getInt("size") - SIZE) <= 3
                            && StrictMath.hypot(found.getDouble("x") - x, found.getDouble("y") - y) < 5);
            if (!present) {
                return false;
            }
        }
        return true;
    }
}
