package animalcule.primordia;

import animalcule.core.Angles;
import animalcule.core.AtomicFile;
import animalcule.core.BadInputException;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.SavedFile;
import animalcule.core.UserPath;
import animalcule.files.Json;
import animalcule.render.Figure;
import animalcule.render.Panel;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Joiner;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * An organism's design: its parts, its brain, and how that mutates. It is always valid, each method gives a changed
 * copy, and it shows itself as a drawing.
 *
 * <pre>{@code Genome.of("Nibbler", 4).mouth().flagellum(0.5).sensor(-40, "sugar").sensor(40, "sugar").seeking(0.8)}</pre>
 */
public final class Genome implements Figure {
    public static final String SCHEMA = "lifeapi.genome/1";
    public static final int MOST_PARTS = 16;
    public static final int MOST_SENSORS = 8;
    public static final int MOST_HIDDEN = 16;
    public static final float STRONGEST_WEIGHT = 4;

    static final int LONGEST_NAME = 1000;

    final String name;
    final List<Part> parts;
    final int hidden;

    /** Empty for a random brain in each founder. Never written. */
    final float[] weights;

    final float rate;
    final float size;

    /** Throws for the first fault, in the order of the format's rules. */
    Genome(String name, List<Part> parts, long hidden, float[] weights, float rate, float size) {
        requireBody(parts);
        if (hidden < 1 || hidden > MOST_HIDDEN) {
            throw new BadInputException("brain.hidden must be from 1 to " + MOST_HIDDEN + ", not " + hidden + ".");
        }
        require("mutation.rate", rate, 0, 1);
        require("mutation.size", size, 0, 1);
        this.name = name;
        this.parts = List.copyOf(parts);
        this.hidden = (int) hidden;
        this.weights = weights;
        this.rate = rate;
        this.size = size;
        if (weights.length != 0 && weights.length != weightCount()) {
            throw new BadInputException("brain.weights must have " + weightCount() + " values or none, not "
                    + weights.length + ": " + hidden + " rows of " + inputs() + ", then 2 of " + (hidden + 1) + ".");
        }
        for (int i = 0; i < weights.length; i++) {
            if (!(Math.abs(weights[i]) <= STRONGEST_WEIGHT)) {
                require("brain.weights[" + i + "]", weights[i], -STRONGEST_WEIGHT, STRONGEST_WEIGHT);
            }
        }
        if (name.length() > LONGEST_NAME) {
            throw new BadInputException("name may have up to " + Numbers.grouped(LONGEST_NAME) + " characters, not "
                    + Numbers.grouped(name.length()) + ".");
        }
    }

    /** A bare membrane of that radius, with a random brain of 6 hidden neurons that mutates as the Driftwhip's does. */
    public static Genome of(String name, double radius) {
        return new Genome(name, List.of(Part.of(Organ.MEMBRANE, radius)), 6, new float[0], 0.05f, 0.3f);
    }

    /** "driftwhip", "grazer", "hunter", "armored" or "toxic". */
    public static Genome stock(String name) {
        return Names.find("stock genome", name, stock(), Genome::name);
    }

    public static List<Genome> stock() {
        return StockGenomes.ALL;
    }

    public static Genome read(String file) {
        return GenomeJson.read(UserPath.of(file), Combat.COLONY);
    }

    /** From the text of a genome file. */
    public static Genome parse(String json) {
        return parse(Json.tree(json, "genome"), Combat.COLONY);
    }

    /** For a pool with that kind of combat. */
    public static Genome parse(JsonNode json, Combat combat) {
        return GenomeJson.parse(json, combat);
    }

    public Genome flagellum(double power) {
        return plus(Part.of(Organ.FLAGELLUM, power));
    }

    public Genome cilia(double power) {
        return plus(Part.of(Organ.CILIA, power));
    }

    public Genome mouth() {
        return plus(Part.of(Organ.MOUTH, 0));
    }

