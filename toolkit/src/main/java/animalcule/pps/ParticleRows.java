package animalcule.pps;

import animalcule.core.Angles;
import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Torus;
import java.util.List;
import tech.tablesaw.api.Table;

/** Particles as users give them: any finite coordinates, headings in degrees, and no ids yet. */
@SuppressWarnings("ArrayRecordComponent") // Millions of particles cannot be boxed.
record ParticleRows(double[] x, double[] y, double[] heading) {
    static final List<String> COLUMNS = List.of("x", "y", "heading");

    static ParticleRows of(List<double[]> columns) {
        return new ParticleRows(columns.get(0), columns.get(1), columns.get(2));
    }

    static ParticleRows of(Table table) {
        return of(COLUMNS.stream().map(name -> finite(table, name)).toList());
    }

    private static double[] finite(Table table, String name) {
        double[] values = Columns.numbers(table, name);
        for (int row = 0; row < values.length; row++) {
            if (!Double.isFinite(values[row])) {
                throw new BadInputException(name + " is missing or not finite in row " + row + " of the table.");
            }
        }
        return values;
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
