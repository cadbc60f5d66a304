package animalcule.core;

/**
 * Where the world falls on a picture. The world appears once, with its edges as far from the center as they can be.
 *
 * @param zoom pixels per unit
 */
public record Viewport(Torus world, int width, int height, double zoom, double centerX, double centerY) {
    private static final Look.Size CANVAS = new Look.Size(800, 600);

    /** With no size given, the picture is the canvas, trimmed to the world. */
    public static Viewport of(Torus world, Look look) {
        Look.Size canvas = look.size().orElse(CANVAS);
        double zoom = look.get(Look.ZOOM) > 0
                ? look.get(Look.ZOOM)
                : Math.min((double) canvas.width() / world.width(), (double) canvas.height() / world.height());
        boolean trim = look.size().isEmpty();
        Scene.Point center = look.center().orElse(new Scene.Point(world.width() / 2.0, world.height() / 2.0));
        return new Viewport(
                world,
                trim ? Math.min(canvas.width(), pixels(world.width() * zoom)) : canvas.width(),
                trim ? Math.min(canvas.height(), pixels(world.height() * zoom)) : canvas.height(),
                zoom,
                world.x().wrap(center.x()),
                world.y().wrap(center.y()));
    }

    /** The same view at another resolution. */
    public Viewport scaled(double scale) {
        return new Viewport(world, pixels(width * scale), pixels(height * scale), zoom * scale, centerX, centerY);
    }

    public double column(double x) {
        return width / 2.0 + (x - centerX) * zoom;
    }

    public double row(double y) {
        return height / 2.0 + (y - centerY) * zoom;
    }

    /** The column of the image of x that is in view. */
    public double wrappedColumn(float x) {
        return column(nearCenter(x, centerX, world.x()));
    }

    public double wrappedRow(float y) {
        return row(nearCenter(y, centerY, world.y()));
    }

    /** Whether anything within a distance of a point could be in the picture. */
    public boolean shows(float x, float y, double distance) {
        return Math.abs(wrappedColumn(x) - width / 2.0) <= width / 2.0 + distance * zoom
                && Math.abs(wrappedRow(y) - height / 2.0) <= height / 2.0 + distance * zoom;
    }

    private static double nearCenter(double coordinate, double center, Axis axis) {
        double offset = axis.isJoined() ? coordinate - center : 0;
        double length = axis.length();
        return offset >= length / 2 ? coordinate - length : offset < -length / 2 ? coordinate + length : coordinate;
    }

    private static int pixels(double length) {
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, Math.rint(length)));
    }
}
