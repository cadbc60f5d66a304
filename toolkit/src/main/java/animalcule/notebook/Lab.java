package animalcule.notebook;

import animalcule.analysis.Fit;
import animalcule.analysis.Phylogeny;
import animalcule.analysis.Summary;
import animalcule.analysis.Survival;
import animalcule.arena.Arena;
import animalcule.arena.Match;
import animalcule.arena.Tournament;
import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Matrix;
import animalcule.core.SavedFile;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.core.Tabular;
import animalcule.core.UserPath;
import animalcule.experiment.Families;
import animalcule.experiment.Option;
import animalcule.experiment.Recorder;
import animalcule.experiment.ResultsFile;
import animalcule.experiment.Steps;
import animalcule.experiment.Sweep;
import animalcule.experiment.SweepFile;
import animalcule.experiment.Tabulator;
import animalcule.experiment.Tracking;
import animalcule.files.MatrixFile;
import animalcule.files.PhylogenyFile;
import animalcule.files.ProjectFile;
import animalcule.files.TableFile;
import animalcule.media.Animation;
import animalcule.notebook.live.Live;
import animalcule.notebook.live.Sandbox;
import animalcule.render.Bands;
import animalcule.render.Figure;
import animalcule.render.Grid;
import animalcule.render.HeatMap;
import animalcule.render.MatrixChart;
import animalcule.render.Picture;
import animalcule.render.Plot;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import tech.tablesaw.api.Table;

/** The verbs of a notebook. The kernel imports them all; a Java program imports them statically. */
public final class Lab {
    private Lab() {}

    /** Readies this IJava kernel: the imports, values that show themselves, and plain errors. Animalcule's own kernel calls it at start-up. */
    public static void setUp() {
        BaseKernel kernel = IJavaKernel.running();
        IJavaKernel.evaluate(kernel, KernelSpec.imports());
        Renderers.install(kernel);
        PlainErrors.install(kernel);
    }

    /** The models and the verbs. */
    public static Tabular help() {
        return Help.overview();
    }

    /** The parameters, presets, measurements and tools of a world, a set-up or a model's name; of anything else, its methods. */
    public static Tabular help(Object subject) {
        return Help.on(subject);
    }

    /** Advances the simulation and returns a table of its measurements: about 200 rows, unless {@link #every} is given. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public static <S extends Simulation> Table observe(S simulation, long steps, Option<S>... options) {
        return Recorder.observe(simulation, steps, List.of(options));
    }

    /** For {@link #observe}: take a row after every so many steps. */
    public static <S extends Simulation> Option<S> every(long steps) {
        return new Option.Every<>(steps);
    }

    /** For {@link #observe}: record only these of the model's measurements. */
    public static <S extends Simulation> Option<S> only(String... measurements) {
        return new Option.Only<>(List.of(measurements));
    }

    /** For {@link #observe}: add a column of your own. */
    public static <S extends Simulation> Option<S> measure(String name, ToDoubleFunction<S> measure) {
        return new Option.Own<>(name, measure);
    }

    /** For {@link #observe}: end at the first row at which the condition holds. */
    public static <S extends Simulation> Option<S> until(Predicate<S> condition) {
        return new Option.Until<>(condition);
    }

    /** Advances the simulation, and stacks one of its tables, such as its species, from now and after every so many steps. */
    public static <S extends Simulation> Table tabulate(
            S simulation, long steps, long every, Function<? super S, Table> table) {
        return Tabulator.tabulate(simulation, steps, every, table);
    }

    /** Many runs of a set-up: go on with {@code .vary(...).seeds(...).steps(...).run()}. */
    public static <S extends Simulation> Sweep<S> sweep(Setup<S> setup) {
        return Sweep.of(setup);
    }

    /** The sweep in a JSON document. */
    public static Sweep<?> sweep(String file) {
        return SweepFile.open(UserPath.of(file));
    }

    /** The table of a whole sweep, from the results files of its parts. */
    public static Table join(String... files) {
        return ResultsFile.join(Arrays.stream(files).map(UserPath::of).toList());
    }

    /** Evenly spaced numbers, with both ends included. */
    public static List<Double> range(double from, double to, double step) {
        return Steps.range(from, to, step);
    }

    /** The mean of a column over the runs, with its 95% interval, for each value of the columns {@code by}. */
    public static Table summary(Table table, String column, String... by) {
        return Summary.means(table, column, by);
    }

    /** The share of the runs with each value of a column, such as outcome, with its 95% interval. */
    public static Table shares(Table table, String column, String... by) {
        return Summary.shares(table, column, by);
    }

    /** Survival curves, where {@code time} is the length of each life and {@code ending} the outcome that is a death. */
    public static Survival survival(Table table, String time, String ending, String... by) {
        return Survival.of(table, time, ending, by);
    }

    public static Fit logisticFit(Table table, String x, String y) {
        return Fit.logistic(table, x, y);
    }

    /** A logistic curve that has the value {@code start} at x = 0. */
    public static Fit logisticFit(Table table, String x, String y, double start) {
        return Fit.logistic(table, x, y, start);
    }

    public static Fit powerLawFit(Table table, String x, String y) {
        return Fit.powerLaw(table, x, y);
    }

    /** Advances the simulation, and follows each of its cells and spores. */
    public static Families track(Simulation simulation, long steps) {
        return track(simulation, steps, tracking());
    }

    public static Families track(Simulation simulation, long steps, Tracking how) {
        return how.follow(simulation, steps);
    }

    /** For {@link #track}: the default way, to change. */
    public static Tracking tracking() {
        return Tracking.DEFAULT;
    }

