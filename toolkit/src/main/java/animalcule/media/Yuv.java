package animalcule.media;

import org.jcodec.common.model.Picture;

/** Turns RGB into the limited-range BT.601 that players assume. JCodec's own conversion is full-range, which they stretch. */
final class Yuv {
    /** Both codecs work on squares of this many pixels a side. */
    static final int BLOCK = 16;

    // The codes by which a file says so, from ITU-T H.273: sRGB's primaries and curve, and BT.601's matrix.
    static final int PRIMARIES = 1;
    static final int TRANSFER = 13;
    static final int MATRIX = 6;

    private Yuv() {}

    static int inWholeBlocks(int pixels) {
        return (pixels + BLOCK - 1) / BLOCK * BLOCK;
    }

    /** Fills whole blocks of a 4:2:0 picture, repeating the frame's last row and column. JCodec's samples are less 128. */
    static void fill(int[] pixels, int width, int height, Picture picture) {
        byte[] luma = picture.getPlaneData(0);
        byte[] blue = picture.getPlaneData(1);
        byte[] red = picture.getPlaneData(2);
        int stride = picture.getWidth();
        for (int y = 0; y < inWholeBlocks(height); y += 2) {
            int upper = Math.min(y, height - 1) * width;
            int lower = Math.min(y + 1, height - 1) * width;
            for (int x = 0; x < stride; x += 2) {
                int left = Math.min(x, width - 1);
                int right = Math.min(x + 1, width - 1);
                int a = pixels[upper + left];
                int b = pixels[upper + right];
                int c = pixels[lower + left];
                int d = pixels[lower + right];
                int at = y * stride + x;
                luma[at] = luma(a);
                luma[at + 1] = luma(b);
                luma[at + stride] = luma(c);
                luma[at + stride + 1] = luma(d);
                int redBlue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff);
                int greens = ((a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00)) >> 8;
                int reds = redBlue >> 16;
                int blues = redBlue & 0xffff;
                int half = y * stride / 4 + x / 2;
                blue[half] = (byte) ((-9714 * reds - 19070 * greens + 28784 * blues + (1 << 17)) >> 18);
                red[half] = (byte) ((28784 * reds - 24103 * greens - 4681 * blues + (1 << 17)) >> 18);
            }
        }
    }

    private static byte luma(int rgb) {
        return (byte) (((16829 * (rgb >> 16 & 255) + 33039 * (rgb >> 8 & 255) + 6416 * (rgb & 255) + (1 << 15)) >> 16)
                + 16
                - 128);
    }
}
