package animalcule.pps;

import animalcule.core.Lanes;

/** Positions and headings in parallel arrays, with spare slots so that a vector may run past the last particle. */
final class Particles {
    final int count;
    final float[] x;
    final float[] y;
    final int[] heading;

    Particles(int count) {
        this.count = count;
        x = new float[count + Lanes.PADDING];
        y = new float[count + Lanes.PADDING];
        heading = new int[count + Lanes.PADDING];
    }

    void set(int slot, float newX, float newY, int newHeading) {
        x[slot] = newX;
        y[slot] = newY;
        heading[slot] = newHeading;
    }
}