    /** Of "sugar", "mineral" or "organism", at an angle to the right of the heading. A given brain ignores it at first. */
    public Genome sensor(double degrees, String chemical) {
        return plus(new Part(
                Organ.CHEMO_SENSOR,
                (float) degrees,
                Names.find("chemical", chemical, List.of(Chemical.values()), Parameter::text)));
    }

    public Genome vacuole(double capacity) {
        return plus(Part.of(Organ.VACUOLE, capacity));
    }

    public Genome jaw(double power) {
        return plus(Part.of(Organ.JAW, power));
    }

    public Genome stinger(double power) {
        return plus(Part.of(Organ.STINGER, power));
    }

    public Genome shell(double thickness) {
        return plus(Part.of(Organ.SHELL, thickness));
    }

    public Genome spikes(double power) {
        return plus(Part.of(Organ.SPIKES, power));
    }

    public Genome camouflage() {
        return plus(Part.of(Organ.CAMOUFLAGE, 0));
    }

    public Genome toxin(double power) {
        return plus(Part.of(Organ.TOXIN, power));
    }

    /** Without any part of that kind, such as "jaw". */
    public Genome without(String part) {
        Organ organ = Names.find(
                "part", part, parts.stream().map(Part::organ).distinct().toList(), Organ::key);
        Genome bare = this;
        for (int place = parts.size() - 1; place >= 0; place--) {
            bare = parts.get(place).organ() == organ ? bare.minus(place) : bare;
        }
        return bare;
    }

    public Genome radius(double radius) {
        return with(
                parts.stream()
                        .map(part -> part.organ() == Organ.MEMBRANE ? Part.of(Organ.MEMBRANE, radius) : part)
                        .toList(),
                weights);
    }

    public Genome named(String changed) {
        return new Genome(changed, parts, hidden, weights, rate, size);
    }

    /** A brain with that many hidden neurons, and these weights; with none, each founder gets random ones. */
    public Genome brain(int neurons, double... given) {
        return new Genome(name, parts, neurons, Floats.toArray(Doubles.asList(given)), rate, size);
    }

    /**
     * A brain of one neuron, which swims at that share of its top speed and turns toward the side where its present
     * sensors read more.
     */
    public Genome seeking(double effort) {
        require("The effort", (float) effort, 0, 1);
        DoubleStream gains = sensors().stream()
                .mapToDouble(sensor -> STRONGEST_WEIGHT * Math.signum(Angles.sin(Angles.fromDegrees(sensor.value()))));
        double thrustBias = Math.min(STRONGEST_WEIGHT, StrictMath.log((1 + effort) / (1 - effort)) / 2);
        return brain(
                1,
                DoubleStream.concat(gains, DoubleStream.of(0, 0, 0, thrustBias, STRONGEST_WEIGHT, 0))
                        .toArray());
    }

    /** At a birth, each weight changes with the chance {@code rate}, by up to {@code size}. */
    public Genome mutation(double chance, double most) {
        return new Genome(name, parts, hidden, weights, (float) chance, (float) most);
    }

    public String name() {
        return name;
    }

    public Phenotype phenotype() {
        return Phenotype.of(parts);
    }

    /** The brain's inputs: each sensor, the share of its capacity that is filled, and 1. */
    public int inputs() {
        return sensors().size() + 2;
    }

    public int weightCount() {
        return inputs() * hidden + 2 * (hidden + 1);
    }

    /** Empty if each founder gets random ones. */
    public float[] weights() {
        return weights.clone();
    }

    /** What each part adds to the upkeep. */
    public Table costs() {
        double[] upkeeps = IntStream.rangeClosed(0, parts.size())
                .mapToDouble(count -> Phenotype.of(parts.subList(0, count)).upkeep())
                .toArray();
        return Table.create(
                label() + ": upkeep " + Numbers.rounded(phenotype().upkeep(), 3) + " a tick",
                StringColumn.create("part", parts.stream().map(Part::toString)),
                DoubleColumn.create(
                        "upkeep", IntStream.range(0, parts.size()).mapToDouble(i -> upkeeps[i + 1] - upkeeps[i])),
                StringColumn.create(
                        "what it does", parts.stream().map(part -> part.organ().help())));
    }

