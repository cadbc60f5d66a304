package animalcule.physarum;

import animalcule.core.BadInputException;
import animalcule.core.Scene;
import animalcule.core.StoppedException;
import animalcule.files.ImageFile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** An image laid over a world: as large as fits, in the middle, and not stretched. */
record Stencil(ImageFile image, Lattice lattice) {
    private static final double WHITE = 1;
    private static final double GRAY = 0.5;

    /** How far from the middle gray, of 255 levels, a pixel may be and still mean nothing. */
    private static final double NEUTRAL = 1.0 / 255;

    /** A cell is dark if any of its pixels is, so that a thin line stays a whole wall. */
    BitSet dark() {
        BitSet dark = new BitSet();
        for (int cell = 0; cell < lattice.cells(); cell++) {
            if (lightness(cell, WHITE).anyMatch(level -> level < GRAY)) {
                dark.set(cell);
            }
        }
        return dark;
    }

    /** What the image leaves uncovered is wall too, or the mold would go around a maze. */
    IntStream walls() {
        BitSet dark = dark();
        return IntStream.range(0, lattice.cells())
                .filter(cell ->
                        dark.get(cell) || lightness(cell, WHITE).findAny().isEmpty());
    }

    /** One in the middle of each dark spot. */
    List<Food> foods() {
        List<Food> foods = new ArrayList<>();
        BitSet dark = dark();
        if (2L * dark.cardinality() > lattice.cells()) {
            throw new BadInputException("The image is mostly dark. Draw foods as dark spots on a light ground.");
        }
        // Each cell is grown into a square of four, which joins those that touch at a corner.
        Lattice bounded = new Lattice(lattice.width(), lattice.height(), true);
        BitSet grown = new BitSet();
        dark.stream()
                .flatMap(cell -> IntStream.range(0, 4).map(i -> bounded.beside(cell, i % 2, i / 2)))
                .filter(cell -> cell != Lattice.OUTSIDE)
                .forEach(grown::set);
        Regions.forEach(bounded, grown, runs -> {
            List<Scene.Point> spot = Regions.cells(runs)
                    .filter(dark::get)
                    .mapToObj(lattice::center)
                    .toList();
            foods.add(new Food(
                    Food.usualName(foods.size()),
                    spot.stream().collect(Collectors.averagingDouble(Scene.Point::x)),
                    spot.stream().collect(Collectors.averagingDouble(Scene.Point::y))));
        });
        if (foods.isEmpty()) {
            throw new BadInputException("The image has no dark spot to make a food of.");
        }
        return foods;
    }

    /** From −1 for black to 1 for white. */
    float[] map() {
        float[] map = new float[lattice.cells()];
        for (int cell = 0; cell < map.length; cell++) {
            double offGray = lightness(cell, GRAY).average().orElse(GRAY) - GRAY;
            map[cell] = Math.abs(offGray) < NEUTRAL ? 0 : (float) (2 * offGray);
        }
        return map;
    }

    private DoubleStream lightness(int cell, double paper) {
        StoppedException.throwIfInterrupted();
        return pixels(cell / lattice.width(), lattice.height(), image.height())
                .boxed()
                .flatMapToDouble(row -> pixels(cell % lattice.width(), lattice.width(), image.width())
                        .mapToDouble(column -> image.lightness(column, row, paper)));
    }

    /** Along one axis: the pixels whose centers are in a cell, or else the one under the cell's center. */
    private IntStream pixels(int cell, int cells, int pixels) {
        double perCell = Math.max((double) image.width() / lattice.width(), (double) image.height() / lattice.height());
        double middle = (cell + 0.5 - cells / 2.0) * perCell + pixels / 2.0;
        int from = (int) Math.floor(perCell > 1 ? middle - perCell / 2 + 0.5 : middle);
        int to = perCell > 1 ? (int) Math.floor(middle + perCell / 2 + 0.5) : from + 1;
        return IntStream.range(Math.max(0, from), Math.min(pixels, to));
    }
}
