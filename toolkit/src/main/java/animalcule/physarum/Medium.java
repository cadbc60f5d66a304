package animalcule.physarum;

import animalcule.core.Disk;
import animalcule.core.Matrix;
import animalcule.core.Origin;
import animalcule.core.Settings;
import com.google.common.primitives.Floats;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;

/** What a dish does to the trails: its foods feed them, its map adds to what is felt, and its walls absorb. */
final class Medium {
    private static final double STIMULUS = 255;

    private final Trails trails;
    private final float[][] weights;
    private final int[] foodSlots;
    private final float[] stimuli;
    private final float[] map;
    private final float mapWeight;
    private final boolean walled;

    /** 1 for a slot that agents may enter, and 0 for a wall. With no wall anywhere, one row stands for all. */
    final float[] open;

    Medium(Trails trails, Dish dish, Origin origin) {
        this.trails = trails;
        Frame frame = trails.frame;
        Settings settings = origin.settings();
        Matrix matrix = origin.matrix();
        weights = new float[matrix.size()][trails.layers.length];
        for (int species = 0; species < matrix.size(); species++) {
            for (int layer = 0; layer < trails.layers.length; layer++) {
                weights[species][layer] = layer < matrix.size() ? (float) matrix.get(species, layer) : 1;
            }
        }
        IntList slots = new IntArrayList();
        DoubleArrayList amounts = new DoubleArrayList();
        for (Food food : dish.foods()) {
            Arrays.stream(dish.lattice()
                            .covered(new Disk(food.x(), food.y(), settings.get(PhysarumParameters.FOOD_RADIUS))))
                    .filter(dish::isOpen)
                    .forEach(cell -> {
                        slots.add(frame.slot(cell));
                        amounts.add(STIMULUS * settings.get(PhysarumParameters.FOOD_WEIGHT) * food.weight());
                    });
        }
        foodSlots = slots.toIntArray();
        stimuli = Floats.toArray(amounts);
        map = dish.map().length == 0 ? dish.map() : frame.framed(dish.map());
        if (map.length > 0) {
            frame.wrap(map);
        }
        mapWeight = settings.get(PhysarumParameters.MAP_WEIGHT).floatValue();
        walled = dish.lattice().closed() || !dish.walls().isEmpty();
        open = new float[walled ? frame.size() : frame.stride()];
        for (int row = 0; row < (walled ? dish.lattice().height() : 1); row++) {
            Arrays.fill(open, openAt(row), openAt(row) + dish.lattice().width(), 1);
        }
        dish.walls().stream().forEach(cell -> open[frame.slot(cell)] = 0);
    }

    boolean isWalled() {
        return walled;
    }

    int openAt(int row) {
        return walled ? trails.frame.slot(0, row) : 0;
    }

    void feed() {
        float[] scent = trails.scent();
        for (int i = 0; i < foodSlots.length; i++) {
            scent[foodSlots[i]] += stimuli[i];
        }
    }

    /** Whether agents feel just their own trail, as it is. */
    boolean isPlain() {
        return weights.length == 1 && weights[0][0] == 1 && map.length == 0;
    }

    /** Works out what a species feels in a range of slots. */
    void mix(int species, float[] felt, int from, int to) {
        Arrays.fill(felt, from, to, 0);
        for (int layer = 0; layer < trails.layers.length; layer++) {
            Trails.add(trails.layers[layer], weights[species][layer], felt, from, to);
        }
        if (map.length > 0) {
            Trails.add(map, mapWeight, felt, from, to);
        }
    }
}
