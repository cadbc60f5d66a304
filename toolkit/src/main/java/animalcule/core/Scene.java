package animalcule.core;

import java.util.List;

/**
 * What a model looks like, in world units, with y down. Painters know scenes and never a model.
 *
 * @param inks every color that this kind of scene can use, as RGB, so that an animation can fix its palette at once
 */
public record Scene(
        Torus world, List<Shape> under, Discs discs, List<Shape> over, List<Integer> inks, List<Key> legend) {

    /** Discs of one size, painted in order. The arrays belong to the scene. */
    @SuppressWarnings("ArrayRecordComponent") // Millions of discs cannot be boxed.
    public record Discs(float[] x, float[] y, int[] rgb, double diameter) {}

    public record Point(double x, double y) {}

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
