package animalcule.pps;

import animalcule.core.Angles;
import animalcule.core.Torus;
import animalcule.files.Rows;

/** Particles as users give them: any finite coordinates, headings in degrees, and no ids yet. */
@SuppressWarnings("ArrayRecordComponent") // Millions of particles cannot be boxed.
record ParticleRows(double[] x, double[] y, double[] heading) {
    static final Rows.Layout LAYOUT = Rows.Layout.of("x", "y", "heading");

    static ParticleRows of(Rows rows) {
        return new ParticleRows(rows.numbers("x"), rows.numbers("y"), rows.numbers("heading"));
    }

    int count() {
        return x.length;
    }

    Population into(Torus torus, int firstId) {
        Population population = Population.blank(firstId, count());
        for (int i = 0; i < count(); i++) {
            population.x()[i] = torus.x().wrap(x[i]);
            population.y()[i] = torus.y().wrap(y[i]);
            population.heading()[i] = Angles.fromDegrees(heading[i]);
        }
        return population;
    }
}
