package animalcule.physarum;

import animalcule.core.Settings;

/**
 * A lattice with a margin as wide as a sensor's reach, so that no hot loop tests for an edge. The margin repeats the
 * opposite side, or is empty if the world is closed.
 */
record Frame(Lattice lattice, int margin) {
    /** A corner of the margin, where no agent can be. */
    static final int NOWHERE = 0;

    static Frame of(Lattice lattice, Settings settings) {
        return new Frame(lattice, (int) Math.ceil(settings.get(PhysarumParameters.SENSOR_OFFSET)) + 2);
    }

    int stride() {
        return lattice.width() + 2 * margin;
    }

    int size() {
        return stride() * (lattice.height() + 2 * margin);
    }

    int slot(int column, int row) {
        return (row + margin) * stride() + column + margin;
    }

    int slot(int cell) {
        return slot(cell % lattice.width(), cell / lattice.width());
    }

    /** Of a position in the units of {@link Agents}. */
    int slotAt(int x, int y) {
        return slot(x >> Agents.FRACTION_BITS, y >> Agents.FRACTION_BITS);
    }

    float[] framed(float[] cells) {
        float[] slots = new float[size()];
        for (int row = 0; row < lattice.height(); row++) {
            System.arraycopy(cells, row * lattice.width(), slots, slot(0, row), lattice.width());
        }
        return slots;
    }

    float[] bare(float[] slots) {
        float[] cells = new float[lattice.cells()];
        for (int row = 0; row < lattice.height(); row++) {
            System.arraycopy(slots, slot(0, row), cells, row * lattice.width(), lattice.width());
        }
        return cells;
    }

    /** Brings the margin up to date. */
    void wrap(float[] slots) {
        if (lattice.closed()) {
            return;
        }
        int width = lattice.width();
        int height = lattice.height();
        for (int row = 0; row < height; row++) {
            // In laps, since a narrow world fits into its margin more than once.
            for (int done = 0; done < margin; done += width) {
                int length = Math.min(width, margin - done);
                System.arraycopy(slots, slot(0, row), slots, slot(width + done, row), length);
                System.arraycopy(slots, slot(width - length, row), slots, slot(-done - length, row), length);
            }
        }
        for (int i = 0; i < margin; i++) {
            System.arraycopy(slots, slot(-margin, i), slots, slot(-margin, height + i), stride());
            System.arraycopy(slots, slot(-margin, height - 1 - i), slots, slot(-margin, -1 - i), stride());
        }
    }
}
