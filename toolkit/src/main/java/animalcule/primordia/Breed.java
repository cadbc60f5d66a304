package animalcule.primordia;

import animalcule.core.Angles;
import animalcule.core.Scene;
import com.google.common.collect.Lists;
import com.google.common.primitives.Floats;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A species: one body and one size of brain, in one team. It keeps what the hot loops need of its phenotype. */
final class Breed {
    /** Sensors read this far outside the body. */
    static final float SENSOR_GAP = 2;

    final int id;
    final int team;

    /** An evolved one has no name or weights. */
    final Genome genome;

    final @Nullable Breed parent;
    final long origin;

    /** The id of the organism in which it arose, or 0 if it was designed. */
    final int first;

    final Phenotype body;
    final float capacity;
    final float upkeep;
    final float topSpeed;

    /** In {@link Angles}. */
    final float sharpestTurn;

    final Chemical[] reads;

    /** Where each sensor reads: how far ahead, and how far to the right. */
    final float[] ahead;

    final float[] aside;
    final boolean smells;

    /** The designed one that it descends from, or itself. */
    private final Breed root;

    Breed(int id, int team, Genome genome, @Nullable Breed parent, long origin, int first) {
        this.id = id;
        this.team = team;
        this.genome = genome;
        this.parent = parent;
        this.origin = origin;
        this.first = first;
        root = parent == null ? this : parent.root;
        body = genome.phenotype();
        capacity = body.capacity();
        upkeep = body.upkeep();
        topSpeed = body.topSpeed();
        sharpestTurn = (float) (body.turn() * 0x1p31 / Math.PI);
        List<Part> sensors = genome.sensors();
        reads = sensors.stream().map(Part::chemical).toArray(Chemical[]::new);
        List<Scene.Point> places = sensors.stream()
                .map(sensor ->
                        new Scene.Point(0, 0).toward(Angles.fromDegrees(sensor.value()), body.radius() + SENSOR_GAP))
                .toList();
        ahead = Floats.toArray(Lists.transform(places, Scene.Point::x));
        aside = Floats.toArray(Lists.transform(places, Scene.Point::y));
        smells = List.of(reads).contains(Chemical.ORGANISM);
    }

    /** Short enough for a table. An evolved one is named after its designed ancestor and its own id. */
    String name() {
        return parent == null ? genome.label() : root.genome.label().replaceFirst("~.*", "") + "~" + id;
    }

    /** How its body differs from its parent's, in words. */
    String change() {
        if (parent == null) {
            return "";
        }
        List<Part> before = parent.genome.parts;
        List<Part> after = genome.parts;
        int shared = Math.min(before.size(), after.size());
        int place = IntStream.range(0, shared)
                .filter(i -> !before.get(i).equals(after.get(i)))
                .findFirst()
                .orElse(Math.min(shared, Math.max(before.size(), after.size()) - 1));
        if (before.size() != after.size()) {
            return before.size() < after.size() ? "gains " + after.get(place) : "loses " + before.get(place);
        }
        return before.get(place) + " → " + after.get(place).amount().replace("at ", "");
    }
}
