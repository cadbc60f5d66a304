package animalcule.particlelife;

import animalcule.core.Columns;
import animalcule.core.Matrix;

/** The rule as the manual states it, for every pair, in double precision. */
final class Oracle {
    private Oracle() {}

    static double tent(double u, double entry) {
        return u < 0.3 ? u / 0.3 - 1 : entry * (1 - Math.abs(u - 0.65) / 0.35);
    }

    static double parameter(ParticleLife world, String name) {
        return ((Number) world.settings().toMap().get(name)).doubleValue();
    }

    /** For each pair of particles, the way from the first to the second along one axis. */
    static Matrix.Entries offsets(ParticleLife world, String axis) {
        double[] at = Columns.numbers(world.particles(), axis);
        double side = parameter(world, axis.equals("x") ? "width" : "height");
        boolean walls = world.settings().get(LifeParameters.WALLS);
        return (i, j) -> walls ? at[j] - at[i] : Math.IEEEremainder(at[j] - at[i], side);
    }

    static int[] species(ParticleLife world) {
        return world.snapshot().state().integers().get("species");
    }

    /** The velocities after the next step, before any bounce: all vx, and all vy. */
    static double[][] velocities(ParticleLife world, ForceCurve curve) {
        Matrix.Entries dx = offsets(world, "x");
        Matrix.Entries dy = offsets(world, "y");
        int[] species = species(world);
        Matrix matrix = world.matrix();
        double radius = parameter(world, "radius");
        double gain = parameter(world, "force") * parameter(world, "timestep");
        double kept = 1 - parameter(world, "friction");
        double[] vx = Columns.numbers(world.particles(), "vx");
        double[] vy = Columns.numbers(world.particles(), "vy");
        for (int i = 0; i < species.length; i++) {
            vx[i] *= kept;
            vy[i] *= kept;
            for (int j = 0; j < species.length; j++) {
                double distance = Math.hypot(dx.at(i, j), dy.at(i, j));
                if (distance > 0 && distance < radius) {
                    double force = gain * curve.at(distance / radius, matrix.get(species[i], species[j]));
                    vx[i] += force * dx.at(i, j) / distance;
                    vy[i] += force * dy.at(i, j) / distance;
                }
            }
        }
        return new double[][] {vx, vy};
    }
}
