package animalcule.render;

/** Remembers earlier frames. It keeps floats, since bytes would stop fading and leave ghosts. */
final class Trails {
    static final int BYTES_PER_PIXEL = 4 * Float.BYTES;

    /** Far below one level of 255. Fading on would end in slow subnormal numbers. */
    private static final float INVISIBLE = 0.05f;

    private final float[] memory;
    private final float keep;

    Trails(int pixels, double keep) {
        this.memory = new float[4 * pixels];
        this.keep = (float) keep;
    }

    /** Takes a frame painted on nothing, and puts what remains of the earlier ones, then the backdrop, behind it. */
    void blend(int[] pixels, int backdrop) {
        for (int i = 0; i < pixels.length; i++) {
            int fresh = pixels[i];
            int alphaAt = 4 * i + 3;
            if (fresh == 0 && memory[alphaAt] < INVISIBLE) {
                pixels[i] = backdrop;
                continue;
            }
            float through = keep * (255 - (fresh >>> 24)) / 255;
            float clear = 1 - ((fresh >>> 24) + through * memory[alphaAt]) / 255;
            int shown = 0;
            for (int channel = 0; channel < 4; channel++) {
                float value = (fresh >>> (8 * channel) & 255) + through * memory[4 * i + channel];
                memory[4 * i + channel] = value;
                shown |= Math.min(255, (int) (value + clear * (backdrop >>> (8 * channel) & 255) + 0.5f))
                        << (8 * channel);
            }
            pixels[i] = shown;
        }
    }
}
