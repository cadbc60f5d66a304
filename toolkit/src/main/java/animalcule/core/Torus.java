package animalcule.core;

/** A rectangular world whose opposite edges meet, unless it has walls. */
public record Torus(Axis x, Axis y) {

    public static Torus of(double width, double height) {
        return new Torus(new Axis(width), new Axis(height));
    }

    public static Torus of(double width, double height, boolean walls) {
        return new Torus(new Axis(width, !walls), new Axis(height, !walls));
    }

    public boolean isJoined() {
        return x.isJoined();
    }

    /** The shortest way between two points inside the world. */
    public double distance(float fromX, float fromY, float toX, float toY) {
        float dx = x.offset(fromX, toX);
        float dy = y.offset(fromY, toY);
        return Math.sqrt(dx * dx + dy * dy);
    }

    public float width() {
        return x.length();
    }

    public float height() {
        return y.length();
    }
}
