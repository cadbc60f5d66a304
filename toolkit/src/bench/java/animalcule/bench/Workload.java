package animalcule.bench;

import animalcule.core.Setup;
import animalcule.particlelife.ForceCurve;
import animalcule.particlelife.ParticleLife;
import animalcule.particlelife.ParticleLifeSetup;
import animalcule.physarum.Physarum;
import animalcule.physarum.PhysarumSetup;
import animalcule.physarum.Tubes;
import animalcule.pps.Pps;
import animalcule.pps.PpsSetup;
import animalcule.primordia.Primordia;
import animalcule.primordia.PrimordiaSetup;

/** The timed runs. */
public enum Workload {
    PPS_5K(soup(250), 2000, 4000, "Pps.java", 0.65),
    PPS_50K(soup(790.6), 2000, 400, "Pps.java", 0.65),
    PPS_1M(soup(3535.5), 200, 50, "Pps.java", 0.55),
    PPS_5K_RANDOM(soup(250).order("random"), 2000, 4000, "Pps.java", 3.5),
    LIFE_10K(life(10_000, 28), 200, 200, "ParticleLife.java", 0.5),
    LIFE_100K(life(100_000, 89), 200, 200, "ParticleLife.java", 0.65),
    LIFE_1M(life(1_000_000, 280), 200, 20, "", Double.NaN),
    LIFE_OWN_CURVE(life(10_000, 28).curve(ForceCurve.USUAL), 200, 200, "", Double.NaN),

    LIFE_CLUMP(lifeClump(), 20, 20, "", Double.NaN),
    PHYSARUM_1M(mold(1024, 1 << 20), 120, 120, "Physarum.java", 0.75),
    PHYSARUM_4M(mold(2048, 4_000_000), 120, 120, "", Double.NaN),
    PHYSARUM_20M(mold(8192, 20_000_000), 20, 40, "", Double.NaN),
    PHYSARUM_JONES(Physarum.preset("branching"), 4000, 20_000, "", Double.NaN),
    PHYSARUM_EXCLUDING(Physarum.preset("branching").world(2600, 2600), 120, 120, "", Double.NaN),
    PHYSARUM_SPECIES(Physarum.preset("silk"), 200, 400, "", Double.NaN),
    PRIMORDIA_5K(pool(256, 16, 5000), 60, 600, "Pps.java", 10),
    PRIMORDIA_50K(pool(512, 160, 50_000), 60, 200, "", Double.NaN),
    /** For each node, while all tubes are open. */
    TUBES(Tubes.preset("tokyo").timestep(0.001), 500, 1000, "", Double.NaN);

    @SuppressWarnings("ImmutableEnumChecker") // A set-up is immutable.
    final Setup<?> setup;

    final int warmup;
    final int steps;

    /** The name of the program to time it against, if there is one. */
    final String yardstick;

    /** What one thread should take, as a multiple of the yardstick's time. */
    final double aim;

    Workload(Setup<?> setup, int warmup, int steps, String yardstick, double aim) {
        this.setup = setup;
        this.warmup = warmup;
        this.steps = steps;
        this.yardstick = yardstick;
        this.aim = aim;
    }

    static PpsSetup soup(double side) {
        return Pps.preset("primordial-soup").world(side, side);
    }

    /** About 40 neighbors each, at the start. */
    static ParticleLifeSetup life(int count, double side) {
        return ParticleLife.preset("seeded-random")
                .world(side, side)
                .count(count)
                .radius(1)
                .friction(0.177)
                .force(1);
    }

    /** All 10,000 are within the radius of each other. */
    static ParticleLifeSetup lifeClump() {
        ParticleLifeSetup small = life(10_000, 28);
        return small.radius(40)
                .world(1000, 1000)
                .force(0.01)
                .particles(small.start().particles());
    }

    static PhysarumSetup mold(int side, int count) {
        return Physarum.preset("branching").world(side, side).count(count).exclusion(false);
    }

    static PrimordiaSetup pool(int grid, int vents, int count) {
        return Primordia.preset("calm")
                .set("grid", grid)
                .set("sugar_vents", vents)
                .set("mineral_vents", vents / 2)
                .founders(count)
                .set("max_population", count);
    }
}
