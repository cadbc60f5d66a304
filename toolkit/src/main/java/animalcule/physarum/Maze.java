package animalcule.physarum;

import animalcule.core.BadInputException;
import animalcule.core.Names;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A dish drawn as text, a square block of cells for each character. */
record Maze(List<String> lines, int columns) {
    static final int MOST_BYTES = 4_000_000;

    private static final Pattern WALL = Pattern.compile("[#+\\-|_=Xx\\u2500-\\u259f\\u25a0]");
    private static final Pattern FOOD = Pattern.compile("[\\p{L}*@]");
    private static final Pattern WORD = Pattern.compile("[\\p{L}&&[^Xx]]{2}");
    private static final String OPEN = " .\u00a0";
    private static final char ATTRACTS = '^';
    private static final char REPELS = '!';

    /** Blank lines and titles, before and after the drawing, are passed over. */
    static Maze parse(String text) {
        List<String> all =
                text.replace("\uFEFF", "").lines().map(String::stripTrailing).toList();
        int[] drawn = IntStream.range(0, all.size())
                .filter(line -> !isRemark(all.get(line)))
                .toArray();
        if (drawn.length == 0) {
            throw new BadInputException("There is no maze here. Draw walls as #, and foods as letters.");
        }
        for (int line = drawn[0]; line <= drawn[drawn.length - 1]; line++) {
            if (all.get(line).isBlank() || WORD.matcher(all.get(line)).find()) {
                throw new BadInputException("Line " + (line + 1)
                        + " of the maze is blank, or holds a word. Draw an empty row with dots, and keep foods apart.");
            }
            for (char mark : all.get(line).toCharArray()) {
                if (OPEN.indexOf(mark) < 0 && mark != ATTRACTS && mark != REPELS && !isWall(mark) && !isFood(mark)) {
                    throw new BadInputException(
                            "Line " + (line + 1) + " of the maze has " + (mark == '\t' ? "a tab" : Names.quote(mark))
                                    + ". Use # for a wall, a space or a dot for a way, a letter for a food, ^ to attract and ! to repel.");
                }
            }
        }
        List<String> lines = String.join(
                        "\n", Arrays.stream(drawn).mapToObj(all::get).toList())
                .stripIndent()
                .lines()
                .toList();
        return new Maze(lines, lines.stream().mapToInt(String::length).max().orElseThrow());
    }

    private static boolean isRemark(String line) {
        return line.isBlank()
                || (WORD.matcher(line).find()
                        && WALL.matcher(line.replaceAll("[Xx]", "")).results().count() <= 1);
    }

    private static boolean isWall(char mark) {
        return WALL.matcher(String.valueOf(mark)).matches();
    }

    private static boolean isFood(char mark) {
        return !isWall(mark) && FOOD.matcher(String.valueOf(mark)).matches();
    }

    /** As large as whole cells allow, in the middle of a dish that is otherwise wall. */
    Dish lay(Lattice lattice) {
        int block = Math.min(lattice.width() / columns, lattice.height() / lines.size());
        if (block == 0) {
            throw new BadInputException("This maze is " + columns + "×" + lines.size()
                    + " characters, and needs a larger world than " + lattice + ".");
        }
        int left = (lattice.width() - block * columns) / 2;
        int top = (lattice.height() - block * lines.size()) / 2;
        BitSet walls = Regions.complement(lattice, new BitSet());
        boolean mapped = lines.stream().anyMatch(line -> line.indexOf(ATTRACTS) >= 0 || line.indexOf(REPELS) >= 0);
        float[] map = new float[mapped ? lattice.cells() : 0];
        List<Food> foods = new ArrayList<>();
        for (int row = 0; row < lines.size(); row++) {
            String line = Strings.padEnd(lines.get(row), columns, ' ');
            for (int column = 0; column < columns; column++) {
                char mark = line.charAt(column);
                for (int y = 0; y < block && !isWall(mark); y++) {
                    int from = lattice.cell(left + column * block, top + row * block + y);
                    walls.clear(from, from + block);
                    if (mark == ATTRACTS || mark == REPELS) {
                        Arrays.fill(map, from, from + block, mark == ATTRACTS ? 1 : -1);
                    }
                }
                if (isFood(mark)) {
                    foods.add(new Food(String.valueOf(mark), left + (column + 0.5) * block, top + (row + 0.5) * block));
                }
            }
        }
        return new Dish(lattice, walls, map, foods);
    }
}
