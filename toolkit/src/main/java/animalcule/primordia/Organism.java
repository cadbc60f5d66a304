package animalcule.primordia;

import animalcule.core.Angles;
import animalcule.core.Scene;
import org.jspecify.annotations.Nullable;

/** One living body. */
final class Organism {
    final Ancestor self;
    final Clan clan;
    final Breed breed;

    /** Never written, so a child that has no mutation shares its parent's. */
    final float[] weights;

    float x;
    float y;
    int heading;
    float cos;
    float sin;
    float energy;
    float material;

    // What it did in the last tick.
    float speed;
    float ate;

    /** Who last cost it energy, by attack, spikes or toxin, and the step that ended then. */
    @Nullable
    Clan foe;

    long hurtAt = -1;

    /** Whom it last attacked, by id, and when. */
    int prey;

    long attackedAt = -1;

    Organism(Ancestor self, float[] weights, float x, float y, int heading, float energy) {
        this.self = self;
        this.clan = self.clan;
        this.breed = self.clan.breed;
        this.weights = weights;
        this.x = x;
        this.y = y;
        this.energy = energy;
        face(heading);
    }

    void face(int angle) {
        heading = angle;
        cos = Angles.cos(angle);
        sin = Angles.sin(angle);
    }

    Scene.Point place() {
        return new Scene.Point(x, y);
    }

    /** Its own body and brain, to release again. */
    Genome genome() {
        Genome founder = clan.lineage.founder().genome;
        return new Genome(breed.name(), breed.genome.parts, breed.genome.hidden, weights, founder.rate, founder.size);
    }
}
