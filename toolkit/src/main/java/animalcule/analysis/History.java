package animalcule.analysis;

import animalcule.core.Columns;
import animalcule.core.Torus;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** What a tracker has found, as tables and as a phylogeny. */
public final class History {
    public static final String DEATH = "death";
    public static final String MERGER = "merger";

    /** A stretch of one individual's life. */
    public record Span(int id, long from, long to) {}

    private final Registry registry;

    private final long lastStep;

    History(Registry registry, long lastStep) {
        this.registry = registry;

        this.lastStep = lastStep;
    }

    public long lastStep() {
        return lastStep;
    }

    public List<Stage> stages() {
        return registry.stages;
    }

    /** In order of time: what happened to whom, with whom, and its size and place then. */
    public Table events() {
        List<Life.Event> events = registry.lives.stream()
                .flatMap(life -> life.events.stream())
                .sorted(Comparator.comparingLong(Life.Event::step))
                .toList();
        // An ending is described by the last sighting before it.
        List<Trail.Spot> spots = events.stream()
                .map(event -> event.life()
                        .trail
                        .at(event.name().equals(event.life().outcome) ? event.step() - 1 : event.step()))
                .toList();
        return withSpots(
                Table.create(
                        "Events",
                        LongColumn.create(
                                "step",
                                events.stream().mapToLong(Life.Event::step).toArray()),
                        StringColumn.create("event", events.stream().map(Life.Event::name)),
                        IntColumn.create("id", events.stream().mapToInt(event -> event.life().id)),
                        StringColumn.create(
                                "others",
                                events.stream()
                                        .map(event -> event.others().stream()
                                                .map(other -> Integer.toString(other.id))
                                                .collect(Collectors.joining(" "))))),
                spots);
    }

    /** One row for each individual. The lifetime of one that is still alive is what has been seen of it. */
    public Table lifetimes() {
        List<Life> lives = registry.lives;
        return Table.create(
                "Lifetimes",
                IntColumn.create("id", lives.stream().mapToInt(life -> life.id)),
                Columns.of(
                        "parent",
                        true,
                        lives.stream().mapToDouble(life -> life.parent == null ? Double.NaN : life.parent.id)),
                IntColumn.create("family", lives.stream().mapToInt(life -> life.family)),
                IntColumn.create("generation", lives.stream().mapToInt(life -> life.generation)),
                StringColumn.create("origin", lives.stream().map(life -> life.origin)),
                StringColumn.create(
                        "first_stage",
                        lives.stream().map(life -> name(life.phases.get(0).stage()))),
                StringColumn.create("last_stage", lives.stream().map(life -> name(life.stage()))),
                IntColumn.create(
                        "largest_size",
                        lives.stream()
                                .mapToInt(life -> life.spots()
                                        .mapToInt(Trail.Spot::size)
                                        .max()
                                        .orElse(life.trail.at(life.born).size()))),
                LongColumn.create(
                        "born", lives.stream().mapToLong(life -> life.born).toArray()),
                LongColumn.create(
                        "lifetime",
                        lives.stream()
                                .mapToLong(life -> life.end.orElse(lastStep) - life.born)
                                .toArray()),
                StringColumn.create("outcome", lives.stream().map(life -> life.outcome)));
    }

    /** Each individual's stage, size and place, each time it was seen. */
    public Table sizes() {
        LongColumn step = LongColumn.create("step");
        IntColumn id = IntColumn.create("id");
        StringColumn stage = StringColumn.create("stage");
        List<Trail.Spot> spots = new ArrayList<>();
        for (Life life : registry.lives) {
            life.spots().forEach(spot -> {
                step.append(spot.step());
                id.append(life.id);
                stage.append(name(life.stageAt(spot.step())));
                spots.add(spot);
            });
        }
        return withSpots(Table.create("Sizes", step, id, stage), spots);
    }

    public Phylogeny phylogeny() {
        return new Phylogeny(registry.lives.stream()
                .map(life -> new Phylogeny.Taxon(
                        life.id,
                        life.parent == null ? OptionalInt.empty() : OptionalInt.of(life.parent.id),
                        life.born,
                        life.end,
                        life.outcome))
                .toList());
    }

    /** The stretches of life that were spent in a stage. */
    public List<Span> spans(Stage stage) {
        List<Span> spans = new ArrayList<>();
        for (Life life : registry.lives) {
            for (int i = 0; i < life.phases.size(); i++) {
                if (registry.stages.get(life.phases.get(i).stage()).equals(stage)) {
                    spans.add(new Span(
                            life.id,
                            life.phases.get(i).from(),
                            i + 1 < life.phases.size() ? life.phases.get(i + 1).from() : life.end.orElse(lastStep)));
                }
            }
        }
        return spans;
    }

    /** The individual that each particle belongs to at a tracked step, or 0 for none. */
    public int[] owners(long step, Sighting sighting) {
        record Part(int owner, Trail.Spot spot) {}
        Int2ObjectMap<Part> byAnchor = new Int2ObjectOpenHashMap<>();
        registry.lives.stream()
                .filter(life -> life.isAliveAt(step))
                .forEach(life -> life.trail
                        .at(step)
                        .parts()
                        .forEach(spot -> byAnchor.put(spot.anchor(), new Part(life.id, spot))));
        Torus torus = sighting.torus();
        int[] owners = new int[sighting.ids().length];
        for (Cluster cluster : sighting.clusters()) {
            List<Part> residents = Arrays.stream(cluster.members())
                    .mapToObj(member -> byAnchor.get(sighting.ids()[member]))
                    .filter(Objects::nonNull)
                    .toList();
            for (int place = 0; place < cluster.size() && !residents.isEmpty(); place++) {
                float x = torus.x().wrap(cluster.x() + cluster.dx()[place]);
                float y = torus.y().wrap(cluster.y() + cluster.dy()[place]);
                owners[cluster.members()[place]] = Collections.min(
                                residents,
                                Comparator.comparingDouble(part -> torus.distance(part.spot.x(), part.spot.y(), x, y)))
                        .owner;
            }
        }
        return owners;
    }

    private String name(int stage) {
        return registry.stages.get(stage).name();
    }

    private static Table withSpots(Table table, List<Trail.Spot> spots) {
        return table.addColumns(
                IntColumn.create("size", spots.stream().mapToInt(Trail.Spot::size)),
                DoubleColumn.create("x", spots.stream().mapToDouble(Trail.Spot::x)),
                DoubleColumn.create("y", spots.stream().mapToDouble(Trail.Spot::y)));
    }
}
