package animalcule.media;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a film takes besides its picture.
 *
 * @param recorded measurements to put in a table, at each frame
 * @param charted those of them to draw beside the picture
 */
public record Extras(List<String> recorded, List<String> charted, boolean stepCounter) {
    public static final Extras NONE = new Extras(List.of(), List.of(), false);

    Extras recording(List<String> names) {
        return new Extras(
                Stream.concat(recorded.stream(), names.stream()).distinct().toList(), charted, stepCounter);
    }

    Extras charting(List<String> names) {
        return new Extras(recorded, names, stepCounter).recording(names);
    }

    Extras counting() {
        return new Extras(recorded, charted, true);
    }
}
