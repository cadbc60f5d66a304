package animalcule.core;

import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a model looks like, in world units, with y down. Painters know scenes and never a model. A scene may read its
 * simulation's arrays, so it must be painted before that changes.
 *
 * @param inks every color that this kind of scene can use, as RGB, so that an animation can fix its palette at once
 */
public record Scene(
        Torus world,
        Optional<Raster> raster,
        List<Shape> under,
        Discs discs,
        List<Shape> over,
        List<Integer> inks,
        List<Key> legend) {
    public Scene(Torus world, List<Shape> under, Discs discs, List<Shape> over, List<Integer> inks, List<Key> legend) {
        this(world, Optional.empty(), under, discs, over, inks, legend);
    }

    /** With more shapes on top, and their keys at the head of the legend. */
    public Scene covered(List<Shape> shapes, List<Key> keys) {
        return new Scene(
                world,
                raster,
                under,
                discs,
                Stream.concat(over.stream(), shapes.stream()).toList(),
                inks,
                Stream.concat(keys.stream(), legend.stream()).toList());
    }

    /** A grid of colors that covers the world. Only the cells that will show are asked for, by column and row. */
    public record Raster(int columns, int rows, IntBinaryOperator rgb) {}

    /**
     * Discs, painted in order.
     *
     * @param sizes each one's share of the diameter, up to 1; empty if all have the whole of it
     */
    @SuppressWarnings("ArrayRecordComponent") // Millions of discs cannot be boxed.
    public record Discs(float[] x, float[] y, int[] rgb, double diameter, float[] sizes) {
        public static final Discs NONE = new Discs(new float[0], new float[0], new int[0], 1);

        public Discs(float[] x, float[] y, int[] rgb, double diameter) {
            this(x, y, rgb, diameter, new float[0]);
        }
    }

    public record Point(double x, double y) {
        /** The point that far away, in a direction given in {@link Angles}. */
        public Point toward(int angle, double distance) {
            return new Point(x + distance * Angles.cos(angle), y + distance * Angles.sin(angle));
        }

        /** The path of an arrow from this point. */
        public List<Point> arrow(int angle, double length) {
            Point tip = toward(angle, length);
            int barb = Angles.fromDegrees(6);
            return List.of(this, tip, toward(angle - barb, 0.87 * length), tip, toward(angle + barb, 0.87 * length));
        }

        /** A closed path around this point. */
        public List<Point> circle(double radius, int corners) {
            return IntStream.rangeClosed(0, corners)
                    .mapToObj(i -> toward(Angles.fromDegrees(360.0 * i / corners), radius))
                    .toList();
        }
    }

    /** A path through points, which may reach beyond the world's edges. Colors are ARGB. */
    public sealed interface Shape {
        List<Point> points();

        int argb();
    }

    /** An open path, {@code pixels} wide at any zoom. */
    public record Line(List<Point> points, int argb, double pixels) implements Shape {}

    /** A filled path. */
    public record Polygon(List<Point> points, int argb) implements Shape {}

    /** What one color means. */
    public record Key(String meaning, int rgb) {}
}
