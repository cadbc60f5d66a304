package animalcule.render;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/** The span of an axis's values. */
record Extent(double low, double high) {
    /** XChart's tick arithmetic overflows beyond this. */
    static final double LARGEST = 1e150;

    static Extent of(DoubleStream values) {
        DoubleSummaryStatistics finite = values.filter(Double::isFinite).summaryStatistics();
        return new Extent(finite.getMin(), finite.getMax());
    }

    /** Too narrow for XChart to find ticks in. */
    boolean isDegenerate() {
        return !(high - low > Math.max(1 / LARGEST, 1e-7 * Math.abs(high)));
    }

    /** An odd margin also keeps XChart from putting its ticks on evenly spaced data, in place of round numbers. */
    Extent padded() {
        Extent extent = isDegenerate() ? widened() : this;
        double margin = (extent.high - extent.low) * 0.0123;
        return new Extent(extent.low == 0 ? 0 : extent.low - margin, extent.high + margin);
    }

    Extent widened() {
        if (low > high) {
            return new Extent(0, 1);
        }
        double margin = Math.max(1, Math.abs(high) / 100);
        return new Extent(low - margin, high + margin);
    }

    Extent inDecades() {
        double first = Math.floor(Math.log10(low));
        return new Extent(Math.pow(10, first), Math.pow(10, Math.max(first + 1, Math.ceil(Math.log10(high)))));
    }
}