    /** The mean of {@code y} over the runs at each {@code x}, in a band for its 95% interval. */
    public static Plot bands(Table table, String x, String y, String... by) {
        return Bands.ofMeans(table, x, y, by);
    }

    /** The share of the runs at each {@code x} with each value of a column, such as outcome, in bands. */
    public static Plot shareBands(Table table, String x, String column, String... by) {
        return Bands.ofShares(table, x, column, by);
    }

    public static Plot bands(Survival survival) {
        return Bands.of(survival);
    }

    /** One line for each value of the columns {@code by}, such as the seed. */
    public static Plot linesBy(Table table, String x, String y, String... by) {
        return Plot.linesBy(table, x, y, by);
    }

    public static Plot lines(Table table, String x, String... ys) {
        return Plot.lines(table, x, ys);
    }

    public static Plot scatter(Table table, String x, String... ys) {
        return Plot.scatter(table, x, ys);
    }

    /** Dots in one color for each value of the columns {@code by}. */
    public static Plot scatterBy(Table table, String x, String y, String... by) {
        return Plot.scatterBy(table, x, y, by);
    }

    public static Plot histogram(Table table, String column) {
        return Plot.histogram(table, column);
    }

    public static Plot histogram(Table table, String column, int bins) {
        return Plot.histogram(table, column, bins);
    }

    public static HeatMap heatMap(Table table, String x, String y, String value) {
        return HeatMap.of(table, x, y, value);
    }

    public static MatrixChart heatMap(Matrix matrix) {
        return new MatrixChart(matrix);
    }

    /** A matrix from a CSV or TSV file. */
    public static Matrix readMatrix(String file) {
        return MatrixFile.read(UserPath.of(file));
    }

    /** A matrix from rows of text, such as cells copied from a spreadsheet. */
    public static Matrix matrix(String rows) {
        return MatrixFile.parse(rows);
    }

    /** A matrix with its names, as text to paste into a spreadsheet. */
    public static String spreadsheetText(Matrix matrix) {
        return MatrixFile.text(matrix);
    }

    /** The simulation as it is now, to restyle, save or put in a grid. */
    public static Picture picture(Simulation simulation) {
        return Picture.of(simulation);
    }

    /** The world where the tracking ended, colored by family. */
    public static Picture picture(Families families) {
        return families.picture();
    }

    public static Grid grid(Figure... figures) {
        return Grid.of(List.of(figures));
    }

    public static Grid grid(List<? extends Figure> figures) {
        return Grid.of(figures);
    }

    /** A film of what the simulation does next. It runs on a copy. */
    public static Animation animate(Simulation simulation) {
        return Animation.of(simulation);
    }

    /** A film of the tracked steps, colored by family. */
    public static Animation animate(Families families) {
        return Animation.of(families);
    }

    /** A hands-on view of this very simulation. It starts paused. */
    public static Live live(Simulation simulation) {
        return new Live(simulation);
    }

    /** A view of a match as it goes on, with its scoreboard. It cannot change the match. */
    public static Live live(Match match) {
        return new Live(match.view()).set("colors", "team");
    }

    /** A match in a PRIMORDIA world: go on with {@code .player(...).play()}, or {@code .openSeats(...).serve(port)}. */
    public static Arena arena(Setup<?> world) {
        return Arena.of(world);
    }

    /** Games among the genome files in a folder: go on with {@code .run()}. */
    public static Tournament tournament(String folder) {
        return Tournament.of(folder);
    }

    /** Saves a family tree as an ALife standard CSV, or as Newick if the name ends in .nwk. */
    @CanIgnoreReturnValue
    public static SavedFile save(Families families, String file) {
        return save(families.phylogeny(), file);
    }

    @CanIgnoreReturnValue
    public static SavedFile save(Phylogeny phylogeny, String file) {
        return PhylogenyFile.save(phylogeny, UserPath.of(file));
    }

    /** Saves the whole state as a project file. */
    @CanIgnoreReturnValue
    public static SavedFile save(Simulation simulation, String file) {
        AtomicFile.format(UserPath.of(file), "json");
        return ProjectFile.save(simulation, UserPath.of(file));
    }

    @CanIgnoreReturnValue
    public static SavedFile save(Table table, String file) {
        AtomicFile.format(UserPath.of(file), "csv");
        return TableFile.save(table, UserPath.of(file));
    }

    /** Saves a matrix with its names, as CSV or TSV. */
    @CanIgnoreReturnValue
    public static SavedFile save(Matrix matrix, String file) {
        return MatrixFile.save(matrix, UserPath.of(file));
    }

    /** The world that was last changed in a live view of this folder, by this kernel or an earlier one. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Spares a beginner the cast.
    public static <S extends Simulation> S lastSandbox() {
        return (S) Sandbox.openLatest();
    }

    /** Opens a project file. Declare the variable as its model, {@code Pps soup = open(...)}, to use that model's tools. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Spares a beginner the cast.
    public static <S extends Simulation> S open(String file) {
        return (S) ProjectFile.open(UserPath.of(file));
    }

    /** Opens a project file of a model of your own, whose rule is not in the file. */
    @SuppressWarnings("unchecked") // Its model is checked.
    public static <S extends Simulation> S open(String file, Setup<S> model) {
        Simulation opened = ProjectFile.open(UserPath.of(file), model.model());
        if (!opened.model().name().equals(model.model().name())) {
            throw new BadInputException(file + ": this is a world of "
                    + opened.model().name() + ", not of " + model.model().name() + ".");
        }
        return (S) opened;
    }
}
