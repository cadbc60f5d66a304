package animalcule.render;

import animalcule.core.Look;
import java.util.function.UnaryOperator;

/** The appearance options of pictures and animations. Each gives a changed copy. */
public interface Styled<T> {

    T restyle(UnaryOperator<Look> change);

    /** Any appearance option, by name. */
    default T set(String option, Object value) {
        return restyle(look -> look.set(option, value));
    }

    /** One of the model's colorings, such as "heading", or one color for all, such as "#ffffff". */
    default T colors(String coloring) {
        return coloring.startsWith("#")
                ? restyle(look -> look.set("colors", "single").set("color", coloring))
                : set("colors", coloring);
    }

    default T zoom(double pixelsPerUnit) {
        return set("zoom", pixelsPerUnit);
    }

    /** The point of the world in the middle of the picture. */
    default T center(double x, double y) {
        return restyle(look -> look.center(x, y));
    }

    default T size(int width, int height) {
        return restyle(look -> look.size(width, height));
    }

    default T particleSize(double units) {
        return set("particle_size", units);
    }

    default T background(String color) {
        return set("background", color);
    }

    default T transparent() {
        return set("transparent", true);
    }

    default T outlines() {
        return set("outlines", true);
    }
}
