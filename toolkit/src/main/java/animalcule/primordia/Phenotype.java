package animalcule.primordia;

import animalcule.core.Numbers;
import java.util.List;
import java.util.Optional;

/** What a body's parts add up to. Energy and material are in the units of sugar and mineral, and rates are for each tick. */
public record Phenotype(
        float radius,
        float flagellum,
        float cilia,
        int mouths,
        int sensors,
        float vacuole,
        float jaw,
        float stinger,
        float shell,
        float spikes,
        boolean camouflage,
        float toxin) {
    public static final float MOUTHFUL = 0.2f;
    public static final float MOVE_COST = 0.01f;

    /** The share of its capacity at which a body divides. */
    public static final float RIPE = 0.8f;

    public static final float MOST_MATERIAL = 20;

    /** The radius that swims one unit a tick at a thrust of 1. */
    private static final float USUAL_RADIUS = 6;

    static Phenotype of(List<Part> parts) {
        return new Phenotype(
                sum(parts, Organ.MEMBRANE),
                sum(parts, Organ.FLAGELLUM),
                sum(parts, Organ.CILIA),
                count(parts, Organ.MOUTH),
                count(parts, Organ.CHEMO_SENSOR),
                sum(parts, Organ.VACUOLE),
                Math.min(1, sum(parts, Organ.JAW)),
                Math.min(1, sum(parts, Organ.STINGER)),
                Math.min(1, sum(parts, Organ.SHELL)),
                Math.min(1, sum(parts, Organ.SPIKES)),
                count(parts, Organ.CAMOUFLAGE) > 0,
                Math.min(1, sum(parts, Organ.TOXIN)));
    }

    /** The radius squared, which is also its biomass and a founder's energy. */
    public float area() {
        return radius * radius;
    }

    public float capacity() {
        return 2 * area() + vacuole;
    }

    public float childMaterial() {
        return 0.1f * area();
    }

    public float thrust() {
        return flagellum * (1 - 0.4f * shell);
    }

    public float topSpeed() {
        return thrust() * (USUAL_RADIUS / radius);
    }

    /** In radians. */
    public float turn() {
        return 0.05f + 0.15f * cilia;
    }

    public float upkeep() {
        return 0.0005f * area()
                + 0.01f * flagellum
                + 0.006f * cilia
                + 0.004f * mouths
                + 0.002f * sensors
                + 0.0002f * vacuole
                + 0.01f * jaw
                + 0.006f * stinger
                + 0.002f * shell
                + 0.004f * spikes
                + (camouflage ? 0.006f : 0)
                + 0.004f * toxin;
    }

    public boolean isArmed() {
        return jaw > 0 || stinger > 0;
    }

    /** Why this body can never divide, if it cannot. */
    public Optional<String> whyBarren() {
        if (childMaterial() > MOST_MATERIAL) {
            return Optional.of("a child needs " + Numbers.rounded(childMaterial(), 3)
                    + " material, and no body holds more than 20");
        }
        if (mouths == 0 && jaw == 0) {
            return Optional.of("with neither mouth nor jaw, it gets no material");
        }
        return !isArmed() && MOUTHFUL * mouths <= upkeep()
                ? Optional.of("its upkeep is more than its mouths can eat")
                : Optional.empty();
    }

    private static float sum(List<Part> parts, Organ organ) {
        return parts.stream()
                .filter(part -> part.organ() == organ)
                .map(Part::value)
                .reduce(0f, Float::sum);
    }

    private static int count(List<Part> parts, Organ organ) {
        return (int) parts.stream().filter(part -> part.organ() == organ).count();
    }
}
