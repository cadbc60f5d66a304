package animalcule.primordia;

import animalcule.core.Angles;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws an organism's parts around and on its disc. Places are in radii: ahead of its center, and to its right. */
final class BodyDrawing {
    static final int SUGAR = 0x5ee07a;
    static final int MINERAL = 0x5aa2ff;
    static final int WEAPON = 0xff5d5d;
    static final int PALE = 0xe8edf2;
    static final int SHELL = 0x9aa4b2;
    static final int TOXIN = 0xb14cf0;
    static final int DARK = 0x14181f;
    static final List<Integer> INKS = List.of(SUGAR, MINERAL, WEAPON, PALE, SHELL, TOXIN, DARK);

    /** No part reaches farther than this. */
    static final double REACH = 3.2;

    /** A radius on the screen, in pixels. */
    private static final double LARGE = 12;

    private static final int FADED = 0x70000000;

    final List<Scene.Shape> under = new ArrayList<>();
    final List<Scene.Shape> over = new ArrayList<>();

    private final Organism organism;
    private final Phenotype body;
    private final int color;
    private final double pixels;

    /** In degrees. Each body beats in its own time. */
    private final double beat;

    BodyDrawing(Organism organism, int color, int shade, double zoom, long step) {
        this.organism = organism;
        this.color = color;
        body = organism.breed.body;
        pixels = body.radius() * zoom;
        beat = (double) ((step * 23 + organism.self.id * 137L) % 360);
        Map<Organ, List<Part>> parts = organism.breed.genome.parts.stream()
                .collect(Collectors.groupingBy(Part::organ, () -> new EnumMap<>(Organ.class), Collectors.toList()));
        parts.forEach((organ, alike) -> {
            for (int i = 0; i < alike.size(); i++) {
                draw(alike.get(i), i, i - (alike.size() - 1) / 2.0, alike.size());
            }
        });
        if (pixels >= LARGE) {
            // A body of its own among the shapes, so that in a crowd it hides the parts of those below it.
            List<Scene.Point> rim = ring(at(0, 0), 1);
            under.addAll(
                    List.of(new Scene.Line(rim, Rgb.OPAQUE | DARK, 2), new Scene.Polygon(rim, Rgb.OPAQUE | shade)));
            over.addAll(0, under);
            under.clear();
        }
    }

    /** {@code spread} is its place among the parts of its kind, from their middle. Those that are capped are drawn once. */
    private void draw(Part part, int index, double spread, int alike) {
        switch (part.organ()) {
            case FLAGELLUM -> flagellum(part.value(), 180 + spread * Math.min(24, 100.0 / alike));
            case MOUTH -> mouth(spread * Math.min(36, 300.0 / alike));
            case CHEMO_SENSOR -> sensor(part);
            case VACUOLE ->
                over.add(fill(
                        ring(at(180 + spread * Math.min(70, 360.0 / alike), 0.4), 0.14 + 0.002 * part.value()), PALE));
            default -> {
                if (index == 0) {
                    drawOnce(part.organ());
                }
            }
        }
    }

    private void drawOnce(Organ organ) {
        switch (organ) {
            case CILIA -> cilia();
            case JAW -> List.of(-1, 1).forEach(this::mandible);
            case STINGER ->
                under.add(fill(List.of(at(-7, 0.9), at(0, 1.45 + 0.6 * body.stinger()), at(7, 0.9)), WEAPON));
            case SHELL -> over.add(line(ring(at(0, 0), 1), SHELL, 0.08 + 0.22 * body.shell()));
            case SPIKES ->
                under.add(fill(
                        IntStream.range(0, 30)
                                .mapToObj(i -> at(
                                        18 + 36 * (i - i % 3) / 3.0 + 8 * (i % 3 - 1),
                                        i % 3 == 1 ? 1.3 + 0.4 * body.spikes() : 0.9))
                                .toList(),
                        PALE));
            case TOXIN ->
                List.of(60, 180, 300)
                        .forEach(angle -> over.add(fill(
                                ring(at(angle, angle == 180 ? 0.05 : 0.52), 0.1 + 0.1 * body.toxin()), TOXIN)));
            default -> {} // The membrane is the disc, and camouflage fades it all.
        }
    }

