package animalcule.render;

import animalcule.core.Memory;
import animalcule.core.Scene;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** Lays panels out in rows, with their words under them. A legend that they all share is given once, at the foot. */
final class Sheet {
    static final int GAP = 6;

    private static final int MARGIN = 10;
    private static final int LINE = 19;
    private static final int DOT = 9;
    private static final int MOST_LINES = 3;
    private static final int NARROWEST_ALONE = 320;
    private static final Color PAPER = new Color(0x1c212b);
    private static final Color STRONG = new Color(0xf0f3f6);
    private static final Color QUIET = new Color(0xaeb7c2);
    private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

    /** Words that stay together where they can, with a colored dot before them in a legend. */
    private record Phrase(String text, Font font, Color color, OptionalInt dot) {
        int width() {
            return (int) font.getStringBounds(text, MEASURE).getWidth() + (dot.isPresent() ? DOT + 5 : 0);
        }

        /** Itself if it fits; or else up to three lines, with a mark where anything is left out. */
        List<Phrase> broken(int room) {
            if (width() <= room) {
                return List.of(this);
            }
            int letters = (int) Math.max(1, 0.9 * text.length() * room / width());
            List<String> lines =
                    WordUtils.wrap(text, letters, "\n", false).lines().toList();
            return IntStream.range(0, Math.min(MOST_LINES, lines.size()))
                    .mapToObj(i -> {
                        String line = lines.get(i);
                        boolean cut = line.length() > letters || (i == MOST_LINES - 1 && lines.size() > MOST_LINES);
                        return new Phrase(
                                cut ? line.substring(0, Math.min(line.length(), letters - 1)) + "…" : line,
                                font,
                                color,
                                i == 0 ? dot : OptionalInt.empty());
                    })
                    .toList();
        }
    }

    private record Placed(Phrase phrase, int x, int line) {}

    private Sheet() {}

    static BufferedImage compose(List<Panel> panels, int columns) {
        boolean shared = panels.stream().map(Panel::legend).distinct().count() == 1;
        int widest = panels.stream()
                .mapToInt(panel -> panel.image().getWidth())
                .max()
                .orElseThrow();
        int tile = panels.size() == 1 ? Math.max(widest, NARROWEST_ALONE) : widest;
        int width = columns * (tile + GAP) - GAP;
        List<List<Placed>> words = panels.stream()
                .map(panel -> flow(
                        List.of(
                                panels.size() > 1 ? title(panel) : List.of(),
                                caption(panel, panels.size() == 1),
                                shared ? List.of() : keys(panel.legend())),
                        tile))
                .toList();
        List<Placed> foot = flow(List.of(shared ? keys(panels.get(0).legend()) : List.of()), width);

        int rows = (panels.size() + columns - 1) / columns;
        int[] top = new int[rows + 1];
        for (int i = 0; i < panels.size(); i++) {
            int row = i / columns;
            int bottom = top[row] + panels.get(i).image().getHeight() + height(words.get(i));
            top[row + 1] = Math.max(top[row + 1], bottom + (row < rows - 1 ? GAP : 0));
        }
        int height = top[rows] + Math.max(0, height(foot) - MARGIN);
        Memory.require(8.0 * width * height, () -> "A sheet of size " + width + "x" + height);

        boolean seeThrough =
                panels.stream().anyMatch(panel -> panel.image().getColorModel().hasAlpha());
        BufferedImage sheet =
                new BufferedImage(width, height, seeThrough ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = Images.pen(sheet);
        pen.setBackground(PAPER);
        pen.clearRect(0, 0, width, height);
        for (int i = 0; i < panels.size(); i++) {
            BufferedImage image = panels.get(i).image();
            int left = i % columns * (tile + GAP);
            pen.setComposite(AlphaComposite.Src);
            pen.drawImage(image, left + (tile - image.getWidth()) / 2, top[i / columns], null);
            write(words.get(i), left, top[i / columns] + image.getHeight(), tile, pen);
        }
        write(foot, 0, top[rows] - MARGIN, width, pen);
        pen.dispose();
        return sheet;
    }

    private static List<Phrase> title(Panel panel) {
        return panel.title().isEmpty()
                ? List.of()
                : List.of(new Phrase(panel.title(), Fonts.bold(13), STRONG, OptionalInt.empty()));
    }

    private static List<Phrase> caption(Panel panel, boolean afterTitle) {
        Stream<Phrase> parts = Arrays.stream(panel.caption().split(" · ", -1))
                .filter(part -> !part.isEmpty())
                .map(part -> new Phrase(part, Fonts.regular(13), QUIET, OptionalInt.empty()));
        return Stream.concat(afterTitle ? title(panel).stream() : Stream.empty(), parts)
                .toList();
    }

    private static List<Phrase> keys(List<Scene.Key> legend) {
        return legend.stream()
                .map(key -> new Phrase(key.meaning(), Fonts.regular(12), QUIET, OptionalInt.of(key.rgb())))
                .toList();
    }

    /** Fills lines with phrases, and starts a new line for each paragraph. */
    private static List<Placed> flow(List<List<Phrase>> paragraphs, int width) {
        List<Placed> placed = new ArrayList<>();
        int line = -1;
        for (List<Phrase> paragraph : paragraphs) {
            int x = width;
            for (Phrase phrase : paragraph.stream()
                    .flatMap(whole -> whole.broken(width - 2 * MARGIN).stream())
                    .toList()) {
                if (x + phrase.width() > width - MARGIN) {
                    line++;
                    x = MARGIN;
                }
                placed.add(new Placed(phrase, x, line));
                x += phrase.width() + 14;
            }
        }
        return placed;
    }

    private static int height(List<Placed> words) {
        return words.isEmpty() ? 0 : (words.get(words.size() - 1).line + 1) * LINE + MARGIN + 2;
    }

    private static void write(List<Placed> words, int left, int top, int width, Graphics2D sheet) {
        Graphics2D pen = (Graphics2D) sheet.create(left, top, width, height(words));
        pen.setPaintMode();
        for (Placed placed : words) {
            Phrase phrase = placed.phrase;
            int baseline = (placed.line + 1) * LINE + 1;
            phrase.dot.ifPresent(rgb -> {
                pen.setColor(new Color(rgb));
                pen.fillOval(placed.x, baseline - DOT, DOT, DOT);
            });
            pen.setFont(phrase.font);
            pen.setColor(phrase.color);
            pen.drawString(phrase.text, placed.x + (phrase.dot.isPresent() ? DOT + 5 : 0), baseline);
        }
        pen.dispose();
    }
}
