package animalcule.studies;

import animalcule.files.TableFile;
import animalcule.pps.Patch;
import animalcule.pps.Pps;
import animalcule.pps.Stock;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

/** Grows the structures that the toolkit ships. The recipe is fixed, so it always gives the same ones. */
public final class Nursery {
    private static final long SEED = 1;
    private static final int SETTLING_STEPS = 1000;
    private static final int LONGEST_WAIT = 100_000;

    /** A structure must keep near its size for this long, so that it is not a passing fragment. */
    private static final int STEADY_STEPS = 100;

    private static final int SLACK = 3;

    /** How strongly a cell must show its corners, from 0 for a circle to 1 for a star. */
    private static final double CORNERED = 0.5;

    /** How little a structure without corners may be stretched, on the same scale. */
    private static final double ROUND = 0.25;

    private Nursery() {}

    public static void growInto(Path folder) {
        grow().forEach((stock, particles) -> TableFile.save(particles, folder.resolve(stock.fileName())));
    }

    /** The first lasting structure of each size and shape in the article's soup, as offsets from its center. */
    private static Map<Stock, Table> grow() {
        Pps soup =
                Pps.preset("primordial-soup").world(250, 250).seed(SEED).start().step(SETTLING_STEPS);
        Map<Stock, Table> grown = new EnumMap<>(Stock.class);
        List<Stock> wanted = new ArrayList<>(List.of(Stock.values()));
        wanted.remove(Stock.NONE);
        while (!wanted.isEmpty()) {
            if (soup.steps() >= LONGEST_WAIT) {
                throw new IllegalStateException("No " + wanted + " grew in " + LONGEST_WAIT + " steps.");
            }
            for (Row found : soup.step(10).structures()) {
                wanted.forEach(stock -> lift(soup, found, stock).ifPresent(rows -> grown.put(stock, rows)));
                wanted.removeAll(grown.keySet());
            }
        }
        return grown;
    }

    private static Optional<Table> lift(Pps soup, Row found, Stock stock) {
        if (found.getInt("size") != stock.size()) {
            return Optional.empty();
        }
        double x = found.getDouble("x");
        double y = found.getDouble("y");
        Patch patch = soup.copyPatch(x, y, found.getDouble("radius") + 0.001);
        Table rows = patch.particles();
        boolean fits = rows.rowCount() == stock.size()
                && switch (stock) {
                    case CELL -> isSteady(soup.copy(), x, y, stock.size());
                    case SPORE -> found.getInt("magenta") == stock.size() && isSteady(soup.copy(), x, y, stock.size());
                    case TRIANGLE -> symmetry(rows, 3) > CORNERED;
                    case SQUARE -> symmetry(rows, 4) > CORNERED;
                    case PENTAGON -> symmetry(rows, 5) > CORNERED;
                    default -> symmetry(rows, 2) < ROUND;
                };
        return fits && holdsAlone(patch) ? Optional.of(rows) : Optional.empty();
    }

    /** Times that number, the bearings of evenly spaced corners are all the same, and others cancel. */
    private static double symmetry(Table rows, int corners) {
        double cos = 0;
        double sin = 0;
        double most = 0;
        for (Row row : rows) {
            double bearing = StrictMath.atan2(row.getDouble("y"), row.getDouble("x"));
            double distance = StrictMath.hypot(row.getDouble("x"), row.getDouble("y"));
            cos += distance * StrictMath.cos(corners * bearing);
            sin += distance * StrictMath.sin(corners * bearing);
            most += distance;
        }
        return StrictMath.hypot(cos, sin) / most;
    }

    /** Whether it stays one structure, with three quarters of its particles, in the empty dish, where Figure 4 watches it. */
    private static boolean holdsAlone(Patch patch) {
        Table left = PpsArticle.dish()
                .empty()
                .start()
                .paste(patch, 25, 25)
                .step(STEADY_STEPS)
                .structures();
        return left.rowCount() == 1 && 4 * left.intColumn("size").getInt(0) >= 3 * patch.count();
    }

    private static boolean isSteady(Pps soup, double x, double y, int size) {
        for (int step = 0; step < STEADY_STEPS; step += 10) {
            boolean present = soup.step(10).structures().stream()
                    .anyMatch(found -> Math.abs(found.getInt("size") - size) <= SLACK
                            && StrictMath.hypot(found.getDouble("x") - x, found.getDouble("y") - y) < 5);
            if (!present) {
                return false;
            }
        }
        return true;
    }
}
