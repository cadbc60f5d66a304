package animalcule.media;

import animalcule.core.Rgb;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One palette for a whole animation: the scene's inks, each fading into the background, then mixtures of two inks. */
final class GifPalette {
    private static final int SIZE = 256;
    private static final int CACHE_BITS = 15;

    private final int[] colors;

    // Few different pixels occur, so the nearest color is searched for once for each.
    private final int[] cachedPixel = new int[1 << CACHE_BITS];
    private final byte[] cachedIndex = new byte[1 << CACHE_BITS];

    GifPalette(int background, List<Integer> inks) {
        Set<Integer> chosen = new LinkedHashSet<>(List.of(background));
        chosen.addAll(inks);
        // A multiple of 8, where there is room, holds the painter's levels of coverage exactly.
        int room = (SIZE - 1) / Math.max(1, inks.size());
        int levels = room < 8 ? room : room / 8 * 8 - (room >= 32 && inks.size() > 1 ? 8 : 0);
        for (int ink : inks) {
            for (int level = 1; level < levels; level++) {
                chosen.add(Rgb.mix(background, ink, (double) level / levels));
            }
        }
        for (double share : new double[] {0.5, 0.25, 0.125}) {
            inks.forEach(one -> inks.forEach(other -> chosen.add(Rgb.mix(one, other, share))));
        }
        colors = chosen.stream().limit(SIZE).mapToInt(Integer::intValue).toArray();
        Arrays.fill(cachedPixel, -1);
    }

    IndexColorModel colorModel() {
        return new IndexColorModel(8, SIZE, Arrays.copyOf(colors, SIZE), 0, false, -1, DataBuffer.TYPE_BYTE);
    }

    void index(int[] pixels, byte[] indices) {
        for (int i = 0; i < pixels.length; i++) {
            int rgb = pixels[i] & 0xffffff;
            int slot = (rgb * 0x9e3779b1) >>> (Integer.SIZE - CACHE_BITS);
            if (cachedPixel[slot] != rgb) {
                cachedPixel[slot] = rgb;
                cachedIndex[slot] = (byte) nearest(rgb);
            }
            indices[i] = cachedIndex[slot];
        }
    }

    private int nearest(int rgb) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < colors.length; i++) {
            int red = (rgb >> 16) - (colors[i] >> 16);
            int green = (rgb >> 8 & 255) - (colors[i] >> 8 & 255);
            int blue = (rgb & 255) - (colors[i] & 255);
            int distance = red * red + green * green + blue * blue;
            if (distance < least) {
                least = distance;
                best = i;
            }
        }
        return best;
    }
}
