package animalcule.physarum;

import animalcule.core.CounterRandom;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Pcg32;
import animalcule.core.RefusedStepException;
import animalcule.core.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Tero's rule: a flow goes from one random food to another, and each tube grows or shrinks by its share of it. */
final class TubesEngine {
    /** A tube closes at this share of the thinnest one that the foods cannot do without. Later steps are far quicker for it. */
    private static final double CLOSING_SHARE = 1e-5;

    private static final int STEPS_BETWEEN_CLOSINGS = 50;

    private final Mesh mesh;
    private final List<Food> foods;
    private Circuit circuit;

    TubesEngine(Mesh mesh, Dish dish) {
        this.mesh = mesh;
        foods = dish.foods();
        if (foods.size() < 2) {
            throw new RefusedStepException("A flow needs two foods, and this dish has " + foods.size() + ".");
        }
        double[] bottlenecks = Ways.of(mesh).bottlenecks();
        IntStream.range(0, foods.size())
                .filter(food -> bottlenecks[food] == 0)
                .findFirst()
                .ifPresent(food -> {
                    throw new RefusedStepException(
                            "No tube leads from " + Names.quote(foods.get(0).name()) + " to "
                                    + Names.quote(foods.get(food).name())
                                    + ". Open a way, or lower the spacing if the way is narrow.");
                });
        circuit = new Circuit(mesh, bottlenecks);
    }

    void step(Settings settings, long seed, long step) {
        Pcg32 random = new Pcg32(CounterRandom.derive(seed, step), 0);
        int source = draw(random, -1);
        if (!circuit.solve(source, draw(random, source), settings.get(TubesParameters.INFLOW))) {
            throw new RefusedStepException("Step " + Numbers.grouped(step + 1)
                    + " was refused: the tubes differ too much in width to solve for the pressures.");
        }
        boolean linear = settings.get(TubesParameters.RESPONSE) == TubesParameters.Response.LINEAR;
        double gamma = settings.get(TubesParameters.GAMMA);
        double timestep = settings.get(TubesParameters.TIMESTEP);
        double[] conductivity = mesh.conductivity();
        for (int i = 0; i < circuit.tubes.length; i++) {
            int tube = circuit.tubes[i];
            double flow = Math.abs(circuit.flow(i));
            double aim = linear ? flow : saturated(StrictMath.pow(flow, gamma));
            conductivity[tube] = Math.max(Mesh.THINNEST, conductivity[tube] + timestep * (aim - conductivity[tube]));
        }
        if ((step + 1) % STEPS_BETWEEN_CLOSINGS == 0) {
            close();
        }
    }

    private static double saturated(double drive) {
        return drive / (1 + drive);
    }

    /** By weight, among all foods but one. */
    private int draw(Pcg32 random, int except) {
        double total = 0;
        int drawn = -1;
        for (int food = 0; food < foods.size(); food++) {
            if (food != except) {
                total += foods.get(food).weight();
                drawn = random.nextDouble() * total < foods.get(food).weight() ? food : drawn;
            }
        }
        return drawn;
    }

    private void close() {
        Ways ways = Ways.of(mesh);
        double[] bottlenecks = ways.bottlenecks();
        // The thinnest of all close too, unless the foods need one of them.
        double needed = ways.thinnestNeeded(foods.size());
        double limit = Math.max(CLOSING_SHARE * needed, Math.min(needed / 10, 2 * Mesh.THINNEST));
        int[] closing = mesh.openTubes()
                .filter(tube -> Math.min(mesh.conductivity()[tube], bottlenecks[mesh.from()[tube]]) < limit)
                .toArray();
        Arrays.stream(closing).forEach(tube -> mesh.conductivity()[tube] = 0);
        if (closing.length > 0) {
            circuit = new Circuit(mesh, Ways.of(mesh).bottlenecks());
        }
    }
}