    /** It lashes harder as the body swims faster. */
    private void flagellum(double power, double degrees) {
        int joints = detail(6, 18);
        double effort = organism.breed.topSpeed > 0 ? organism.speed / organism.breed.topSpeed : 0;
        under.add(line(
                IntStream.rangeClosed(0, joints)
                        .mapToDouble(i -> (double) i / joints)
                        .mapToObj(along -> at(
                                degrees + (4 + 11 * effort) * Math.sqrt(along) * sine(beat - 500 * along),
                                0.9 + along * (0.9 + 1.3 * power)))
                        .toList(),
                color,
                0.11));
    }

    /** One line for all the hairs, whose roots are hidden under the disc. */
    private void cilia() {
        int hairs = detail(8, 22);
        List<Scene.Point> path = new ArrayList<>();
        for (int i = 0; i < hairs; i++) {
            double degrees = 360 * (i + 0.5) / hairs;
            path.addAll(List.of(
                    at(degrees, 0.9),
                    at(degrees + 7 * sine(2 * beat + 3 * degrees), 1.16 + 0.22 * Math.min(1.5, body.cilia())),
                    at(degrees, 0.9)));
        }
        under.add(line(path, color, 0.05));
    }

    /** It chews while it finds sugar. */
    private void mouth(double degrees) {
        double gape = 11 + (organism.ate > 0 ? 6 * sine(2 * beat) : 0);
        over.add(fill(
                List.of(at(degrees - gape, 0.99), at(degrees, 0.5), at(degrees + gape, 0.99), at(degrees, 1.01)),
                DARK));
    }

    private void sensor(Part sensor) {
        double tip = 1 + Breed.SENSOR_GAP / body.radius();
        int ink =
                sensor.chemical() == Chemical.SUGAR ? SUGAR : sensor.chemical() == Chemical.MINERAL ? MINERAL : WEAPON;
        under.add(line(List.of(at(sensor.value(), 0.9), at(sensor.value(), tip)), ink, 0.08));
        if (detail(0, 1) > 0) {
            over.add(fill(ring(at(sensor.value(), tip), 0.11), ink));
        }
    }

    private void mandible(int side) {
        double gape = 9 + 6 * sine(beat);
        double length = 0.35 + 0.35 * body.jaw();
        over.add(fill(
                List.of(
                        at(side * 32, 0.9),
                        at(side * (gape + 17), 1 + 0.6 * length),
                        at(side * (gape - 3), 1 + length),
                        at(side * (gape + 7), 1 + 0.5 * length),
                        at(side * 18, 0.9)),
                WEAPON));
    }

    /** More for a body that is large on the screen. */
    private int detail(int coarse, int fine) {
        return pixels < LARGE ? coarse : fine;
    }

    private Scene.Point at(double degrees, double radii) {
        return organism.place().toward(organism.heading + Angles.fromDegrees(degrees), radii * body.radius());
    }

    private List<Scene.Point> ring(Scene.Point center, double radii) {
        return center.circle(radii * body.radius(), (int) Math.min(48, 5 + radii * pixels));
    }

    private Scene.Shape line(List<Scene.Point> path, int rgb, double radii) {
        return new Scene.Line(path, ink(rgb), Math.max(0.6, Math.rint(5 * radii * pixels) / 5));
    }

    private Scene.Shape fill(List<Scene.Point> path, int rgb) {
        return new Scene.Polygon(path, ink(rgb));
    }

    private int ink(int rgb) {
        return (body.camouflage() ? FADED : Rgb.OPAQUE) | rgb;
    }

    private static double sine(double degrees) {
        return Angles.sin(Angles.fromDegrees(degrees));
    }
}
