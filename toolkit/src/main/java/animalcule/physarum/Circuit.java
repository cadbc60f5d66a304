package animalcule.physarum;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.data.DMatrixSparseTriplet;
import org.ejml.interfaces.linsol.LinearSolverSparse;
import org.ejml.ops.DConvertMatrixStruct;
import org.ejml.sparse.FillReducing;
import org.ejml.sparse.csc.factory.LinearSolverFactory_DSCC;

/** Solves Kirchhoff's laws for the open tubes that the first food can reach. It serves until one of them closes. */
final class Circuit {
    /** The tubes that can carry a flow. */
    final int[] tubes;

    private final Mesh mesh;
    private final double[] lengths;

    /** Each node's row among the equations. */
    private final int[] rows;

    /** The upper triangle of the equations, which is all that EJML's Cholesky factorization reads. */
    private final DMatrixSparseCSC equations;

    /** For each tube, the three entries that it adds to. */
    private final int[] entries;

    private final LinearSolverSparse<DMatrixSparseCSC, DMatrixRMaj> solver =
            LinearSolverFactory_DSCC.cholesky(FillReducing.NONE);
    private final DMatrixRMaj inflows;
    private final DMatrixRMaj pressures;

    Circuit(Mesh mesh, double[] bottlenecks) {
        this.mesh = mesh;
        tubes = mesh.openTubes()
                .filter(tube -> bottlenecks[mesh.from()[tube]] > 0)
                .toArray();
        lengths = Arrays.stream(tubes).mapToDouble(mesh::length).toArray();
        int[] order = Dissection.order(
                mesh,
                IntStream.range(0, bottlenecks.length)
                        .filter(node -> bottlenecks[node] > 0)
                        .toArray(),
                tubes);
        rows = new int[bottlenecks.length];
        DMatrixSparseTriplet pattern =
                new DMatrixSparseTriplet(order.length, order.length, order.length + tubes.length);
        for (int row = 0; row < order.length; row++) {
            rows[order[row]] = row;
            pattern.addItem(row, row, 1);
        }
        Arrays.stream(tubes)
                .mapToObj(tube -> new Plane.Pair(upper(tube), lower(tube)))
                .distinct()
                .forEach(pair -> pattern.addItem(pair.one(), pair.other(), 1));
        equations = DConvertMatrixStruct.convert(pattern, new DMatrixSparseCSC(1, 1));
        entries = Arrays.stream(tubes)
                .flatMap(tube -> IntStream.of(
                        equations.nz_index(upper(tube), upper(tube)),
                        equations.nz_index(lower(tube), lower(tube)),
                        equations.nz_index(upper(tube), lower(tube))))
                .toArray();
        inflows = new DMatrixRMaj(order.length, 1);
        pressures = new DMatrixRMaj(order.length, 1);
    }

    /** Works out the pressures for a flow from one node to another. Returns false if that cannot be done. */
    boolean solve(int source, int sink, double inflow) {
        Arrays.fill(equations.nz_values, 0);
        for (int i = 0; i < tubes.length; i++) {
            double conductance = mesh.conductivity()[tubes[i]] / lengths[i];
            equations.nz_values[entries[3 * i]] += conductance;
            equations.nz_values[entries[3 * i + 1]] += conductance;
            equations.nz_values[entries[3 * i + 2]] -= conductance;
        }
        // The sink drains to a pressure of 0, through as much again as feeds it.
        equations.nz_values[equations.nz_index(rows[sink], rows[sink])] *= 2;
        inflows.zero();
        inflows.set(rows[source], inflow);
        if (!solver.setA(equations)) {
            return false;
        }
        solver.setStructureLocked(true);
        solver.solve(inflows, pressures);
        return true;
    }

    /** Q in the tube at that place among {@link #tubes}, from its first node to its second. */
    double flow(int i) {
        int tube = tubes[i];
        return mesh.conductivity()[tube]
                / lengths[i]
                * (pressures.get(rows[mesh.from()[tube]]) - pressures.get(rows[mesh.to()[tube]]));
    }

    private int upper(int tube) {
        return Math.min(rows[mesh.from()[tube]], rows[mesh.to()[tube]]);
    }

    private int lower(int tube) {
        return Math.max(rows[mesh.from()[tube]], rows[mesh.to()[tube]]);
    }
}
