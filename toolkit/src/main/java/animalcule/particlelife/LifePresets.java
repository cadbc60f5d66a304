package animalcule.particlelife;

import java.util.List;

/** Worlds that look alive. The matrices of numbers were picked by eye from random ones that keep moving. */
final class LifePresets {
    static final List<ParticleLifeSetup> ALL = List.of(
            new ParticleLifeSetup("chase-ring", "Each species chases the next and flees the one before"),
            new ParticleLifeSetup("seeded-random", "A matrix drawn from the seed: roll the dice")
                    .species(6)
                    .matrix("random"),
            found(
                    "cells",
                    "Nuclei in membranes, which drift and fuse",
                    5,
                    "0.3 0.6 -0.7 0.6 -0.6; 0 -1 0.4 0.5 -0.2; -0.2 -0.2 0.8 0.3 -0.9; 0.4 -0.6 -0.9 -0.8 -0.7; -1 0.8 -0.8 -0.8 -0.2"),
            new ParticleLifeSetup("worms", "Striped worms that crawl, and join head to tail")
                    .matrix(Matrices.ring(6, 1, 1, 0.9, -1)),
            found(
                    "orbiters",
                    "Amber arcs that circle a core",
                    4,
                    "0.6 -0.4 0.3 0.8; 0.9 -0.2 -0.9 0.6; -0.4 0.2 0.6 0.4; 0.9 0.9 0.9 0"),
            new ParticleLifeSetup("pinwheels", "Snakes of five segments that bite their tails, and spin")
                    .species(5)
                    .matrix("snakes"),
            found(
                    "gliders",
                    "Two-colored bodies that sail along inside their own ripples",
                    4,
                    "-0.6 0.4 -0.6 -0.6; 0.7 0.2 0.7 0.7; 0.8 -0.8 -0.1 -0.5; 0.1 0.2 -0.2 1"),
            found(
                    "jellyfish",
                    "Layered bells that swell, burst and form again",
                    5,
                    "0.5 -0.2 -0.7 0.4 0.9; 0.9 0.2 -0.2 -0.1 -0.8; -0.3 0.5 -0.1 0.7 -0.8; 0.8 0.6 -0.5 -0.4 -0.5; 0 0.2 0 -0.1 -0.5"),
            found(
                    "trilobites",
                    "Ribbed bodies among streams of plankton",
                    5,
                    "-1 0 0.6 0.2 0.9; 0.8 -0.8 -0.5 0.8 0.2; -0.9 -0.5 0.2 -0.3 1; 0.3 0.6 -0.1 -0.1 1; -0.2 -0.4 0.5 -0.3 -0.6"));

    private LifePresets() {}

    private static ParticleLifeSetup found(String name, String description, int species, String matrix) {
        return new ParticleLifeSetup(name, description).species(species).matrix(matrix);
    }
}
