package animalcule.physarum;

import animalcule.core.Disk;
import animalcule.core.Parameter;
import animalcule.core.Scene;
import animalcule.core.Torus;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A world's square cells, numbered row by row. Its opposite edges meet unless it is closed. */
record Lattice(int width, int height, boolean closed) {
    /** Positions are 32 bits, of which 16 are the fraction, and a sensor reaches past the edge. */
    static final int LONGEST_SIDE = 30_000;

    static final int OUTSIDE = -1;

    private static final Parameter.Interval SIDE = new Parameter.Interval(1, LONGEST_SIDE, 50, 1200);

    static final Parameter<Integer> WIDTH =
            Parameter.whole("width", "cells", SIDE, 200, "Width of the world").atStartOnly();
    static final Parameter<Integer> HEIGHT =
            Parameter.whole("height", "cells", SIDE, 200, "Height of the world").atStartOnly();

    int cells() {
        return width * height;
    }

    Torus torus() {
        return Torus.of(width, height, closed);
    }

    /** The cell at any column and row: around the edge, or {@link #OUTSIDE} a closed world. */
    int cell(int column, int row) {
        if (column >= 0 && column < width && row >= 0 && row < height) {
            return row * width + column;
        }
        return closed ? OUTSIDE : Math.floorMod(row, height) * width + Math.floorMod(column, width);
    }

    int cellAt(double x, double y) {
        return cell((int) Math.floor(x), (int) Math.floor(y));
    }

    int beside(int cell, int across, int down) {
        return cell(cell % width + across, cell / width + down);
    }

    Scene.Point center(int cell) {
        int row = cell / width;
        return new Scene.Point(cell % width + 0.5, row + 0.5);
    }

    /** The cell under a disk's center, and those whose own centers it covers, in order. */
    int[] covered(Disk disk) {
        double x = closed ? disk.x() : disk.x() % width;
        double y = closed ? disk.y() : disk.y() % height;
        int[] columns = span(x, disk.radius(), width).toArray();
        IntStream within = span(y, disk.radius(), height)
                .flatMap(row -> Arrays.stream(columns)
                        .filter(column -> distance(column + 0.5 - x, row + 0.5 - y) <= disk.radius())
                        .map(column -> cell(column, row)));
        return IntStream.concat(within, IntStream.of(cellAt(x, y)))
                .filter(cell -> cell != OUTSIDE)
                .sorted()
                .distinct()
                .toArray();
    }

    private IntStream span(double center, double radius, int side) {
        double reach = closed ? radius : Math.min(radius, side / 2.0 + 1);
        double low = closed ? Math.max(0, center - reach) : center - reach;
        double high = closed ? Math.min(side - 1, center + reach) : center + reach;
        return IntStream.rangeClosed((int) Math.floor(low), (int) Math.floor(high));
    }

    /** The image of a point that lies nearest to another, which may be beyond the edge. */
    Scene.Point near(Scene.Point point, Scene.Point other) {
        return closed
                ? point
                : new Scene.Point(
                        point.x() - width * Math.rint((point.x() - other.x()) / width),
                        point.y() - height * Math.rint((point.y() - other.y()) / height));
    }

    static double distance(Scene.Point one, Scene.Point other) {
        return distance(one.x() - other.x(), one.y() - other.y());
    }

    private static double distance(double across, double down) {
        return Math.sqrt(across * across + down * down);
    }

    @Override
    public String toString() {
        return width + "×" + height;
    }
}
