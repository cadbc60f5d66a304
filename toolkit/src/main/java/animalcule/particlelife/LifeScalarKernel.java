package animalcule.particlelife;

import animalcule.core.Blocks;
import animalcule.core.Candidates;

/** The rule, one particle at a time. */
final class LifeScalarKernel implements LifeKernel {
    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public void sumRow(Sorted particles, PairLaw law, Batch batch) {
        Blocks blocks = batch.blocks;
        for (int listing = 0; listing < blocks.end(); listing = Blocks.next(listing)) {
            int slot = blocks.slot(listing);
            int row = particles.species[slot] * law.species;
            float x = particles.x[slot] + blocks.shiftX(listing);
            float y = particles.y[slot] + blocks.shiftY(listing);
            float sumX = blocks.isUnshifted(listing) ? 0 : batch.sumX[slot - batch.from];
            float sumY = blocks.isUnshifted(listing) ? 0 : batch.sumY[slot - batch.from];
            for (int run = 0; run < Blocks.RUNS; run++) {
                for (int other = blocks.from(listing, run), end = blocks.to(listing, run); other < end; other++) {
                    float dx = particles.x[other] - x;
                    float dy = particles.y[other] - y;
                    float pull = law.pull(row + particles.species[other], dx, dy);
                    sumX += pull * dx;
                    sumY += pull * dy;
                }
            }
            batch.sumX[slot - batch.from] = sumX;
            batch.sumY[slot - batch.from] = sumY;
        }
    }

    /** For a world so small that two images of a particle can be in reach: only the nearest counts. */
    static void sumNearestImages(Sorted particles, PairLaw law, Batch batch) {
        Candidates near = batch.candidates;
        for (int slot = batch.from; slot < batch.to; slot++) {
            near.find(particles.grid, particles.x[slot], particles.y[slot]);
            float sumX = 0;
            float sumY = 0;
            for (int run = 0; run < near.runs(); run++) {
                for (int other = near.from(run), end = near.to(run); other < end; other++) {
                    float dx = particles.torus.x().offset(particles.x[slot], particles.x[other]);
                    float dy = particles.torus.y().offset(particles.y[slot], particles.y[other]);
                    float pull = law.pull(particles.species[slot] * law.species + particles.species[other], dx, dy);
                    sumX += pull * dx;
                    sumY += pull * dy;
                }
            }
            batch.sumX[slot - batch.from] = sumX;
            batch.sumY[slot - batch.from] = sumY;
        }
    }
}