    public String json() {
        return GenomeJson.write(this).toString();
    }

    /** Saves it as a genome file, or its drawing as PNG, by the file's ending. */
    @Override
    @CanIgnoreReturnValue
    public SavedFile save(String file) {
        Path path = UserPath.of(file);
        return AtomicFile.format(path, "json", "png").equals("png")
                ? Figure.super.save(file)
                : AtomicFile.write(
                        path,
                        out -> Json.MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, GenomeJson.write(this)));
    }

    @Override
    public Panel panel(int widest) {
        return Portrait.of(this).panel(widest);
    }

    /** The name, short and on one line. */
    String label() {
        return Names.brief(name);
    }

    List<Part> sensors() {
        return parts.stream().filter(Part::isSensor).toList();
    }

    Genome with(List<Part> changed, float[] brain) {
        return new Genome(name, changed, hidden, brain, rate, size);
    }

    Genome plus(Part part) {
        List<Part> more = Stream.concat(parts.stream(), Stream.of(part)).toList();
        return with(more, part.isSensor() ? rewired(inputs() - 2, 1) : weights);
    }

    Genome minus(int place) {
        List<Part> fewer = new ArrayList<>(parts);
        return with(
                fewer,
                fewer.remove(place).isSensor()
                        ? rewired(
                                (int) parts.subList(0, place).stream()
                                        .filter(Part::isSensor)
                                        .count(),
                                -1)
                        : weights);
    }

    /** The weights with one input more, which has none, or one less. */
    private float[] rewired(int input, int change) {
        List<Float> rewired = new ArrayList<>(Floats.asList(weights));
        for (int row = hidden - 1; row >= 0 && weights.length > 0; row--) {
            if (change > 0) {
                rewired.add(row * inputs() + input, 0f);
            } else {
                rewired.remove(row * inputs() + input);
            }
        }
        return Floats.toArray(rewired);
    }

    static void requireAllowed(List<Part> parts, Combat combat) {
        for (int i = 0; i < parts.size() && combat == Combat.OFF; i++) {
            if (parts.get(i).organ().isForCombat()) {
                throw new BadInputException("body[" + i + "] is a "
                        + parts.get(i).organ().key() + " part, and combat is off in this pool.");
            }
        }
    }

    private static void requireBody(List<Part> parts) {
        if (parts.isEmpty() || parts.size() > MOST_PARTS) {
            throw new BadInputException("body must have from 1 to " + MOST_PARTS + " parts, not " + parts.size() + ".");
        }
        int membranes = 0;
        int sensors = 0;
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            require(
                    "body[" + i + "]." + part.organ().field(),
                    part.value(),
                    part.organ().least(),
                    part.organ().most());
            membranes += part.organ() == Organ.MEMBRANE ? 1 : 0;
            sensors += part.isSensor() ? 1 : 0;
            if (membranes > 1 || sensors > MOST_SENSORS) {
                throw new BadInputException(
                        "body[" + i + "] is one " + part.organ().key() + " too many: a body has "
                                + (membranes > 1 ? "exactly 1." : "at most " + MOST_SENSORS + "."));
            }
        }
        if (membranes == 0) {
            throw new BadInputException("body must have exactly 1 membrane, and has none.");
        }
    }

    private static void require(String path, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw new BadInputException(path + " must be from " + Numbers.exact(least) + " to " + Numbers.exact(most)
                    + ", not " + Numbers.exact(value) + ".");
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Genome genome
                && Arrays.equals(weights, genome.weights)
                && name.equals(genome.name)
                && parts.equals(genome.parts)
                && hidden == genome.hidden
                && rate == genome.rate
                && size == genome.size;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, parts, Arrays.hashCode(weights));
    }

    @Override
    public String toString() {
        return label() + ": " + Joiner.on(", ").join(parts);
    }
}
