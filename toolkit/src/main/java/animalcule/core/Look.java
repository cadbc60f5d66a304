package animalcule.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How a simulation is drawn: the options common to all models, and the model's own. Immutable. */
public record Look(Settings settings, Optional<Size> size, Optional<Scene.Point> center) {
    public static final double MOST_ZOOM = 1000;
    public static final Parameter<Double> ZOOM =
            Parameter.number("zoom", "pixels per unit", 0, MOST_ZOOM, 0, "Magnification; 0 fits the whole world");
    public static final Parameter<Double> TRAILS =
            Parameter.number("trails", "", 0, 0.99, 0, "The share of the previous frame that stays visible");
    public static final Parameter<String> BACKGROUND =
            Rgb.parameter("background", "#0b0e14", "The color behind everything");
    public static final Parameter<Boolean> TRANSPARENT =
            Parameter.flag("transparent", "Leave the background out of PNG files");

    /** For a model to declare, if it has the coloring "single". */
    public static final Parameter<String> COLOR =
            Rgb.parameter("color", "#56b4e9", "The color of all particles, when colors is single");

    /** A picture's size in pixels. */
    public record Size(int width, int height) {
        public static final int LONGEST_SIDE = 16_384;

        public Size {
            if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
                throw new BadInputException("size must be from 1 to " + Numbers.grouped(LONGEST_SIDE)
                        + " pixels a side, not " + width + "x" + height + ".");
            }
        }
    }

    public static Look of(Model model) {
        List<Parameter<?>> parameters = new ArrayList<>(model.appearance());
        parameters.addAll(List.of(ZOOM, TRAILS, BACKGROUND, TRANSPARENT));
        return new Look(Settings.defaults(parameters), Optional.empty(), Optional.empty());
    }

    public <T> T get(Parameter<T> parameter) {
        return settings.get(parameter);
    }

    public Look set(String name, Object value) {
        return new Look(settings.with(name, value), size, center);
    }

    public Look size(int width, int height) {
        return new Look(settings, Optional.of(new Size(width, height)), center);
    }

    public Look center(double x, double y) {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new BadInputException("center must be two finite numbers, not " + x + " and " + y + ".");
        }
        return new Look(settings, size, Optional.of(new Scene.Point(x, y)));
    }

    public int background() {
        return Rgb.parse(get(BACKGROUND));
    }
}
