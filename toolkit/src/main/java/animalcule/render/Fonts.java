package animalcule.render;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** The Inter typeface from the jar, so that labels do not depend on a machine's fonts. */
final class Fonts {
    private static final Font REGULAR = load("Inter-Regular.otf");
    private static final Font BOLD = load("Inter-SemiBold.otf");

    private Fonts() {}

    static Font regular(float size) {
        return REGULAR.deriveFont(size);
    }

    static Font bold(float size) {
        return BOLD.deriveFont(size);
    }

    private static Font load(String name) {
        try (InputStream in = Fonts.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/" + name)) {
            return Font.createFont(Font.TRUETYPE_FONT, Objects.requireNonNull(in, name));
        } catch (IOException | FontFormatException failure) {
            throw new IllegalStateException("Cannot load the font " + name + ": " + failure.getMessage(), failure);
        }
    }
}
