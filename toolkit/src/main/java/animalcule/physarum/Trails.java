package animalcule.physarum;

import animalcule.core.Memory;
import animalcule.core.State;
import animalcule.core.StateReader;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A trail for each species. Foods feed the trail of a lone species. Where there are more, they have a layer of their
 * own that draws all, since in the trails of rivals they would cancel.
 */
final class Trails {
    /** Far above what any run reaches, and far enough below the largest float that sums stay finite. */
    static final double STRONGEST = 1e30;

    final Frame frame;
    final float[][] layers;

    private Trails(Frame frame, float[][] layers) {
        this.frame = frame;
        this.layers = layers;
    }

    static int layerCount(int species) {
        return species == 1 ? 1 : species + 1;
    }

    static Trails blank(Frame frame, int species) {
        return new Trails(frame, new float[layerCount(species)][frame.size()]);
    }

    static Trails read(StateReader state, Frame frame, int species) {
        return new Trails(
                frame,
                IntStream.range(0, layerCount(species))
                        .mapToObj(layer -> frame.framed(
                                state.floats("trail_" + layer, frame.lattice().cells(), 0, STRONGEST)))
                        .toArray(float[][]::new));
    }

    State.Builder write(State.Builder state) {
        for (int layer = 0; layer < layers.length; layer++) {
            state.put("trail_" + layer, frame.bare(layers[layer]));
        }
        return state;
    }

    Trails reframed(Frame other) {
        return other.equals(frame)
                ? this
                : new Trails(
                        other,
                        Arrays.stream(layers)
                                .map(layer -> other.framed(frame.bare(layer)))
                                .toArray(float[][]::new));
    }

    float[] scent() {
        return layers[layers.length - 1];
    }

    /** The sum of the layers, in the frame's slots. It must not be changed, nor kept past a step. */
    float[] total() {
        float[] total = layers.length == 1 ? layers[0] : new float[frame.size()];
        for (int layer = 0; layer < layers.length && layers.length > 1; layer++) {
            add(layers[layer], 1, total, 0, total.length);
        }
        return total;
    }

    void clear(IntStream cells) {
        cells.map(frame::slot).forEach(slot -> {
            for (float[] layer : layers) {
                layer[slot] = 0;
            }
        });
    }

    float[][] rows(float[] layer) {
        Memory.require(4.0 * frame.lattice().cells(), () -> "A copy of the trail");
        return IntStream.range(0, frame.lattice().height())
                .mapToObj(row -> Arrays.copyOfRange(
                        layer, frame.slot(0, row), frame.slot(frame.lattice().width(), row)))
                .toArray(float[][]::new);
    }

    /** A loop that the JIT turns into vectors by itself. */
    static void add(float[] layer, float weight, float[] sum, int from, int to) {
        for (int slot = from; slot < to; slot++) {
            sum[slot] += weight * layer[slot];
        }
    }
}
