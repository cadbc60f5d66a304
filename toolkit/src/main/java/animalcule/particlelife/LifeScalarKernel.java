package animalcule.particlelife;

import animalcule.core.Blocks;

/** The rule, one particle at a time. */
final class LifeScalarKernel implements LifeKernel {
    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public void sumRow(Sorted particles, PairLaw law, Batch batch) {
        Blocks blocks = batch.blocks;
        boolean roomy = particles.grid.isRoomy();
        for (int listing = 0; listing < blocks.end(); listing = Blocks.next(listing)) {
            int slot = blocks.slot(listing);
            int row = particles.species[slot] * law.species;
            float x = particles.x[slot] + blocks.shiftX(listing);
            float y = particles.y[slot] + blocks.shiftY(listing);
            float sumX = blocks.isUnshifted(listing) ? 0 : batch.sumX[slot - batch.from];
            float sumY = blocks.isUnshifted(listing) ? 0 : batch.sumY[slot - batch.from];
            for (int run = 0; run < Blocks.RUNS; run++) {
                for (int other = blocks.from(listing, run), end = blocks.to(listing, run); other < end; other++) {
                    float dx = roomy
                            ? particles.x[other] - x
                            : particles.unshifted.x().offset(x, particles.x[other]);
                    float dy = roomy
                            ? particles.y[other] - y
                            : particles.unshifted.y().offset(y, particles.y[other]);
                    float pull = law.pull(row + particles.species[other], dx, dy);
                    sumX += pull * dx;
                    sumY += pull * dy;
                }
            }
            batch.sumX[slot - batch.from] = sumX;
            batch.sumY[slot - batch.from] = sumY;
        }
    }
}
