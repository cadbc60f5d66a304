package animalcule.pps;

import animalcule.core.Disk;
import animalcule.core.Pcg32;
import animalcule.core.Scene;
import animalcule.core.Torus;

/** Places particles at random, with random headings. */
final class Scatter {
    private Scatter() {}

    static Population everywhere(Torus torus, int count, Pcg32 random) {
        Population population = Population.blank(0, count);
        for (int i = 0; i < count; i++) {
            population.x()[i] = torus.x().wrap(random.nextDouble() * torus.width());
            population.y()[i] = torus.y().wrap(random.nextDouble() * torus.height());
            population.heading()[i] = random.nextInt();
        }
        return population;
    }

    static Population inDisk(Torus torus, Disk disk, int firstId, int count, Pcg32 random) {
        Population population = Population.blank(firstId, count);
        for (int i = 0; i < count; i++) {
            Scene.Point point = disk.randomPoint(random);
            population.x()[i] = torus.x().wrap(point.x());
            population.y()[i] = torus.y().wrap(point.y());
            population.heading()[i] = random.nextInt();
        }
        return population;
    }
}
