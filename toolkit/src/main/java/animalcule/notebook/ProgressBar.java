package animalcule.notebook;

import animalcule.core.Progress;
import io.github.spencerpark.jupyter.kernel.DisplayStream;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import java.util.UUID;

/** A progress bar under the running cell, updated in place. */
final class ProgressBar implements Progress.Bar {
    private final DisplayStream stream;
    private final String id = "animalcule-progress-" + UUID.randomUUID();
    private boolean shown;

    ProgressBar(DisplayStream stream) {
        this.stream = stream;
    }

    @Override
    public void show(double share, String text) {
        send(Displays.html(
                text, "<progress max=\"100\" value=\"" + (int) (100 * share) + "\"></progress> " + Html.text(text)));
    }

    @Override
    public void remove() {
        send(Displays.html("", ""));
    }

    private void send(DisplayData data) {
        data.setDisplayId(id);
        // The kernel's sockets are built on NIO channels, which must not be used while interrupted.
        boolean interrupted = Thread.interrupted();
        try {
            if (shown) {
                stream.updateDisplay(data);
            } else {
                stream.display(data);
                shown = true;
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
