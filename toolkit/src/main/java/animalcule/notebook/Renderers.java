package animalcule.notebook;

import animalcule.analysis.Fit;
import animalcule.analysis.Phylogeny;
import animalcule.analysis.Survival;
import animalcule.core.Matrix;
import animalcule.core.Progress;
import animalcule.core.SavedFile;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.core.Tabular;
import animalcule.experiment.Families;
import animalcule.experiment.Sweep;
import animalcule.media.Animation;
import animalcule.media.Clip;
import animalcule.notebook.live.Live;
import animalcule.notebook.live.Widgets;
import animalcule.render.Bands;
import animalcule.render.Figure;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import java.io.IOException;
import org.knowm.xchart.internal.chartpart.Chart;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Tells the kernel how each of the toolkit's values shows itself. */
final class Renderers {
    /** Hands a value's drawing to a thread that the stop button reaches, which costs some tens of milliseconds. */
    private static final boolean SLOW = true;

    private static final boolean QUICK = false;

    private interface Display<T> {
        DisplayData of(T value) throws IOException;
    }

    private Renderers() {}

    static void install(BaseKernel kernel) {
        register(kernel, Simulation.class, SLOW, Displays::simulation);
        register(kernel, Figure.class, SLOW, Displays::figure);
        register(kernel, Matrix.class, SLOW, Displays::matrix);
        register(kernel, Chart.class, SLOW, Displays::chart);
        register(kernel, Animation.class, SLOW, Displays::animation);
        register(kernel, Clip.class, QUICK, Displays::clip);
        register(kernel, SavedFile.class, QUICK, Displays::savedFile);
        register(kernel, Table.class, QUICK, Displays::table);
        register(kernel, Tabular.class, QUICK, Displays::tables);
        register(kernel, Phylogeny.class, QUICK, phylogeny -> Displays.table(phylogeny.table()));
        register(kernel, Column.class, QUICK, Displays::column);
        register(kernel, Setup.class, QUICK, Displays::setup);
        register(kernel, Sweep.class, QUICK, sweep -> Displays.table(sweep.describe()));
        register(kernel, Fit.class, QUICK, fit -> Displays.table(fit.table()));
        register(kernel, Survival.class, SLOW, survival -> Displays.chart(Bands.of(survival)));
        register(kernel, Families.class, SLOW, families -> Displays.chart(families.tree()));
        Widgets widgets = new Widgets(kernel.getCommManager());
        register(kernel, Live.class, SLOW, live -> {
            kernel.display(Displays.still(live));
            return Displays.widget(widgets.open(live));
        });
        Progress.showOn(() -> new ProgressBar(kernel.getIO().display));
    }

    private static <T> void register(BaseKernel kernel, Class<T> type, boolean slow, Display<? super T> display) {
        kernel.getRenderer().createRegistration(type).register((value, context) -> {
            try {
                context.getOutputContainer()
                        .assign(slow ? IJavaKernel.stoppably(kernel, () -> display.of(value)) : display.of(value));
            } catch (IOException | Error failure) {
                throw survivable(failure);
            }
        });
    }

    /** An {@link Error} that escapes a renderer kills the kernel's shell thread. An exception is only reported. */
    static RuntimeException survivable(Throwable failure) {
        return failure instanceof RuntimeException unchecked
                ? unchecked
                : new IllegalStateException("Cannot show this value: " + failure, failure);
    }
}
