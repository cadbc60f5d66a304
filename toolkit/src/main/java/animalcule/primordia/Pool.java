package animalcule.primordia;

import animalcule.core.Angles;
import animalcule.core.Disk;
import animalcule.core.Pcg32;
import animalcule.core.Scene;
import animalcule.core.Settings;
import animalcule.core.Torus;
import com.google.common.collect.EvictingQueue;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;

/** All that changes in a world. */
final class Pool {
    static final int CELL = 4;

    /** That of the original, so that a seed puts vents and first founders in the same places. */
    private static final long STREAM = 0x5eed;

    final int grid;
    final float size;
    final Torus torus;
    final Field sugar;
    final Field mineral;
    final List<Vent> vents = new ArrayList<>();
    final Register register = new Register();

    /** In order of id. */
    final List<Organism> organisms = new ArrayList<>();

    final Queue<Event> events = EvictingQueue.create(Event.MOST_KEPT);
    final Dice dice;
    int nextId = 1;

    /** How many of the lineages the set-up released. */
    int firstLineages;

    /** With nothing in it. */
    Pool(int grid, long seed) {
        this.grid = grid;
        size = grid * CELL;
        torus = Torus.of(size, size);
        sugar = new Field(grid);
        mineral = new Field(grid);
        dice = new Dice(new Pcg32(seed, STREAM));
    }

    /** With its vents and its first chemicals. */
    static Pool filled(Settings settings, long seed) {
        Pool pool = new Pool(settings.get(PrimordiaParameters.GRID), seed);
        for (int i = 0;
                i < settings.get(PrimordiaParameters.SUGAR_VENTS) + settings.get(PrimordiaParameters.MINERAL_VENTS);
                i++) {
            pool.vents.add(new Vent(i, pool.anywhere(), pool.anywhere()));
        }
        for (int row = 0; row < pool.grid; row++) {
            for (int column = 0; column < pool.grid; column++) {
                pool.sugar.rows[row][column] = pool.dice.between(0.5f, 1);
                pool.mineral.rows[row][column] = 0.3f;
            }
        }
        return pool;
    }

    float anywhere() {
        return wrap(dice.between(0, size));
    }

    /** For a coordinate less than a lap outside. */
    float wrap(float coordinate) {
        float raised = coordinate < 0 ? coordinate + size : coordinate;
        return raised >= size ? raised - size : raised;
    }

    /** Adds a founder somewhere in a disk, or anywhere at all. */
    void found(Clan clan, Genome genome, Optional<Disk> within, long step) {
        float[] weights = genome.weights.length > 0 ? genome.weights : new float[genome.weightCount()];
        for (int i = genome.weights.length; i < weights.length; i++) {
            weights[i] = dice.between(-1, 1);
        }
        Scene.Point place = within.map(disk -> disk.randomPoint(dice.random()))
                .orElseGet(() -> new Scene.Point(anywhere(), anywhere()));
        int heading = Angles.fromDegrees(dice.between(-180, 180));
        add(new Organism(
                new Ancestor(nextId++, 0, clan, 0, step),
                weights,
                torus.x().wrap(place.x()),
                torus.y().wrap(place.y()),
                heading,
                clan.breed.body.area()));
        clan.tally.add(Entry.RELEASED, 1);
    }

    void add(Organism organism) {
        organisms.add(organism);
        organism.clan.alive++;
    }

    Optional<Organism> find(int id) {
        int place = Collections.binarySearch(Lists.transform(organisms, organism -> organism.self.id), id);
        return place < 0 ? Optional.empty() : Optional.of(organisms.get(place));
    }

    /** Whether a living body is like that. */
    boolean any(Predicate<Breed> test) {
        for (int i = 0; i < register.clans.size(); i++) {
            if (register.clans.get(i).alive > 0 && test.test(register.clans.get(i).breed)) {
                return true;
            }
        }
        return false;
    }
}
