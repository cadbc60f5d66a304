package animalcule.particlelife;

import java.util.List;

/** Worlds that look alive. */
final class LifePresets {
    static final List<ParticleLifeSetup> ALL = List.of(
            new ParticleLifeSetup("chase-ring", "Each species chases the next and flees the one before"),
            new ParticleLifeSetup("seeded-random", "A matrix drawn from the seed: roll the dice")
                    .species(6)
                    .matrix("random"));

    private LifePresets() {}
}
