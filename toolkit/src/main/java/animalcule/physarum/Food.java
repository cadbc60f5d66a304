package animalcule.physarum;

import animalcule.core.BadInputException;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Scene;
import animalcule.files.Rows;
import com.google.common.base.Ascii;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * A place that the mold is to reach, in cells.
 *
 * @param weight how many ordinary foods it is worth
 * @param measured whether it counts in a network's measures
 */
record Food(String name, double x, double y, double weight, boolean measured) {
    static final int MOST = 2000;
    static final double MOST_WEIGHT = 1e6;

    private static final int LONGEST_NAME = 200;
    private static final Set<String> YES = Set.of("yes", "y", "true", "1", "x");
    private static final Set<String> NO = Set.of("no", "n", "false", "0", "");

    Food {
        if (name.length() > LONGEST_NAME
                || name.chars().anyMatch(letter -> Character.isISOControl(letter) || letter > 0xfffd)) {
            throw new BadInputException("A food's name must be one line of up to " + LONGEST_NAME + " characters, not "
                    + Names.quote(name) + ".");
        }
        if (name.contains("\uFFFD")) {
            throw new BadInputException(
                    "The name " + Names.quote(name) + " has lost a letter. Save its file as UTF-8.");
        }
        if (!(weight > 0 && weight <= MOST_WEIGHT)) {
            throw new BadInputException("The weight of " + Names.quote(name)
                    + " must be above 0, and at most 1,000,000, not " + Numbers.exact(weight) + ".");
        }
    }

    Food(String name, double x, double y) {
        this(name, x, y, 1, true);
    }

    /** The name of the food in that place of a list, where none is given. */
    static String usualName(int index) {
        return "food " + (index + 1);
    }

    static Rows.Layout layout(String across, String down) {
        return Rows.Layout.of(across, down, "weight")
                .andText("name")
                .andText("city")
                .andText("measured")
                .withOptional("weight", "name", "city", "measured");
    }

    static List<Food> of(Rows rows, double[] x, double[] y) {
        requireFewEnough(rows.count());
        List<String> names = rows.has("name")
                ? rows.texts("name")
                : rows.has("city") ? rows.texts("city") : Collections.nCopies(rows.count(), "");
        return IntStream.range(0, rows.count())
                .mapToObj(i -> new Food(
                        names.get(i).isEmpty() ? usualName(i) : names.get(i),
                        x[i],
                        y[i],
                        rows.has("weight") ? rows.numbers("weight")[i] : 1,
                        !rows.has("measured") || isYes(rows.texts("measured").get(i))))
                .toList();
    }

    static void requireFewEnough(int count) {
        if (count > MOST) {
            throw new BadInputException(
                    "A dish takes up to " + Numbers.grouped(MOST) + " foods, not " + Numbers.grouped(count) + ".");
        }
    }

    private static boolean isYes(String text) {
        String plain = Ascii.toLowerCase(text);
        if (!YES.contains(plain) && !NO.contains(plain)) {
            throw new BadInputException("measured must be yes or no, not " + Names.quote(text) + ".");
        }
        return YES.contains(plain);
    }

    static Table table(List<Food> foods) {
        return Table.create(
                "Foods",
                StringColumn.create("name", foods.stream().map(Food::name)),
                DoubleColumn.create("x", foods.stream().mapToDouble(Food::x)),
                DoubleColumn.create("y", foods.stream().mapToDouble(Food::y)),
                DoubleColumn.create("weight", foods.stream().mapToDouble(Food::weight)),
                StringColumn.create("measured", foods.stream().map(food -> food.measured ? "yes" : "no")));
    }

    Scene.Point place() {
        return new Scene.Point(x, y);
    }

    Food at(Scene.Point place) {
        return new Food(name, place.x(), place.y(), weight, measured);
    }

    Food weighing(double changed) {
        return new Food(name, x, y, changed, measured);
    }

    /** As the subject of a sentence. */
    String describe() {
        return "The food " + Names.quote(name) + " at (" + Numbers.rounded(x, 5) + ", " + Numbers.rounded(y, 5) + ")";
    }
}
