package animalcule.particlelife;

import static animalcule.core.PortableMath.ROUNDER;
import static java.lang.Float.floatToRawIntBits;

import animalcule.core.Blocks;
import animalcule.core.Lanes;
import animalcule.core.Picks;
import animalcule.core.Torus;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The rule on the Vector API, bit for bit as in {@link LifeScalarKernel}. Each lane holds a particle, and the candidates
 * are broadcast to all lanes in turn, so each sum has one order at any width.
 *
 * <p>No method takes or returns a vector, which would be boxed if it were not inlined. Floats are compared as ints where
 * they can be, since Java's float minimum takes several instructions.
 */
final class LifeVectorKernel implements LifeKernel {
    private static final VectorShape SHAPE =
            VectorShape.forBitSize(Lanes.bits(FloatVector.SPECIES_PREFERRED.vectorBitSize()));
    private static final VectorSpecies<Float> FLOATS = SHAPE.withLanes(float.class);
    private static final VectorSpecies<Integer> INTS = SHAPE.withLanes(int.class);
    private static final int LANES = FLOATS.length();

    @Override
    public int lanes() {
        return LANES;
    }

    /** Lanes beyond the end of the row sum nonsense, which the next row overwrites. */
    @Override
    public void sumRow(Sorted particles, PairLaw law, Batch batch) {
        Blocks blocks = batch.blocks;
        for (int listing = 0; listing < blocks.end(); listing = Blocks.next(listing)) {
            int slot = blocks.slot(listing);
            if (blocks.isUnshifted(listing)) {
                FloatVector.zero(FLOATS).intoArray(batch.sumX, slot - batch.from);
                FloatVector.zero(FLOATS).intoArray(batch.sumY, slot - batch.from);
            }
            if (law.isTabled()) {
                addTabled(particles, law, batch, listing);
                continue;
            }
            spreadSlopes(particles.species, slot, law, batch.slopes);
            for (int run = 0; run < Blocks.RUNS; run++) {
                addUsual(particles, law.radius, batch, listing, blocks.from(listing, run), blocks.to(listing, run));
            }
        }
    }

    private static void spreadSlopes(int[] species, int slot, PairLaw law, float[] slopes) {
        IntVector own = IntVector.fromArray(INTS, species, slot);
        for (int column = 0; column < law.species; column++) {
            IntVector spread = IntVector.zero(INTS);
            for (int row = 0; row < law.species; row++) {
                spread = spread.blend(floatToRawIntBits(law.slopes[row * law.species + column]), own.eq(row));
            }
            spread.reinterpretAsFloats().intoArray(slopes, column * LANES);
        }
    }

    private static void addUsual(Sorted particles, float radius, Batch batch, int listing, int from, int to) {
        float[] xs = particles.x;
        float[] ys = particles.y;
        int[] species = particles.species;
        float[] slopes = batch.slopes;
        int slot = batch.blocks.slot(listing);
        FloatVector x = FloatVector.fromArray(FLOATS, xs, slot).add(batch.blocks.shiftX(listing));
        FloatVector y = FloatVector.fromArray(FLOATS, ys, slot).add(batch.blocks.shiftY(listing));
        FloatVector sumX = FloatVector.fromArray(FLOATS, batch.sumX, slot - batch.from);
        FloatVector sumY = FloatVector.fromArray(FLOATS, batch.sumY, slot - batch.from);
        FloatVector reach = FloatVector.broadcast(FLOATS, radius);
        FloatVector one = FloatVector.broadcast(FLOATS, 1);
        boolean roomy = particles.grid.isRoomy();
        Torus world = particles.unshifted;
        for (int other = from; other < to; other++) {
            FloatVector dx = FloatVector.broadcast(FLOATS, xs[other]).sub(x);
            FloatVector dy = FloatVector.broadcast(FLOATS, ys[other]).sub(y);
            if (!roomy) {
                FloatVector lapsX = dx.mul(world.x().inverse()).add(ROUNDER).sub(ROUNDER);
                FloatVector lapsY = dy.mul(world.y().inverse()).add(ROUNDER).sub(ROUNDER);
                dx = FloatVector.broadcast(FLOATS, xs[other]).sub(x.add(lapsX.mul(world.width())));
                dy = FloatVector.broadcast(FLOATS, ys[other]).sub(y.add(lapsY.mul(world.height())));
            }
            FloatVector nearness =
                    reach.div(dx.mul(dx).add(dy.mul(dy)).add(PairLaw.TINY).sqrt());
            FloatVector rising = one.sub(nearness.mul(ForceCurve.CORE));
            IntVector falling = nearness.sub(one).reinterpretAsInts().max(0);
            FloatVector slope = FloatVector.fromArray(FLOATS, slopes, species[other] * LANES)
                    .blend(PairLaw.CORE_SLOPE, rising.lt(0f));
            FloatVector pull = rising.reinterpretAsInts()
                    .min(falling)
                    .reinterpretAsFloats()
                    .mul(slope);
            sumX = sumX.add(pull.mul(dx));
            sumY = sumY.add(pull.mul(dy));
        }
        sumX.intoArray(batch.sumX, slot - batch.from);
        sumY.intoArray(batch.sumY, slot - batch.from);
    }

