package animalcule.particlelife;

import animalcule.core.Matrix;
import animalcule.core.PortableMath;

/** The force between two particles over their distance, in the form that the kernels use. */
final class PairLaw {
    /** Keeps the distance of a particle from itself above 0. Its offset of 0 then cancels the force. */
    static final float TINY = 1e-30f;

    static final float CORE_SLOPE = 1 / ForceCurve.CORE;

    /** A pair's table: a force for each step of the distance, and a 0 for all beyond the radius. */
    static final int TABLE = SampledCurve.DISTANCES + 1;

    final int species;
    final float radius;

    /** Row by row: each entry of the matrix times the slope of the tent. */
    final float[] slopes;

    /** For a user's curve, each pair's table, row by row; else empty. */
    final float[] tables;

    final float stepsPerUnit;

    PairLaw(Matrix matrix, double radius, SampledCurve curve) {
        species = matrix.size();
        this.radius = (float) radius;
        stepsPerUnit = SampledCurve.DISTANCES / this.radius;
        slopes = new float[species * species];
        tables = new float[curve.isUsual() ? 0 : slopes.length * TABLE];
        for (int pair = 0; pair < slopes.length; pair++) {
            double entry = matrix.get(pair / species, pair % species);
            slopes[pair] = (float) (entry * 2 / (1 - ForceCurve.CORE));
            for (int step = 0; isTabled() && step < SampledCurve.DISTANCES; step++) {
                tables[pair * TABLE + step] = (float) curve.at((step + 0.5) / SampledCurve.DISTANCES, entry);
            }
        }
    }

    boolean isTabled() {
        return tables.length > 0;
    }

    /** The force over the distance, times the radius. Times an offset, it gives a part of the acceleration. */
    float pull(int pair, float dx, float dy) {
        float distance = (float) Math.sqrt(dx * dx + dy * dy + TINY);
        float nearness = radius / distance;
        if (isTabled()) {
            float step = Math.min(distance * stepsPerUnit, SampledCurve.DISTANCES + 0.25f);
            return tables[pair * TABLE + (int) ((step - 0.5f + PortableMath.ROUNDER) - PortableMath.ROUNDER)]
                    * nearness;
        }
        // The tent's two sides, each divided by the distance. The rising one goes on down into the core.
        float rising = 1 - nearness * ForceCurve.CORE;
        float falling = nearness - 1;
        return Math.min(rising, 0) * CORE_SLOPE + Math.max(0, Math.min(rising, falling)) * slopes[pair];
    }
}
