package animalcule.pps;

/** Positions and headings in parallel arrays, with spare slots so that a vector may run past the last particle. */
final class Particles {
    /** As many floats as the widest vector holds. */
    static final int PADDING = 64;

    final int count;
    final float[] x;
    final float[] y;
    final int[] heading;

    Particles(int count) {
        this.count = count;
        x = new float[count + PADDING];
        y = new float[count + PADDING];
        heading = new int[count + PADDING];
    }

    void set(int slot, float newX, float newY, int newHeading) {
        x[slot] = newX;
        y[slot] = newY;
        heading[slot] = newHeading;
    }
}
