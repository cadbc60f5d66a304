package animalcule.core;

import java.util.Arrays;

/** The values of an array at some of its places. */
public final class Picks {
    private Picks() {}

    public static float[] of(float[] values, int[] places) {
        float[] picked = new float[places.length];
        into(values, places, places.length, picked);
        return picked;
    }

    public static int[] of(int[] values, int[] places) {
        return Arrays.stream(places).map(place -> values[place]).toArray();
    }

    public static double[] of(double[] values, int[] places) {
        return Arrays.stream(places).mapToDouble(place -> values[place]).toArray();
    }

    /** The first {@code count} places, into an array that is reused. */
    public static void into(float[] values, int[] places, int count, float[] picked) {
        for (int i = 0; i < count; i++) {
            picked[i] = values[places[i]];
        }
    }
}
