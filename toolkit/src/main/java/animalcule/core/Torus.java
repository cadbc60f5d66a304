package animalcule.core;

/** A rectangular world whose opposite edges meet. */
public record Torus(Axis x, Axis y) {

    public static Torus of(double width, double height) {
        return new Torus(new Axis(width), new Axis(height));
    }

    public float width() {
        return x.length();
    }

    public float height() {
        return y.length();
    }
}
