package animalcule.notebook.live;

import animalcule.core.BadInputException;
import animalcule.core.Disk;
import animalcule.core.Focus;
import animalcule.core.HandTool;
import animalcule.core.Look;
import animalcule.core.Matrix;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Origin;
import animalcule.core.Settings;
import animalcule.core.Simulation;
import animalcule.core.Snapshot;
import animalcule.files.MatrixFile;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The state of a view's controls, and what each does. Whoever uses it holds the simulation's monitor. */
final class Controls {
    static final double DEFAULT_SPEED = 120;

    /** In steps a second. The page adds "maximum". */
    static final List<Integer> SPEEDS = List.of(30, 120, 600, 3000);

    private static final int WIDEST_WINDOW = 2000;

    final Simulation simulation;
    Look look;
    double speed = DEFAULT_SPEED;
    boolean playing;
    String message = "";

    /** Counts the new starts, at which the page clears its chart and its trails. */
    int runs;

    private final List<HandTool> tools;

    /** The world that the view or a file was opened on, if that had not yet moved. It may have come from a table or been drawn. */
    private Optional<Snapshot> opening;

    private UnaryOperator<Look> window = UnaryOperator.identity();
    private Optional<Focus> focus = Optional.empty();

    Controls(Simulation simulation) {
        this.simulation = simulation;
        look = Look.of(simulation.model());
        tools = simulation.model().tools();
        opening = simulation.steps() == 0 ? Optional.of(simulation.snapshot()) : Optional.empty();
    }

    void apply(JsonNode input) {
        String name = input.path("name").asText();
        String value = input.path("value").asText();
        message = "";
        switch (input.path("kind").asText()) {
            case "play" -> playing = input.path("value").asBoolean();
            case "step" -> {
                playing = false;
                simulation.step();
            }
            case "speed" -> speed(value.equals("maximum") ? Live.MAXIMUM : Numbers.parse(value));
            case "restart" -> restart(simulation.settings(), simulation.seed());
            case "seed" -> restart(simulation.settings(), Numbers.whole("The seed", value));
            case "preset" ->
                become(simulation
                        .model()
                        .preset(value)
                        .seed(simulation.seed())
                        .start()
                        .snapshot());
            case "reset" -> reset();
            case "parameter" -> change(simulation.origin().with(name, value));
            case "matrix" -> change(simulation.origin().withMatching(MatrixFile.parse(value)));
            case "appearance" -> look = look.set(name, value);
            case "tool" ->
                Names.find("tool", name, tools, HandTool::name)
                        .action()
                        .use(simulation, place(input), input.path("choice").asInt());
            case "follow" -> follow(place(input));
            case "release" -> focus = Optional.empty();
            default ->
                throw new BadInputException(
                        "Unknown input " + Names.quote(input.path("kind").asText()) + ".");
        }
    }

    void speed(double stepsPerSecond) {
        if (!(stepsPerSecond > 0)) {
            throw new BadInputException(
                    "The speed must be above 0 steps a second, not " + Numbers.exact(stepsPerSecond) + ".");
        }
        speed = stepsPerSecond;
    }

    void open(Snapshot project) {
        become(project);
        opening = Optional.of(project).filter(opened -> opened.origin().step() == 0);
        playing = false;
        message = "";
    }

    private void become(Snapshot snapshot) {
        simulation.become(snapshot);
        focus = Optional.empty();
        runs++;
    }

    Optional<Focus.Sight> sight() {
        return focus.flatMap(Focus::find);
    }

    /** What the page's controls should show. The seed is text, since JavaScript would round it. */
    Map<String, Object> state() {
        Map<String, Object> state = new HashMap<>(Map.of(
                "playing",
                playing,
                "speed",
                Double.isInfinite(speed) ? "maximum" : Numbers.exact(speed),
                "preset",
                simulation.presetName(),
                "seed",
                Long.toString(simulation.seed()),
                "parameters",
                simulation.settings().toMap(),
                "appearance",
                look.settings().toMap(),
                "following",
                focus.isPresent(),
                "message",
                message,
                "runs",
                runs,
                "code",
                Recipe.of(simulation, look, speed)));
        state.put("kinds", simulation.kinds());
        if (simulation.model().species().isPresent()) {
            Matrix matrix = simulation.origin().matrix();
            state.put(
                    "matrix",
                    Map.of(
                            "rows",
                            Arrays.stream(matrix.rows()).map(Doubles::asList).toList(),
                            "text",
                            MatrixFile.text(matrix)));
        }
        return state;
    }

    /** Notes what the page shows, so that a scene need only have the detail that can be seen there. */
    void aim(JsonNode camera) {
        window = usual -> usual.size(side(camera.path("width")), side(camera.path("height")))
                .center(camera.path("x").asDouble(), camera.path("y").asDouble())
                .set(
                        Look.ZOOM.name(),
                        Math.max(
                                0, Math.min(Look.MOST_ZOOM, camera.path("scale").asDouble())));
    }

    Look lookAsSeen() {
        return window.apply(look);
    }

    private static int side(JsonNode pixels) {
        return Math.max(1, Math.min(WIDEST_WINDOW, pixels.asInt()));
    }

    private void change(Origin changed) {
        if (startsAlike(simulation.origin(), changed)) {
            simulation.change(changed);
        } else {
            Settings settings = changed.settings();
            restart(
                    simulation
                            .model()
                            .species()
                            .map(species -> species.fitted(settings))
                            .orElse(settings),
                    simulation.seed());
        }
    }

    private void restart(Settings settings, long seed) {
        Origin origin = new Origin(simulation.model(), simulation.presetName(), settings, seed, 0);
        if (opening.isPresent() && startsAlike(opening.get().origin(), origin)) {
            become(new Snapshot(
                    origin, simulation.underPresentRule(opening.get().state())));
            return;
        }
        become(simulation.setup().like(origin).start().snapshot());
    }

    private static boolean startsAlike(Origin one, Origin other) {
        return one.seed() == other.seed()
                && one.preset().equals(other.preset())
                && one.settings().parameters().stream()
                        .allMatch(parameter -> parameter.live()
                                || one.settings()
                                        .get(parameter)
                                        .equals(other.settings().get(parameter)));
    }

    private void reset() {
        become(simulation.presetOrFirst().start().snapshot());
        look = Look.of(simulation.model());
        speed = DEFAULT_SPEED;
    }

    private void follow(Disk at) {
        focus = simulation.focus(at.x(), at.y());
    }

    private static Disk place(JsonNode input) {
        return new Disk(
                input.path("x").asDouble(Double.NaN),
                input.path("y").asDouble(Double.NaN),
                input.path("radius").asDouble());
    }
}
