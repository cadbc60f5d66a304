package animalcule.cli;

import animalcule.core.Progress;
import java.io.PrintWriter;

/** Progress as one line that rewrites itself. */
record ConsoleBar(PrintWriter terminal) implements Progress.Bar {
    private static final String CLEAR_LINE = "\r\033[K";

    @Override
    public void show(double share, String text) {
        terminal.append(CLEAR_LINE).append(text).flush();
    }

    @Override
    public void remove() {
        terminal.append(CLEAR_LINE).flush();
    }
}
