package animalcule.core;

/** A rectangular world whose opposite edges meet. */
public record Torus(Axis x, Axis y) {

    public static Torus of(double width, double height) {
        return new Torus(new Axis(width), new Axis(height));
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
