package animalcule.primordia;

import java.util.ArrayList;
import java.util.List;

/** The changes that a child can be born with. */
final class Mutations {
    private static final List<Organ> NEW_PARTS = List.of(Organ.values()).subList(0, Organ.values().length - 1);
    private static final int PEACEFUL_PARTS = 5;

    private Mutations() {}

    /** The parent's own array, if nothing changes. */
    static float[] ofBrain(float[] weights, float rate, float size, Dice dice) {
        float[] changed = null;
        for (int i = 0; i < weights.length; i++) {
            if (dice.share() < rate) {
                changed = changed == null ? weights.clone() : changed;
                changed[i] = clamp(
                        changed[i] + dice.between(-size, size), -Genome.STRONGEST_WEIGHT, Genome.STRONGEST_WEIGHT);
            }
        }
        return changed == null ? weights : changed;
    }

    /** A part is nudged, added or removed. If that would break a rule, the body stays as it is. */
    static Genome ofBody(Genome genome, Combat combat, Dice dice) {
        int way = dice.below(3);
        if (way == 1) {
            Part part = newPart(combat, dice);
            boolean full = genome.parts.size() == Genome.MOST_PARTS
                    || (part.isSensor() && genome.sensors().size() == Genome.MOST_SENSORS);
            return full ? genome : genome.plus(part);
        }
        int place = dice.below(genome.parts.size());
        Part part = genome.parts.get(place);
        if (way == 2) {
            return part.organ() == Organ.MEMBRANE ? genome : genome.minus(place);
        }
        List<Part> parts = new ArrayList<>(genome.parts);
        parts.set(place, nudged(part, dice));
        return genome.with(parts, genome.weights);
    }

    private static Part nudged(Part part, Dice dice) {
        Organ organ = part.organ();
        float most = switch (organ) {
            case MEMBRANE -> 0.15f * part.value();
            case CHEMO_SENSOR, VACUOLE -> 20;
            default -> 0.2f;
        };
        return organ.field().isEmpty()
                ? part
                : new Part(
                        organ,
                        clamp(part.value() + dice.between(-most, most), organ.least(), organ.most()),
                        part.chemical());
    }

    private static Part newPart(Combat combat, Dice dice) {
        Organ organ = NEW_PARTS.get(dice.below(combat == Combat.OFF ? PEACEFUL_PARTS : NEW_PARTS.size()));
        return switch (organ) {
            case CHEMO_SENSOR ->
                new Part(
                        organ,
                        dice.between(-90, 90),
                        List.of(Chemical.values()).get(dice.below(combat == Combat.OFF ? 2 : 3)));
            case MOUTH, CAMOUFLAGE -> Part.of(organ, 0);
            default -> Part.of(organ, organ == Organ.VACUOLE ? 20 : 0.3);
        };
    }

    private static float clamp(float value, float least, float most) {
        return Math.max(least, Math.min(most, value));
    }
}
