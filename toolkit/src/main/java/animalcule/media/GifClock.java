package animalcule.media;

/**
 * Gives frames their delays, in a GIF's hundredths of a second, so that the total is right at any rate. Browsers slow
 * any delay below 2 down to 10, so above 50 frames a second some frames are left out.
 */
final class GifClock {
    private static final int SHORTEST = 2;

    private final double framesPerSecond;
    private final long frames;
    private long frame;
    private long shownUntil;

    GifClock(double framesPerSecond, long frames) {
        this.framesPerSecond = framesPerSecond;
        this.frames = frames;
    }

    /** The next frame's delay, or 0 to leave it out. The last frame is always kept. */
    int next() {
        long end = endOf(++frame);
        if (frame < frames && (end - shownUntil < SHORTEST || endOf(frames) - end < SHORTEST)) {
            return 0;
        }
        int delay = (int) Math.max(SHORTEST, end - shownUntil);
        shownUntil = end;
        return delay;
    }

    private long endOf(long count) {
        return Math.round(count * 100 / framesPerSecond);
    }
}
