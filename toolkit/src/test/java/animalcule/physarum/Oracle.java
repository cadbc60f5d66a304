package animalcule.physarum;

import animalcule.core.Columns;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** One step of overlapping agents in plain doubles, written from the rule and sharing nothing with the engine. */
final class Oracle {
    /** An agent whose cell or choice hangs on less than this is not judged. */
    private static final double DOUBT = 1e-3;

    final double[] x;
    final double[] y;
    final double[] heading;

    /** In degrees, or NaN for a random side. */
    final double[] turn;

    final boolean[] doubtful;
    final double[][][] spread;

    private final int width;
    private final int height;

    /** Deposits are made where the agents of {@code after} are, since one on a cell's border could be in either. */
    Oracle(Physarum before, Physarum after) {
        Map<String, Object> given = before.settings().toMap();
        ToDoubleFunction<String> number = name -> ((Number) given.get(name)).doubleValue();
        width = (int) number.applyAsDouble("width");
        height = (int) number.applyAsDouble("height");
        x = Columns.numbers(before.particles(), "x");
        y = Columns.numbers(before.particles(), "y");
        heading = Columns.numbers(before.particles(), "heading");
        List<String> names = before.matrix().names();
        double[][][] trails =
                names.stream().map(name -> doubles(before.trail(name))).toArray(double[][][]::new);
        double[] newX = Columns.numbers(after.particles(), "x");
        double[] newY = Columns.numbers(after.particles(), "y");
        for (int id = 0; id < x.length; id++) {
            x[id] += number.applyAsDouble("speed") * Math.cos(Math.toRadians(heading[id]));
            y[id] += number.applyAsDouble("speed") * Math.sin(Math.toRadians(heading[id]));
            trails[id % names.size()][(int) newY[id]][(int) newX[id]] += number.applyAsDouble("deposit");
        }
        turn = new double[x.length];
        doubtful = new boolean[x.length];
        for (int id = 0; id < x.length; id++) {
            double[] felt = new double[3];
            for (int sensor = 0; sensor < 3; sensor++) {
                double angle = Math.toRadians(heading[id] + (sensor - 1) * number.applyAsDouble("sensor_angle"));
                double atX = x[id] + number.applyAsDouble("sensor_offset") * Math.cos(angle);
                double atY = y[id] + number.applyAsDouble("sensor_offset") * Math.sin(angle);
                doubtful[id] |= Math.abs(atX - Math.rint(atX)) < DOUBT || Math.abs(atY - Math.rint(atY)) < DOUBT;
                for (int other = 0; other < names.size(); other++) {
                    felt[sensor] += before.matrix().get(id % names.size(), other) * at(trails[other], atX, atY);
                }
                double limit = number.applyAsDouble("repel_above");
                felt[sensor] = limit > 0 ? limit - Math.abs(felt[sensor] - limit) : felt[sensor];
            }
            for (int sensor = 0; sensor < 3; sensor++) {
                double gap = Math.abs(felt[sensor] - felt[(sensor + 1) % 3]);
                doubtful[id] |= gap > 0 && gap < DOUBT / 10;
            }
            double side = felt[1] > Math.max(felt[0], felt[2])
                    ? 0
                    : felt[1] < Math.min(felt[0], felt[2]) ? Double.NaN : Math.signum(felt[2] - felt[0]);
            turn[id] = side * number.applyAsDouble("rotation");
        }
        spread = Arrays.stream(trails)
                .map(trail -> spread(trail, number.applyAsDouble("decay")))
                .toArray(double[][][]::new);
    }

    private double[][] spread(double[][] trail, double decay) {
        double[][] next = new double[height][width];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                for (int down = -1; down <= 1; down++) {
                    for (int across = -1; across <= 1; across++) {
                        next[row][column] += at(trail, column + across, row + down) / 9 * (1 - decay);
                    }
                }
            }
        }
        return next;
    }

    private double at(double[][] trail, double atX, double atY) {
        return trail[Math.floorMod((int) Math.floor(atY), height)][Math.floorMod((int) Math.floor(atX), width)];
    }

    private static double[][] doubles(float[][] rows) {
        return Arrays.stream(rows)
                .map(row -> Doubles.toArray(Floats.asList(row)))
                .toArray(double[][]::new);
    }
}
