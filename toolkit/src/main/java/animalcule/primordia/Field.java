package animalcule.primordia;

/** One chemical's amount in each cell. A point reads and changes only the cell that holds it. */
final class Field {
    /** Adding this and taking it away rounds off the tiny numbers that take a CPU a hundred times as long. */
    private static final float FAINT = 1e-20f;

    float[][] rows;

    private float[][] next;
    private final float[] left;
    private final float[] right;

    Field(int grid) {
        rows = new float[grid][grid];
        next = new float[grid][grid];
        left = new float[grid];
        right = new float[grid];
    }

    float at(float x, float y) {
        return rows[cell(y)][cell(x)];
    }

    void add(float x, float y, float amount) {
        rows[cell(y)][cell(x)] += amount;
    }

    /** Takes as much of what is wanted as there is. */
    float take(float x, float y, float wanted) {
        float[] row = rows[cell(y)];
        float taken = Math.min(wanted, row[cell(x)]);
        row[cell(x)] -= taken;
        return taken;
    }

    /** Rain falls evenly, so adding it after the spreading is the same as before. */
    void diffuse(float rain, float diffusion, float keep) {
        int last = rows.length - 1;
        for (int row = 0; row <= last; row++) {
            float[] here = rows[row];
            System.arraycopy(here, 0, left, 1, last);
            System.arraycopy(here, 1, right, 0, last);
            left[0] = here[last];
            right[last] = here[0];
            diffuse(
                    here,
                    left,
                    right,
                    rows[row == 0 ? last : row - 1],
                    rows[row == last ? 0 : row + 1],
                    rain,
                    diffusion,
                    keep,
                    next[row]);
        }
        float[][] old = rows;
        rows = next;
        next = old;
    }

    double total() {
        double total = 0;
        for (float[] row : rows) {
            for (float amount : row) {
                total += amount;
            }
        }
        return total;
    }

    /** With one index for all the arrays, the JIT turns this into vectors by itself. */
    private static void diffuse(
            float[] here,
            float[] left,
            float[] right,
            float[] up,
            float[] down,
            float rain,
            float diffusion,
            float keep,
            float[] next) {
        for (int i = 0; i < here.length; i++) {
            next[i] = (here[i] + diffusion * (left[i] + right[i] + up[i] + down[i] - 4 * here[i]) + rain) * keep
                    + FAINT
                    - FAINT;
        }
    }

    private static int cell(float coordinate) {
        return (int) coordinate / Pool.CELL;
    }
}
