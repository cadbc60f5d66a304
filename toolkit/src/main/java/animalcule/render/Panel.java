package animalcule.render;

import animalcule.core.Scene;
import java.awt.image.BufferedImage;
import java.util.List;

/**
 * An image and the words that go under it. Any of the words may be empty.
 *
 * @param shaded whether it is mostly smooth shades, like a photograph, which PNG packs badly
 */
public record Panel(BufferedImage image, String title, String caption, List<Scene.Key> legend, boolean shaded)
        implements Figure {
    public Panel(BufferedImage image, String title, String caption, List<Scene.Key> legend) {
        this(image, title, caption, legend, false);
    }

    static Panel bare(BufferedImage image) {
        return new Panel(image, "", "", List.of());
    }

    boolean hasWords() {
        return !title.isEmpty() || !caption.isEmpty() || !legend.isEmpty();
    }

    /** The image with its words drawn under it. */
    public BufferedImage withWords() {
        return hasWords() ? Sheet.compose(List.of(this), 1) : image;
    }

    /** The words alone, for readers that cannot show the image. */
    public String words() {
        return title.isEmpty() || caption.isEmpty() ? title + caption : title + " · " + caption;
    }

    @Override
    public Panel panel(int widest) {
        return image.getWidth() <= widest
                ? this
                : new Panel(Images.scaled(image, (double) widest / image.getWidth()), title, caption, legend, shaded);
    }
}
