package animalcule.pps;

import animalcule.core.Parameter;
import java.util.List;

/** The article's colors, which say how crowded a particle is. */
enum Shade {
    GREEN(0x3fb950, "fewer than 13 neighbors"),
    BROWN(0xb9793f, "13 to 15 neighbors"),
    BLUE(0x3d8bff, "16 to 35 neighbors"),
    YELLOW(0xffd60a, "more than 35 neighbors"),
    MAGENTA(0xff4fe1, "more than 15 neighbors within 1.3 units");

    /** Neighbors closer than this are what makes a spore's core. */
    static final float CORE_RADIUS = 1.3f;

    static final List<Shade> ALL = List.of(values());

    final int rgb;
    final String meaning;

    Shade(int rgb, String meaning) {
        this.rgb = rgb;
        this.meaning = meaning;
    }

    static Shade of(int neighbors, int inCore) {
        if (inCore > 15) {
            return MAGENTA;
        }
        return neighbors > 35 ? YELLOW : neighbors > 15 ? BLUE : neighbors >= 13 ? BROWN : GREEN;
    }

    String label() {
        return Parameter.text(this);
    }
}
