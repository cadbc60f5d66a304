package animalcule.notebook;

import animalcule.core.Matrix;
import animalcule.core.SavedFile;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.core.Tabular;
import animalcule.files.Draft;
import animalcule.files.MatrixFile;
import animalcule.media.Animation;
import animalcule.media.Clip;
import animalcule.notebook.live.Live;
import animalcule.render.ChartFigure;
import animalcule.render.Figure;
import animalcule.render.MatrixChart;
import animalcule.render.Panel;
import animalcule.render.Picture;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.knowm.xchart.internal.chartpart.IChart;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** The toolkit's values as Jupyter outputs. Each has a plain text beside its picture or HTML. */
final class Displays {
    private static final int STILL_WIDTH = 600;

    private Displays() {}

    static DisplayData simulation(Simulation simulation) throws IOException {
        synchronized (simulation) {
            return figure(Picture.ofUnchanging(simulation));
        }
    }

    static DisplayData figure(Figure figure) throws IOException {
        if (figure instanceof IChart chart) {
            return chart(chart);
        }
        Panel panel = figure.panel();
        return image(
                Encoded.of(panel.withWords(), panel.shaded()),
                panel.words().isEmpty() ? "A grid of pictures" : panel.words());
    }

    static DisplayData matrix(Matrix matrix) throws IOException {
        MatrixChart chart = new MatrixChart(matrix);
        DisplayData data = png(chart.image(), MatrixFile.text(matrix));
        data.putMetaData("image/png", Map.of("width", chart.width()));
        return data;
    }

    static DisplayData chart(IChart chart) throws IOException {
        DisplayData data = png(ChartFigure.paint(chart, ChartFigure.SHARPNESS), "A chart");
        data.putMetaData("image/png", Map.of("width", chart.getWidth()));
        return data;
    }

    static DisplayData animation(Animation animation) throws IOException {
        try (Draft draft = new Draft("animation." + animation.format())) {
            Clip clip = animation.save(draft.path().toString());
            return draft.isSmall() ? html(clip.caption(), Html.embedded(clip, "")) : clip(clip.movedTo(draft.keep()));
        }
    }

    static DisplayData clip(Clip clip) throws IOException {

        return html(
                clip.toString(),
                clip.file().bytes() <= Draft.LARGEST_EMBEDDED
                        ? Html.embedded(clip, " · " + Html.link(clip.file()))
                        : Html.linked(clip));
    }

    /**
     * What stands in for a live view wherever no kernel is behind it. It is an output of its own, just before the widget's:
     * within one output JupyterLab would choose the widget, and then fail to find it.
     */
    static DisplayData still(Live live) throws IOException {
        Panel panel = live.picture().panel(STILL_WIDTH);
        return html(panel.words(), Html.still(Encoded.of(panel.image(), panel.shaded()), panel.words()));
    }

    static DisplayData widget(String id) {
        DisplayData data = new DisplayData("Run this cell for the live view.");
        data.putData(
                "application/vnd.jupyter.widget-view+json",
                Map.of("model_id", id, "version_major", 2, "version_minor", 0));
        return data;
    }

    static DisplayData savedFile(SavedFile file) {
        return html(file.toString(), Html.link(file));
    }

    static DisplayData table(Table table) {
        return html(TableView.text(table, TableView.USUAL_ROWS), TableView.html(table, TableView.USUAL_ROWS));
    }

    static DisplayData tables(Tabular result) {
        List<Table> tables = result.tables();
        return html(
                tables.stream()
                        .map(table -> TableView.text(table, TableView.MOST_ROWS))
                        .collect(Collectors.joining("\n")),
                tables.stream().map(table -> TableView.titled(table)).collect(Collectors.joining()));
    }

    static DisplayData column(Column<?> column) {
        return table(Table.create(column));
    }

    /** A set-up shows its parameters, which is also the way to look them up. */
    static DisplayData setup(Setup<?> setup) {
        return table(Help.parameters(setup.name() + ", seed " + setup.seed() + ", not started", setup.settings()));
    }

    private static DisplayData png(BufferedImage image, String text) throws IOException {
        return image(Encoded.of(image, false), text);
    }

    private static DisplayData image(Encoded image, String text) {
        DisplayData data = new DisplayData(text);
        data.putData(image.type(), image.base64());
        return data;
    }

    static DisplayData html(String text, String html) {
        DisplayData data = new DisplayData(text);
        data.putHTML(html);
        return data;
    }
}
