package animalcule.primordia;

import animalcule.core.Angles;
import animalcule.core.RefusedStepException;
import animalcule.core.Settings;
import animalcule.core.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One tick of a pool. All organisms sense and move before any eats, which lets threads share them. */
final class PrimordiaEngine {
    private static final int LEAST_ORGANISMS_EACH = 8000;
    private static final int LEAST_SHARED_GRID = 256;
    private static final int TICKS_BETWEEN_THINNINGS = 2000;

    /** Bodies closer than the root of this have no direction to part in. */
    private static final float CLOSEST_SQUARED = 1e-12f;

    private final Pool pool;
    private final Rules rules;
    private final int threads;
    private final Scent scent;
    private final List<Minds> minds = new ArrayList<>();
    private final Contacts contacts;
    private final Fights fights;

    PrimordiaEngine(Pool pool, Settings settings, int threads) {
        this.pool = pool;
        this.threads = threads;
        rules = Rules.of(settings);
        scent = new Scent(pool, rules.combat());
        contacts = new Contacts(pool);
        fights = new Fights(pool, contacts, rules.combat());
    }

    void step(long tick) {
        if (pool.nextId > Integer.MAX_VALUE - 2 * PrimordiaParameters.MOST_ORGANISMS) {
            throw new RefusedStepException("This pool has had two billion organisms, and has no ids for more.");
        }
        long step = tick + 1;
        int parts = Math.max(1, Math.min(threads, pool.organisms.size() / LEAST_ORGANISMS_EACH));
        feedAndDiffuse(tick, parts > 1 && pool.grid >= LEAST_SHARED_GRID);
        scent.renew();
        swim(parts);
        eat();
        collide(parts);
        fights.run(step);
        pool.organisms.removeIf(organism -> organism.energy <= 0 && bury(organism, step));
        divide(step);
        if (step % TICKS_BETWEEN_THINNINGS == 0) {
            Ancestry.thin(pool.organisms, Ancestry.MOST_LINKS);
        }
    }

    private void feedAndDiffuse(long tick, boolean shared) {
        for (int i = 0; i < pool.vents.size(); i++) {
            boolean sweet = i < rules.sugarVents();
            pool.vents
                    .get(i)
                    .run(
                            pool,
                            sweet ? pool.sugar : pool.mineral,
                            sweet ? rules.sugarRate() : rules.mineralRate(),
                            rules,
                            tick);
        }
        if (shared) {
            Workers.run(2, this::diffuse);
        } else {
            diffuse(0);
            diffuse(1);
        }
    }

    private void diffuse(int field) {
        (field == 0 ? pool.sugar : pool.mineral)
                .diffuse(field == 0 ? rules.rain() : 0, rules.diffusion(), rules.keep());
    }

    private void swim(int parts) {
        while (minds.size() < parts) {
            minds.add(new Minds(pool, scent));
        }
        Workers.run(parts, part -> {
            int end = Workers.boundary(part + 1, parts, pool.organisms.size());
            for (int from = Workers.boundary(part, parts, pool.organisms.size()); from < end; from += Minds.BATCH) {
                minds.get(part).think(pool.organisms, from, Math.min(end, from + Minds.BATCH));
                minds.get(part).swim(pool.organisms, from, Math.min(end, from + Minds.BATCH));
            }
        });
    }

    /** The elder eat first. */
    private void eat() {
        for (Organism organism : pool.organisms) {
            Breed breed = organism.breed;
            float mouthful = Phenotype.MOUTHFUL * breed.body.mouths();
            organism.ate = pool.sugar.take(
                    organism.x, organism.y, Math.max(0, Math.min(mouthful, breed.capacity - organism.energy)));
            organism.material += pool.mineral.take(
                    organism.x,
                    organism.y,
                    Math.max(0, Math.min(mouthful, Phenotype.MOST_MATERIAL - organism.material)));
            organism.energy = organism.energy + organism.ate - (breed.upkeep + Phenotype.MOVE_COST * organism.speed);
            organism.clan.tally.add(Entry.EATEN, organism.ate);
            organism.clan.tally.add(Entry.DISTANCE, organism.speed);
        }
        for (Clan clan : pool.register.clans) {
            clan.tally.add(Entry.ORGANISM_TICKS, clan.alive);
            clan.tally.add(Entry.UPKEEP, (double) clan.alive * clan.breed.upkeep);
        }
    }

