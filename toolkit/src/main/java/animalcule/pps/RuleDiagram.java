package animalcule.pps;

import animalcule.core.Angles;
import animalcule.core.Look;
import animalcule.core.Numbers;
import animalcule.core.Rgb;
import animalcule.core.Scene;
import animalcule.core.Settings;
import animalcule.core.Torus;
import animalcule.render.Picture;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Draws the rule for one particle: its two half-disks, the neighbors in each, and the turn that follows. */
final class RuleDiagram {
    private static final int LEFT = 0x56b4e9;
    private static final int RIGHT = 0xe69f00;
    private static final int FAR = 0x5c6470;
    private static final int SELF = 0xffffff;
    private static final int TURNED = 0x3ddc97;
    private static final int TINT = 0x30000000;
    private static final int ARC_POINTS = 60;
    private static final int WIDTH = 640;
    private static final int HEIGHT = 440;

    private final double x;
    private final double y;
    private final double radius;

    private RuleDiagram(double x, double y, double radius) {
        this.x = x;
        this.y = y;
        this.radius = radius;
    }

    static Picture of(Torus torus, Population population, int id, Settings settings, Look look) {
        int self = population.rankOf(id);
        MotionLaw law = MotionLaw.of(settings);
        int[] rgb = new int[population.count()];
        Arrays.setAll(rgb, other -> other == self ? SELF : side(torus, population, self, other, law.radius()));
        int left = (int) Arrays.stream(rgb).filter(color -> color == LEFT).count();
        int right = (int) Arrays.stream(rgb).filter(color -> color == RIGHT).count();
        double heading = Angles.toDegrees(population.heading()[self]);

        RuleDiagram diagram = new RuleDiagram(population.x()[self], population.y()[self], law.radius());
        Scene scene = new Scene(
                torus,
                diagram.shapes(heading, sweep(settings, left, right)),
                new Scene.Discs(population.x(), population.y(), rgb, law.radius() / 9),
                List.of(),
                List.of(LEFT, RIGHT, FAR, SELF, TURNED),
                List.of(
                        new Scene.Key("heading now", SELF),
                        new Scene.Key("on the left", LEFT),
                        new Scene.Key("on the right", RIGHT),
                        new Scene.Key("too far", FAR),
                        new Scene.Key("after the turn", TURNED)));
        double zoom = Math.min(1000, HEIGHT / (2.4 * law.radius()));
        return new Picture(
                any -> scene,
                look.size(WIDTH, HEIGHT).center(diagram.x, diagram.y).set("zoom", zoom),
                "Particle " + id,
                () -> sum(settings, left, right));
    }

    private static int side(Torus torus, Population population, int self, int other, float radius) {
        float dx = torus.x().offset(population.x()[self], population.x()[other]);
        float dy = torus.y().offset(population.y()[self], population.y()[other]);
        int heading = population.heading()[self];
        if (PpsScalarKernel.oneIfNear(dx, dy, radius) == 0) {
            return FAR;
        }
        return PpsScalarKernel.oneIfRight(dx, dy, Angles.cos(heading), Angles.sin(heading)) == 1 ? RIGHT : LEFT;
    }

    /** The turn in degrees, whole circles included, which the engine's angles drop. */
    private static double sweep(Settings settings, int left, int right) {
        return settings.get(PpsParameters.ALPHA)
                + settings.get(PpsParameters.BETA) * (left + right) * Integer.signum(right - left);
    }

    private static String sum(Settings settings, int left, int right) {
        double alpha = settings.get(PpsParameters.ALPHA);
        double beta = settings.get(PpsParameters.BETA);
        int sign = Integer.signum(right - left);
        return "L = " + left + ", R = " + right + " · turn = " + Numbers.rounded(alpha, 5) + "° + "
                + Numbers.rounded(beta, 5) + "° × " + (left + right) + " × " + (sign < 0 ? "(−1)" : sign) + " = "
                + Numbers.rounded(sweep(settings, left, right), 5) + "°";
    }

    private List<Scene.Shape> shapes(double heading, double turn) {
        return List.of(
                new Scene.Polygon(arc(radius, heading - 180, 180), TINT | LEFT),
                new Scene.Polygon(arc(radius, heading, 180), TINT | RIGHT),
                new Scene.Line(arc(radius, 0, 360), Rgb.OPAQUE | FAR, 1.5),
                new Scene.Line(arc(radius / 5, heading, turn % 360), Rgb.OPAQUE | TURNED, 1.5),
                arrow(heading, SELF),
                arrow(heading + turn, TURNED));
    }

    private Scene.Shape arrow(double degrees, int rgb) {
        return new Scene.Line(
                new Scene.Point(x, y).arrow(Angles.fromDegrees(degrees), 0.55 * radius), Rgb.OPAQUE | rgb, 2.5);
    }

    private List<Scene.Point> arc(double distance, double fromDegrees, double sweep) {
        return IntStream.rangeClosed(0, ARC_POINTS)
                .mapToObj(i -> point(distance, fromDegrees + sweep * i / ARC_POINTS))
                .toList();
    }

    private Scene.Point point(double distance, double degrees) {
        int angle = Angles.fromDegrees(degrees);
        return new Scene.Point(x + distance * Angles.cos(angle), y + distance * Angles.sin(angle));
    }
}
