package animalcule.pps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import tech.tablesaw.api.Table;

/** The rule by brute force, in double precision, sharing no code with the engine. */
final class Oracle {
    final double[] x;
    final double[] y;
    final double[] heading;

    private final Map<String, Object> settings;

    /** Cases closer to a boundary than this could fall either way in floats. */
    private final double margin;

    /** What one particle senses. It is {@code doubtful} if a neighbor is within rounding of a boundary. */
    record Sensed(int neighbors, int right, boolean doubtful) {}

    Oracle(Pps pps) {
        Table table = pps.particles();
        x = table.numberColumn("x").asDoubleArray();
        y = table.numberColumn("y").asDoubleArray();
        heading = table.numberColumn("heading").asDoubleArray();
        settings = pps.settings().toMap();
        margin = 4 * Math.ulp((float) Math.max(get("width"), get("height")));
    }

    double get(String name) {
        return (Double) settings.get(name);
    }

    double dx(int from, double to) {
        return Math.IEEEremainder(to - x[from], get("width"));
    }

    double dy(int from, double to) {
        return Math.IEEEremainder(to - y[from], get("height"));
    }

    Sensed sense(int i, double radius) {
        double cos = Math.cos(Math.toRadians(heading[i]));
        double sin = Math.sin(Math.toRadians(heading[i]));
        int neighbors = 0;
        int right = 0;
        boolean doubtful = false;
        for (int j = 0; j < x.length; j++) {
            double dx = dx(i, x[j]);
            double dy = dy(i, y[j]);
            double distance = Math.sqrt(dx * dx + dy * dy);
            doubtful |= Math.abs(distance - radius) < margin;
            if (j != i && distance < radius) {
                double side = cos * dy - sin * dx;
                neighbors++;
                right += side > 0 ? 1 : 0;
                doubtful |= Math.abs(side) < margin
                        || get("width") / 2 - Math.abs(dx) < margin
                        || get("height") / 2 - Math.abs(dy) < margin;
            }
        }
        return new Sensed(neighbors, right, doubtful);
    }

    void move(int i, Sensed sensed) {
        heading[i] +=
                get("alpha") + get("beta") * sensed.neighbors * Math.signum(2.0 * sensed.right - sensed.neighbors);
        x[i] += get("speed") * Math.cos(Math.toRadians(heading[i]));
        y[i] += get("speed") * Math.sin(Math.toRadians(heading[i]));
    }

    void assertAgrees(Oracle engine, int i) {
        assertThat(Math.IEEEremainder(engine.heading[i] - heading[i], 360))
                .as("heading of %d", i)
                .isCloseTo(0, within(1e-4));
        double rounding = margin + 1e-5 * get("speed");
        assertThat(dx(i, engine.x[i])).as("x of %d", i).isCloseTo(0, within(rounding));
        assertThat(dy(i, engine.y[i])).as("y of %d", i).isCloseTo(0, within(rounding));
    }
}
