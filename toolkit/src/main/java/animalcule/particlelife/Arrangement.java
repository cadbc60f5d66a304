package animalcule.particlelife;

import animalcule.core.Disk;
import animalcule.core.Pcg32;
import animalcule.core.Scene;
import animalcule.core.Torus;

/** Where the particles start. They are at rest, and take the species in turn. */
enum Arrangement {
    UNIFORM,
    DISK,
    RINGS,
    STRIPES;

    private static final long START_STREAM = 0;

    /** The disk's and the outermost ring's radius, as a share of the world's shorter side. */
    private static final double REACH = 0.42;

    Crowd place(Torus torus, int count, int species, long seed) {
        Pcg32 random = new Pcg32(seed, START_STREAM);
        Crowd crowd = Crowd.blank(count);
        for (int i = 0; i < count; i++) {
            crowd.place(i, torus, point(torus, i % species, species, random), i % species);
        }
        return crowd;
    }

    private Scene.Point point(Torus torus, int own, int species, Pcg32 random) {
        Scene.Point center = new Scene.Point(torus.width() / 2.0, torus.height() / 2.0);
        double radius = REACH * Math.min(torus.width(), torus.height());
        return switch (this) {
            case UNIFORM -> new Scene.Point(random.nextDouble() * torus.width(), random.nextDouble() * torus.height());
            case DISK -> new Disk(center.x(), center.y(), radius).randomPoint(random);
            case RINGS -> center.toward(random.nextInt(), radius * (own + 0.5 + 0.5 * random.nextDouble()) / species);
            case STRIPES ->
                new Scene.Point(
                        (own + random.nextDouble()) / species * torus.width(), random.nextDouble() * torus.height());
        };
    }
}
