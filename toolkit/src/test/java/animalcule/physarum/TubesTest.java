package animalcule.physarum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import animalcule.core.Columns;
import animalcule.core.RefusedStepException;
import animalcule.core.Simulation;
import animalcule.files.ProjectFile;
import java.awt.geom.Line2D;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Row;
import tech.tablesaw.api.Table;

class TubesTest {
    private static final TubesSetup SQUARE = Tubes.preset("square");
    private static final TubesSetup PAIR =
            SQUARE.world(60, 60).spacing(6).foods(Worlds.table(List.of("x", "y"), 12, 30, 48, 26));

    /** With two foods, either way of the flow gives the same step. */
    @Test
    void aStepIsThatOfADenseSolution() {
        Tubes mold = PAIR.inflow(1.7).gamma(1.5).timestep(0.3).start().step(5);
        Table before = mold.tubes();
        double[][] equations = new double[mold.count()][mold.count()];
        for (Row tube : before) {
            double conductance = tube.getDouble("conductivity") / tube.getDouble("length");
            for (int one : List.of(tube.getInt("from"), tube.getInt("to"))) {
                equations[one][one] += conductance;
                equations[one][tube.getInt("from") + tube.getInt("to") - one] -= conductance;
            }
        }
        Arrays.fill(equations[1], 0);
        equations[1][1] = 1;
        double[] inflows = new double[mold.count()];
        inflows[0] = 1.7;
        double[] pressures = new LUDecomposition(MatrixUtils.createRealMatrix(equations))
                .getSolver()
                .solve(new ArrayRealVector(inflows))
                .toArray();
        double[] after = Columns.numbers(mold.step().tubes(), "conductivity");
        for (Row tube : before) {
            double old = tube.getDouble("conductivity");
            double drive = Math.pow(
                    Math.abs(old
                            * (pressures[tube.getInt("from")] - pressures[tube.getInt("to")])
                            / tube.getDouble("length")),
                    1.5);
            assertThat(after[tube.getRowNumber()]).isCloseTo(old + 0.3 * (drive / (1 + drive) - old), within(1e-10));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aLinearResponseLeavesDijkstrasPathThroughAMaze(int seed) {
        Tubes mold = Tubes.preset("maze").spacing(6).seed(seed).start();
        double shortest = mold.network(0).distance("A", "B");
        Network left = mold.step(20_000).network(1);
        assertThat(left.edges().rowCount()).isEqualTo(1);
        assertThat(left.length()).isCloseTo(shortest, within(1e-9));
    }

    @Test
    void noTubeCrossesAWall() {
        Tubes mold = Tubes.preset("maze").spacing(9).start();
        Dish dish = Dishes.MAZE.lay(new Lattice(200, 200, true));
        double[] x = Worlds.column(mold, "x");
        double[] y = Worlds.column(mold, "y");
        assertThat(mold.tubes().rowCount()).isGreaterThan(300);
        for (Row tube : mold.tubes()) {
            Line2D line = new Line2D.Double(
                    x[tube.getInt("from")], y[tube.getInt("from")], x[tube.getInt("to")], y[tube.getInt("to")]);
            // All but the very corners of a wall's cell.
            assertThat(dish.walls().stream()
                            .mapToObj(dish.lattice()::center)
                            .noneMatch(wall -> line.intersects(wall.x() - 0.3, wall.y() - 0.3, 0.6, 0.6)))
                    .isTrue();
        }
    }

    @Test
    void aHeavierFoodHasWiderTubes() {
        Network network = SQUARE.spacing(8)
                .inflow(0.5)
                .weight("food 1", 50)
                .weight("food 3", 50)
                .start()
                .step(1000)
                .network();
        ToDoubleFunction<String> widest = name -> network.graph().edgesOf(network.food(name)).stream()
                .mapToDouble(Network.Edge::thickness)
                .max()
                .orElseThrow();
        assertThat(widest.applyAsDouble("food 1"))
                .isGreaterThan(1.5 * Math.min(widest.applyAsDouble("food 2"), widest.applyAsDouble("food 4")));
    }

    @Test
    void moreFlowBuysFaultTolerance() {
        TubesSetup tokyo = Tubes.preset("tokyo").timestep(0.04);
        Network lean = tokyo.inflow(0.2).start().step(800).network();
        Network rich = tokyo.inflow(3).start().step(800).network();
        assertThat(rich.totalLength()).isGreaterThan(lean.totalLength() + 0.3);
        assertThat(rich.faultTolerance()).isGreaterThan(lean.faultTolerance() + 0.3);
    }

    @Test
    void savingAtAnyStepGoesOnToTheSameBits(@TempDir Path folder) {
        TubesSetup setup = SQUARE.spacing(8).timestep(0.2);
        Simulation mold = setup.start();
        for (int steps : new int[] {1, 49, 73, 177}) {
            ProjectFile.save(mold.step(steps), folder.resolve("tubes.json"));
            mold = ProjectFile.open(folder.resolve("tubes.json"));
        }
        assertThat(mold.hash()).isEqualTo(setup.start().step(300).hash());
        assertThat(mold.measure("open_tubes")).isLessThan(setup.start().measure("open_tubes") / 5);
    }

    @Test
    void aWallSendsTheFlowAroundOrElseTheStepIsRefused() {
        Tubes mold = PAIR.spacing(3).timestep(0.2).start().step(300);
        double straight = mold.network().distance("food 1", "food 2");
        assertThat(mold.addWall(30, 28, 12).step(300).network().distance("food 1", "food 2"))
                .isBetween(1.15 * straight, 2 * straight);
        String before = mold.addWall(30, 8, 12).addWall(30, 50, 14).hash();
        assertThatThrownBy(mold::step)
                .isInstanceOf(RefusedStepException.class)
                .hasMessageContaining("No tube leads from \"food 1\" to \"food 2\"");
        assertThat(mold.hash()).isEqualTo(before);
        assertThat(mold.erase(30, 28, 14).step(50).measure("mean_distance")).isFinite();
    }

    @Test
    void tooFewFoodsOrTooManyNodesAreRefused() {
        Tubes empty = SQUARE.start().erase(100, 100, 80);
        assertThatThrownBy(empty::step).hasMessageContaining("needs two foods");
        assertThat(empty.network().picture().image().getWidth()).isEqualTo(600);
        assertThatThrownBy(() -> SQUARE.world(30_000, 30_000).start()).hasMessageContaining("up to 250,000 nodes");
    }

    @Test
    void neitherAnEditNorARareFoodBringsTheWholeMeshIntoTheNetwork() {
        Tubes mold = SQUARE.spacing(8).timestep(0.1).start().step(400);
        assertThat(mold.copy().addWall(100, 20, 2).measure("total_length"))
                .isCloseTo(mold.measure("total_length"), within(1e-9));
        assertThat(SQUARE.spacing(8)
                        .timestep(0.1)
                        .weight("food 1", 1e5)
                        .weight("food 2", 1e5)
                        .start()
                        .step(400)
                        .network()
                        .edges()
                        .rowCount())
                .isBetween(3, 12);
    }
}
