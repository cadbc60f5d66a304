package animalcule.particlelife;

import animalcule.core.Axis;
import animalcule.core.Numbers;
import animalcule.core.RefusedStepException;
import animalcule.core.Settings;
import animalcule.core.Torus;

/** The second half of a step: friction, acceleration and the move. */
final class Motion {
    private final Torus torus;
    private final Settings settings;
    private final float kept;
    private final float gain;
    private final float timestep;
    private final float radius;

    Motion(Torus torus, Settings settings) {
        this.torus = torus;
        this.settings = settings;
        kept = (float) (1 - settings.get(LifeParameters.FRICTION));
        timestep = settings.get(LifeParameters.TIMESTEP).floatValue();
        radius = settings.get(LifeParameters.RADIUS).floatValue();
        gain = (float) (settings.get(LifeParameters.FORCE) * settings.get(LifeParameters.TIMESTEP) / radius);
    }

    /** Moves the ids [from, to) into {@code next}, and returns the first that ran away, or -1. */
    int move(Crowd now, Sorted pulls, int from, int to, Crowd next) {
        for (int id = from; id < to; id++) {
            int slot = pulls.sort.slot(id);
            float vx = settled(now.vx()[id] * kept + pulls.pullX[slot] * gain);
            float vy = settled(now.vy()[id] * kept + pulls.pullY[slot] * gain);
            float dx = vx * timestep;
            float dy = vy * timestep;
            next.vx()[id] = vx;
            next.vy()[id] = vy;
            next.x()[id] = now.x()[id] + dx;
            next.y()[id] = now.y()[id] + dy;
            if (!(dx * dx + dy * dy <= radius * radius)) {
                return id;
            }
        }
        bringInside(torus.x(), next.x(), next.vx(), from, to);
        bringInside(torus.y(), next.y(), next.vy(), from, to);
        return -1;
    }

    RefusedStepException refusal(Crowd next, int id, long step) {
        double distance = Math.sqrt(next.speedSquared(id)) * timestep;
        return new RefusedStepException(
                "Step " + Numbers.grouped(step + 1) + " was refused: particle " + id + " would have "
                        + (Double.isFinite(distance)
                                ? "moved " + Numbers.rounded(distance, 4) + " units, farther than the radius of "
                                        + Numbers.exact(radius)
                                : "had a speed that is not a finite number")
                        + ", at timestep " + Numbers.exact(timestep) + " and force scale "
                        + Numbers.exact(settings.get(LifeParameters.FORCE))
                        + ". Lower the timestep or the force scale, or raise friction, then step or play again.");
    }

    /** Friction would take a lone particle's speed down among the subnormal numbers, where some CPUs crawl. */
    private static float settled(float velocity) {
        return Math.abs(velocity) < 1e-15f ? 0 : velocity;
    }

    private static void bringInside(Axis axis, float[] position, float[] velocity, int from, int to) {
        float length = axis.length();
        for (int id = from; id < to; id++) {
            float at = position[id];
            if (at < 0 || at >= length) {
                position[id] = axis.wrap(axis.isJoined() ? at : at < 0 ? -at : 2 * length - at);
                velocity[id] = axis.isJoined() ? velocity[id] : -velocity[id];
            }
        }
    }
}