    private void collide(int parts) {
        contacts.sort(1);
        contacts.forEach(parts, this::push);
        Workers.run(parts, part -> {
            for (int slot = Workers.boundary(part, parts, pool.organisms.size()),
                            end = Workers.boundary(part + 1, parts, pool.organisms.size());
                    slot < end;
                    slot++) {
                Organism organism = contacts.at(slot);
                organism.x = pool.torus.x().wrap(contacts.x[slot]);
                organism.y = pool.torus.y().wrap(contacts.y[slot]);
            }
        });
    }

    /** Each gives way by a quarter of the overlap. */
    private void push(int one, int other, float across, float down, float squared) {
        if (squared >= CLOSEST_SQUARED) {
            float distance = (float) Math.sqrt(squared);
            float share = 0.25f * (contacts.radius[one] + contacts.radius[other] - distance) / distance;
            contacts.x[other] += across * share;
            contacts.y[other] += down * share;
            contacts.x[one] -= across * share;
            contacts.y[one] -= down * share;
        }
    }

    /** Returns its body to the pool, and then true. */
    private boolean bury(Organism dead, long step) {
        pool.mineral.add(dead.x, dead.y, dead.material + dead.breed.body.childMaterial());
        pool.sugar.add(dead.x, dead.y, 0.02f * dead.breed.body.area());
        dead.self.died = step;
        dead.clan.alive--;
        dead.clan.lastDeath = step;
        Tally tally = dead.clan.tally;
        tally.add(Entry.SPILLED, dead.energy);
        if (dead.foe != null && dead.hurtAt == step) {
            tally.add(Entry.KILLED, 1);
            dead.foe.tally.add(Entry.KILLS, 1);
            pool.events.add(new Event(step, dead.place(), dead.clan, dead.foe));
        } else {
            tally.add(Entry.STARVED, 1);
            tally.add(Entry.STARVED_AGES, (double) (step - dead.self.born));
        }
        return true;
    }

    private void divide(long step) {
        for (int i = 0, elders = pool.organisms.size();
                i < elders && pool.organisms.size() < rules.mostOrganisms();
                i++) {
            Organism parent = pool.organisms.get(i);
            if (parent.energy >= Phenotype.RIPE * parent.breed.capacity
                    && parent.material >= parent.breed.body.childMaterial()) {
                parent.energy /= 2;
                parent.material -= parent.breed.body.childMaterial();
                bear(parent, step);
            }
        }
    }

    private void bear(Organism parent, long step) {
        Genome founder = parent.clan.lineage.founder().genome;
        float[] weights =
                Mutations.ofBrain(parent.weights, founder.rate * rules.mutationScale(), founder.size, pool.dice);
        Clan clan = parent.clan;
        if (rules.bodyEvolution() > 0 && pool.dice.share() < rules.bodyEvolution()) {
            Genome changed = Mutations.ofBody(
                    parent.breed.genome.with(parent.breed.genome.parts, weights), rules.combat(), pool.dice);
            Optional<Breed> breed = changed.parts.equals(parent.breed.genome.parts)
                    ? Optional.empty()
                    : breedOf(changed, parent.breed, step);
            if (breed.isPresent()) {
                clan = pool.register.clan(clan.lineage, breed.get());
                weights = changed.weights;
            }
        }
        Ancestor self = new Ancestor(pool.nextId++, parent.self.id, clan, parent.self.generation + 1, step);
        self.above = parent.self;
        float radius = parent.breed.body.radius();
        Organism child = new Organism(
                self,
                weights,
                pool.wrap(parent.x - radius * parent.cos),
                pool.wrap(parent.y - radius * parent.sin),
                parent.heading + Angles.fromDegrees(180),
                parent.energy);
        pool.add(child);
        clan.tally.add(Entry.BORN, 1);
        if (clan.breed.first == self.id) {
            pool.events.add(new Event(step, child.place(), clan, null));
        }
    }

    /** The team's species with that body, or a new one while there is room. */
    private Optional<Breed> breedOf(Genome changed, Breed parent, long step) {
        Register register = pool.register;
        return register.find(parent.team, changed)
                .or(() -> register.evolved < Register.MOST_SPECIES
                        ? Optional.of(register.addBreed(
                                parent.team, changed.named("").brain(changed.hidden), parent, step, pool.nextId))
                        : Optional.empty());
    }
}
