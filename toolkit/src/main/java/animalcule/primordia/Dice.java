package animalcule.primordia;

import animalcule.core.Pcg32;

/** Random numbers, drawn as the original draws them. */
record Dice(Pcg32 random) {
    /** In [0, 1). */
    float share() {
        return (random.nextInt() >>> 8) * 0x1p-24f;
    }

    float between(float least, float most) {
        return least + (most - least) * share();
    }

    int below(int bound) {
        return (int) ((Integer.toUnsignedLong(random.nextInt()) * bound) >>> 32);
    }
}