    /** The tables are read in a plain loop between two vector loops, since some CPUs have no gather. The grid must be roomy. */
    private static void addTabled(Sorted particles, PairLaw law, Batch batch, int listing) {
        for (int run = 0; run < Blocks.RUNS; run++) {
            int end = batch.blocks.to(listing, run);
            for (int from = batch.blocks.from(listing, run); from < end; from += Batch.LOOKUPS) {
                int to = Math.min(end, from + Batch.LOOKUPS);
                findPlaces(particles, law, batch, listing, from, to);
                Picks.into(law.tables, batch.places, (to - from) * LANES, batch.forces);
                addForces(particles, batch, listing, from, to);
            }
        }
    }

    private static void findPlaces(Sorted particles, PairLaw law, Batch batch, int listing, int from, int to) {
        int slot = batch.blocks.slot(listing);
        FloatVector x = FloatVector.fromArray(FLOATS, particles.x, slot).add(batch.blocks.shiftX(listing));
        FloatVector y = FloatVector.fromArray(FLOATS, particles.y, slot).add(batch.blocks.shiftY(listing));
        FloatVector reach = FloatVector.broadcast(FLOATS, law.radius);
        IntVector rows = IntVector.fromArray(INTS, particles.species, slot)
                .mul(law.species * PairLaw.TABLE)
                .sub(floatToRawIntBits(ROUNDER));
        for (int other = from, at = 0; other < to; other++, at += LANES) {
            FloatVector dx = FloatVector.broadcast(FLOATS, particles.x[other]).sub(x);
            FloatVector dy = FloatVector.broadcast(FLOATS, particles.y[other]).sub(y);
            FloatVector distance = dx.mul(dx).add(dy.mul(dy)).add(PairLaw.TINY).sqrt();
            reach.div(distance).intoArray(batch.nearness, at);
            distance.mul(law.stepsPerUnit)
                    .reinterpretAsInts()
                    .min(floatToRawIntBits(SampledCurve.DISTANCES + 0.25f))
                    .reinterpretAsFloats()
                    .sub(0.5f)
                    .add(ROUNDER)
                    .reinterpretAsInts()
                    .add(rows)
                    .add(particles.species[other] * PairLaw.TABLE)
                    .intoArray(batch.places, at);
        }
    }

    private static void addForces(Sorted particles, Batch batch, int listing, int from, int to) {
        int slot = batch.blocks.slot(listing);
        FloatVector x = FloatVector.fromArray(FLOATS, particles.x, slot).add(batch.blocks.shiftX(listing));
        FloatVector y = FloatVector.fromArray(FLOATS, particles.y, slot).add(batch.blocks.shiftY(listing));
        FloatVector sumX = FloatVector.fromArray(FLOATS, batch.sumX, slot - batch.from);
        FloatVector sumY = FloatVector.fromArray(FLOATS, batch.sumY, slot - batch.from);
        for (int other = from, at = 0; other < to; other++, at += LANES) {
            FloatVector pull = FloatVector.fromArray(FLOATS, batch.forces, at)
                    .mul(FloatVector.fromArray(FLOATS, batch.nearness, at));
            sumX = sumX.add(
                    pull.mul(FloatVector.broadcast(FLOATS, particles.x[other]).sub(x)));
            sumY = sumY.add(
                    pull.mul(FloatVector.broadcast(FLOATS, particles.y[other]).sub(y)));
        }
        sumX.intoArray(batch.sumX, slot - batch.from);
        sumY.intoArray(batch.sumY, slot - batch.from);
    }
}
