package animalcule.pps;

import animalcule.analysis.Cluster;
import animalcule.analysis.Stage;
import java.util.List;

/** A cell or a spore: a cluster of particles that are not green. */
record Structure(Kind kind, Cluster cluster) {
    /** Members are linked when closer than this share of the radius. */
    static final double LINK = 0.6;

    static final int SMALLEST_SPORE = 8;
    static final int SMALLEST_CELL = 23;
    static final List<Stage> STAGES = List.of(new Stage("spore", SMALLEST_SPORE), new Stage("cell", SMALLEST_CELL));

    enum Kind {
        CELL,
        SPORE
    }

    static Structure of(Cluster cluster) {
        return new Structure(cluster.size() >= SMALLEST_CELL ? Kind.CELL : Kind.SPORE, cluster);
    }
}
