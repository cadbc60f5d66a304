package animalcule.primordia;

import java.util.List;

/** Designs to start from. The Driftwhip is the original's, with a random brain; the others seek their food from birth. */
final class StockGenomes {
    static final Genome DRIFTWHIP = Genome.of("Driftwhip", 6)
            .flagellum(0.6)
            .cilia(0.5)
            .mouth()
            .sensor(-30, "sugar")
            .sensor(30, "sugar");

    static final List<Genome> ALL = List.of(
            DRIFTWHIP,
            forager("Grazer", 4).seeking(0.6),
            Genome.of("Hunter", 6)
                    .jaw(0.4)
                    .flagellum(0.9)
                    .cilia(0.6)
                    .sensor(-60, "organism")
                    .sensor(60, "organism")
                    .seeking(0.8),
            forager("Armored", 4.5).shell(0.8).spikes(0.4).seeking(0.6),
            forager("Toxic", 4).toxin(0.9).seeking(0.6));

    private StockGenomes() {}

    private static Genome forager(String name, double radius) {
        return Genome.of(name, radius)
                .mouth()
                .flagellum(0.5)
                .cilia(0.5)
                .sensor(-45, "sugar")
                .sensor(45, "sugar");
    }
}
