package animalcule.physarum;

import animalcule.core.Look;
import animalcule.core.Parameter;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import animalcule.core.Viewport;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Describes a mesh as a scene: the wider a tube, the wider and brighter its line. */
final class TubesLook {
    static final Parameter<String> COLOR = Rgb.parameter("color", "#f9c74f", "The color of the widest tubes");
    static final List<Parameter<?>> PARAMETERS = List.of(COLOR, DishLook.NETWORK);

    private static final int LEVELS = 24;

    /** Of the widest tube's radius. */
    private static final double THINNEST_DRAWN = 0.12;

    private static final double WIDEST_PIXELS = 5;

    private TubesLook() {}

    static Scene scene(Dish dish, Mesh mesh, Supplier<Blueprint> network, Look look) {
        Lattice lattice = dish.lattice();
        int[] open = mesh.openTubes().toArray();
        IntArrays.stableSort(
                open, (one, other) -> Double.compare(mesh.conductivity()[one], mesh.conductivity()[other]));
        double widest = open.length == 0 ? 1 : mesh.radius(open[open.length - 1]);
        double thinnest = THINNEST_DRAWN * widest;
        int[] drawn = Arrays.stream(open)
                .filter(tube -> mesh.radius(tube) >= thinnest)
                .toArray();
        // A young mesh is all wide tubes, which would run together.
        double zoom = Viewport.of(lattice.torus(), look).zoom();
        double area = Arrays.stream(drawn)
                .mapToDouble(tube -> mesh.length(tube) * mesh.radius(tube) / widest)
                .sum();
        double pixels = Math.min(WIDEST_PIXELS, 0.3 * zoom * dish.openCells() / area);
        List<Integer> inks = new ArrayList<>(IntStream.rangeClosed(0, LEVELS)
                .mapToObj(level -> Rgb.mix(look.background(), Rgb.parse(look.get(COLOR)), 0.15 + 0.85 * level / LEVELS))
                .toList());
        List<Scene.Shape> shapes = new ArrayList<>();
        for (int tube : drawn) {
            double share = mesh.radius(tube) / widest;
            int ink = inks.get((int) Math.rint(LEVELS * Math.min(1, 1.4 * (share - THINNEST_DRAWN))));
            shapes.add(new Scene.Line(
                    mesh.ends(tube), Rgb.OPAQUE | ink, Math.max(0.5, Math.rint(10 * pixels * share) / 10)));
        }
        if (look.get(DishLook.NETWORK)) {
            shapes.addAll(DishLook.network(dish, network.get(), look));
        }
        shapes.addAll(DishLook.foods(dish, look));
        inks.addAll(List.of(DishLook.FOOD, DishLook.WALL, DishLook.LINK));
        int background = look.background();
        Scene.Raster ground = new Scene.Raster(
                lattice.width(),
                lattice.height(),
                (column, row) -> dish.walls().get(row * lattice.width() + column) ? DishLook.WALL : background);
        return new Scene(
                lattice.torus(),
                dish.walls().isEmpty() ? Optional.empty() : Optional.of(ground),
                List.of(),
                Scene.Discs.NONE,
                shapes,
                inks,
                DishLook.legend(dish));
    }
}
