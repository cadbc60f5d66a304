package animalcule.render;

import animalcule.core.SavedFile;
import animalcule.core.UserPath;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.image.BufferedImage;

/** Something that shows itself as a still image, can be saved, and can stand in a grid. */
public interface Figure {

    /** Paints it at its own size, or scaled down to {@code widest} pixels if it is wider. */
    Panel panel(int widest);

    default Panel panel() {
        return panel(Integer.MAX_VALUE);
    }

    default BufferedImage image() {
        return panel().image();
    }

    /** Saves the image, without its caption, as PNG. */
    @CanIgnoreReturnValue
    default SavedFile save(String file) {
        return Images.savePng(image(), UserPath.of(file));
    }
}
