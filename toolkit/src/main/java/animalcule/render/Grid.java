package animalcule.render;

import animalcule.core.BadInputException;
import animalcule.core.Progress;
import java.util.ArrayList;
import java.util.List;

/** Figures side by side, each with its caption. */
public final class Grid implements Figure {
    private static final int WIDTH = 1100;
    private static final int MOST_FIGURES = 400;
    private static final int MOST_COLUMNS = 20;

    private final List<Figure> figures;
    private final int columns;

    private Grid(List<Figure> figures, int columns) {
        this.figures = figures;
        this.columns = columns;
    }

    public static Grid of(List<? extends Figure> figures) {
        int count = figures.size();
        if (count < 1 || count > MOST_FIGURES) {
            throw new BadInputException("A grid takes 1 to " + MOST_FIGURES + " pictures, not " + count + ".");
        }
        return new Grid(List.copyOf(figures), count == 3 ? 3 : (int) Math.ceil(Math.sqrt(count)));
    }

    public Grid columns(int count) {
        if (count < 1 || count > MOST_COLUMNS) {
            throw new BadInputException("columns must be from 1 to " + MOST_COLUMNS + ", not " + count + ".");
        }
        return new Grid(figures, count);
    }

    @Override
    public Panel panel(int widest) {
        int across = Math.min(columns, figures.size());
        int tile = Math.max(1, (Math.min(widest, WIDTH) - Sheet.GAP * (across - 1)) / across);
        List<Panel> panels = new ArrayList<>();
        try (Progress progress = Progress.begin("Painting", figures.size())) {
            for (Figure figure : figures) {
                panels.add(figure.panel(tile));
                progress.advance(1);
            }
        }
        return new Panel(
                Sheet.compose(panels, across),
                "",
                "",
                List.of(),
                panels.stream().anyMatch(Panel::shaded));
    }
}
