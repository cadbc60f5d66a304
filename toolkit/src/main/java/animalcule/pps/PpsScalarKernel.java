package animalcule.pps;

import animalcule.core.Angles;
import animalcule.core.Candidates;
import animalcule.core.Torus;

/** The rule, one particle at a time. */
final class PpsScalarKernel implements PpsKernel {

    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public long senseOne(Particles particles, Torus torus, Candidates candidates, float radius, int slot) {
        float cos = Angles.cos(particles.heading[slot]);
        float sin = Angles.sin(particles.heading[slot]);
        int neighbors = -1; // The particle finds itself, on its left.
        int right = 0;
        for (int run = 0; run < candidates.runs(); run++) {
            for (int other = candidates.from(run), end = candidates.to(run); other < end; other++) {
                float dx = torus.x().offset(particles.x[slot], particles.x[other]);
                float dy = torus.y().offset(particles.y[slot], particles.y[other]);
                int near = oneIfNear(dx, dy, radius);
                neighbors += near;
                right += near & oneIfRight(dx, dy, cos, sin);
            }
        }
        return PpsKernel.pack(neighbors, right);
    }

    @Override
    public void move(Particles particles, Torus torus, MotionLaw law, Chunk chunk, Particles next) {
        for (int slot = chunk.from, i = 0; slot < chunk.to; slot++, i++) {
            moveOne(particles, torus, law, slot, law.turn(chunk.neighbors[i], chunk.right[i]) + chunk.noise[i], next);
        }
    }

    static void moveOne(Particles particles, Torus torus, MotionLaw law, int slot, int turn, Particles next) {
        int heading = particles.heading[slot] + turn;
        next.set(
                slot,
                torus.x().move(particles.x[slot], Angles.cos(heading) * law.speed()),
                torus.y().move(particles.y[slot], Angles.sin(heading) * law.speed()),
                heading);
    }

    static int oneIfNear(float dx, float dy, float radius) {
        return oneIfLess(dx * dx + dy * dy, radius * radius);
    }

    static int oneIfRight(float dx, float dy, float cos, float sin) {
        return oneIfLess(sin * dx, cos * dy);
    }

    /** The sign bit of the difference, since a branch here is a coin toss for the CPU. Adding zero turns −0 into 0. */
    private static int oneIfLess(float a, float b) {
        return Float.floatToRawIntBits(a - b + 0f) >>> 31;
    }
}
