package animalcule.particlelife;

import animalcule.core.Axis;
import animalcule.core.Numbers;
import animalcule.core.RefusedStepException;
import animalcule.core.Settings;
import animalcule.core.Torus;
import java.util.Comparator;
import java.util.stream.IntStream;

/** The second half of a step: friction, acceleration and the move. */
final class Motion {
    /** Adding this and taking it away again keeps a fading speed out of the subnormal numbers, where some CPUs crawl. */
    private static final float FLOOR = 1e-15f;

    private final Torus torus;
    private final Settings settings;
    private final float kept;
    private final float gain;
    private final float timestep;
    private final float radius;
    private final float fastestSquared;

    Motion(Torus torus, Settings settings) {
        this.torus = torus;
        this.settings = settings;
        kept = (float) (1 - settings.get(LifeParameters.FRICTION));
        timestep = settings.get(LifeParameters.TIMESTEP).floatValue();
        radius = settings.get(LifeParameters.RADIUS).floatValue();
        fastestSquared = (radius / timestep) * (radius / timestep);
        gain = (float) (settings.get(LifeParameters.FORCE) * settings.get(LifeParameters.TIMESTEP) / radius);
    }

    /** Moves a batch into the next step's arrays. */
    void move(Sorted now, Batch batch) {
        Crowd next = now.next;
        int size = batch.to - batch.from;
        System.arraycopy(batch.sumX, 0, next.vx(), batch.from, size);
        System.arraycopy(batch.sumY, 0, next.vy(), batch.from, size);
        System.arraycopy(now.species, batch.from, next.species(), batch.from, size);
        advance(now.x, now.vx, next.x(), next.vx(), batch.from, batch.to);
        advance(now.y, now.vy, next.y(), next.vy(), batch.from, batch.to);
        bringInside(torus.x(), next.x(), next.vx(), batch.from, batch.to);
        bringInside(torus.y(), next.y(), next.vy(), batch.from, batch.to);
        batch.ranAway |= anyRanAway(next.vx(), next.vy(), batch.from, batch.to);
    }

    /** Of those that ran away, it names the one with the lowest id. */
    RefusedStepException refusal(Sorted now, long step) {
        int slot = IntStream.range(0, now.count)
                .filter(each -> ranAway(now.next.vx()[each], now.next.vy()[each]))
                .boxed()
                .min(Comparator.comparingInt(each -> now.id[each]))
                .orElseThrow();
        double distance = Math.sqrt(now.next.speedSquared(slot)) * timestep;
        return new RefusedStepException(
                "Step " + Numbers.grouped(step + 1) + " was refused: particle " + now.id[slot] + " would have "
                        + (Double.isFinite(distance)
                                ? "moved " + Numbers.rounded(distance, 4) + " units, farther than the radius of "
                                        + Numbers.exact(radius)
                                : "had a speed that is not a finite number")
                        + ", at timestep " + Numbers.exact(timestep) + " and force scale "
                        + Numbers.exact(settings.get(LifeParameters.FORCE))
                        + ". Lower the timestep or the force scale, or raise friction, then step or play again.");
    }

    /** The next velocities come in as the sums of the pulls: the JIT vectorizes a loop whose arrays have one index. */
    private void advance(
            float[] position, float[] velocity, float[] nextPosition, float[] nextVelocity, int from, int to) {
        for (int slot = from; slot < to; slot++) {
            float speed = (velocity[slot] * kept + nextVelocity[slot] * gain + FLOOR) - FLOOR;
            nextVelocity[slot] = speed;
            nextPosition[slot] = position[slot] + speed * timestep;
        }
    }

    private boolean anyRanAway(float[] vx, float[] vy, int from, int to) {
        for (int slot = from; slot < to; slot++) {
            if (ranAway(vx[slot], vy[slot])) {
                return true;
            }
        }
        return false;
    }

    /** Also true of a velocity that is not a number. */
    private boolean ranAway(float vx, float vy) {
        return !(vx * vx + vy * vy <= fastestSquared);
    }

    private static void bringInside(Axis axis, float[] position, float[] velocity, int from, int to) {
        int beyond = Float.floatToRawIntBits(axis.length());
        for (int slot = from; slot < to; slot++) {
            float at = position[slot];
            // As unsigned ints, negative floats are beyond the far edge too.
            if (Integer.compareUnsigned(Float.floatToRawIntBits(at), beyond) >= 0) {
                position[slot] = axis.wrap(axis.isJoined() ? at : at < 0 ? -at : 2 * axis.length() - at);
                velocity[slot] = axis.isJoined() ? velocity[slot] : -velocity[slot];
            }
        }
    }
}
