package animalcule.primordia;

import animalcule.core.Look;
import animalcule.core.Numbers;
import animalcule.core.Scene;
import animalcule.core.Torus;
import animalcule.render.Picture;
import java.util.List;

/** A genome's body, drawn large, with its phenotype in words. */
final class Portrait {
    private static final int WIDTH = 420;
    private static final int HEIGHT = 250;
    private static final float WORLD = 400;

    private Portrait() {}

    static Picture of(Genome genome) {
        Phenotype body = genome.phenotype();
        Breed breed = new Breed(0, 0, genome, null, 0, 0);
        Organism sitter = new Organism(
                new Ancestor(1, 0, new Clan(0, new Lineage(1, breed, 0), breed), 0, 0),
                genome.weights,
                WORLD / 2,
                WORLD / 2,
                0,
                body.capacity());
        sitter.speed = body.topSpeed();
        // A larger body is drawn larger, though not in proportion.
        double zoom = HEIGHT / (2.9 * body.radius() + 9);
        Look look = Look.of(PrimordiaModel.INSTANCE)
                .size(WIDTH, HEIGHT)
                .set("zoom", zoom)
                .center(WORLD / 2 - 0.5 * body.radius(), WORLD / 2);
        int hue = PrimordiaLook.color(0);
        BodyDrawing drawing =
                new BodyDrawing(sitter, hue, PrimordiaLook.shade(hue, sitter, look.background()), zoom, 0);
        Scene scene =
                new Scene(Torus.of(WORLD, WORLD), drawing.under, Scene.Discs.NONE, drawing.over, List.of(), List.of());
        String caption = String.join(
                " · ",
                "radius " + Numbers.rounded(body.radius(), 3),
                "holds " + Numbers.rounded(body.capacity(), 3) + " energy",
                "upkeep " + Numbers.rounded(body.upkeep(), 3) + " a tick",
                "top speed " + Numbers.rounded(body.topSpeed(), 2),
                "turns " + Numbers.rounded(Math.toDegrees(body.turn()), 2) + "° a tick",
                body.whyBarren()
                        .map(reason -> "It can never divide: " + reason)
                        .orElse("a child takes " + Numbers.rounded(body.childMaterial(), 3) + " material"));
        return new Picture(any -> scene, look, genome.label(), () -> caption);
    }
}
