package animalcule.particlelife;

import animalcule.core.Disk;
import animalcule.core.StateReader;
import animalcule.core.Torus;

/** An attractor, or with a negative strength a repeller. It acts on all within its disk, hardest at the center. */
record Magnet(Disk disk, float strength) {
    static final Magnet OFF = new Magnet(new Disk(0, 0, 0), 0);

    /** In full pulls of one particle. */
    static final float STRENGTH = 12;

    static Magnet of(Torus torus, Disk disk, float strength) {
        float radius = (float) Math.min(disk.radius(), LifeParameters.LONGEST_SIDE);
        return radius == 0
                ? OFF
                : new Magnet(new Disk(torus.x().wrap(disk.x()), torus.y().wrap(disk.y()), radius), strength);
    }

    static Magnet read(StateReader state, Torus torus) {
        float[] values = state.floats("magnet", 4);
        return of(torus, new Disk(values[0], values[1], values[2]), values[3]);
    }

    float[] values() {
        return new float[] {(float) disk.x(), (float) disk.y(), (float) disk.radius(), strength};
    }

    /** Adds its pull to those of the particles, which are in units of {@code radius}. */
    void addTo(Sorted particles, float radius, Batch batch) {
        for (int slot = batch.from; slot < batch.to && strength != 0; slot++) {
            double dx = disk.offsetX(particles.torus, particles.x[slot]);
            double dy = disk.offsetY(particles.torus, particles.y[slot]);
            double distance = Math.sqrt(dx * dx + dy * dy);
            if (distance > 0 && distance < disk.radius()) {
                double pull = strength * radius * (1 / distance - 1 / disk.radius());
                batch.sumX[slot - batch.from] -= (float) (pull * dx);
                batch.sumY[slot - batch.from] -= (float) (pull * dy);
            }
        }
    }

    String words() {
        return strength == 0 ? "" : strength > 0 ? " · the attractor is on" : " · the repeller is on";
    }
}
