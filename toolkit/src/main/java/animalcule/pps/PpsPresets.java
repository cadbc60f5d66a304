package animalcule.pps;

import java.util.List;

/** Twelve worlds. Those with no angles of their own use the article's. */
final class PpsPresets {
    static final List<PpsSetup> ALL = List.of(
            new PpsSetup("primordial-soup", "Cells and spores grow out of scattered particles"),
            closeUp("a-cell-divides", "One well-fed cell grows and splits").density(0.06),
            closeUp("not-enough-food", "One hungry cell dwindles to a spore").density(0.03),
            new PpsSetup("big-bang", "A packed ball bursts, and its debris forms cells").disk(60),
            new PpsSetup("crowded-soup", "Cells arise everywhere at once").density(0.12),
            new PpsSetup("noisy-world", "Cells survive random errors in every turn").noise(30),
            angles("yellow-rings", "Thick-walled rings sweep up the free particles", 40, 5),
            angles("cells-with-a-nucleus", "Soft blobs slowly grow yellow centers", 100, -10),
            angles("merging-droplets", "Drops run together, like oil", 180, -10),
            angles("bubbles", "Small blue rings swell among green clumps", 20, 10),
            angles("a-swarm-of-spores", "Everything condenses into tiny dense dots", 10, 5),
            angles("liquid", "Green masses flow into continents", 20, 20));

    private PpsPresets() {}

    private static PpsSetup closeUp(String name, String description) {
        return new PpsSetup(name, description).world(80, 60).center("cell");
    }

    private static PpsSetup angles(String name, String description, double alpha, double beta) {
        return new PpsSetup(name, description).alpha(alpha).beta(beta);
    }
}
