package animalcule.primordia;

import animalcule.core.BadInputException;
import animalcule.core.Origin;
import animalcule.core.Scene;
import animalcule.core.Settings;
import animalcule.core.State;
import animalcule.core.StateReader;
import animalcule.files.Json;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A pool as named arrays, and back. Steps are kept as doubles, which hold any that a run reaches. */
final class PoolState {
    private static final int ANY = StateReader.ANY;
    private static final int NONE = -1;
    private static final double MOST = 1e30;

    private final StateReader state;
    private final Pool pool;
    private final Register register;
    private final long step;

    private PoolState(StateReader state, Origin origin) {
        this.state = state;
        pool = new Pool(origin.settings().get(PrimordiaParameters.GRID), 0);
        register = pool.register;
        step = origin.step();
    }

    static State write(Pool pool) {
        Register register = pool.register;
        State.Builder state = new State.Builder()
                .put("random", pool.dice.random().position())
                .put("next_id", pool.nextId)
                .put("first_lineages", pool.firstLineages)
                .put("sugar", Floats.concat(pool.sugar.rows))
                .put("mineral", Floats.concat(pool.mineral.rows))
                .put("teams", register.teams)
                .put(
                        "species_genome",
                        register.breeds.stream()
                                .map(breed -> breed.genome.json())
                                .toList())
                .put(
                        "clan_tally",
                        Doubles.concat(register.clans.stream()
                                .map(clan -> clan.tally.totals)
                                .toArray(double[][]::new)))
                .put(
                        "weights",
                        Floats.concat(pool.organisms.stream()
                                .map(organism -> organism.weights)
                                .toArray(float[][]::new)));
        new Writer<>(state, "vent_", pool.vents)
                .floats("x", vent -> vent.x)
                .floats("y", vent -> vent.y)
                .integers("heading", vent -> vent.heading);
        new Writer<>(state, "species_", register.breeds)
                .integers("team", breed -> breed.team)
                .integers("parent", breed -> breed.parent == null ? NONE : breed.parent.id)
                .integers("first", breed -> breed.first)
                .steps("origin", breed -> breed.origin);
        new Writer<>(state, "lineage_", register.lineages)
                .integers("species", lineage -> lineage.founder().id)
                .steps("origin", Lineage::origin);
        new Writer<>(state, "clan_", register.clans)
                .integers("lineage", clan -> clan.lineage.id())
                .integers("species", clan -> clan.breed.id)
                .steps("last_death", clan -> clan.lastDeath);
        new Writer<>(state, "ancestor_", Ancestry.of(pool.organisms))
                .integers("id", ancestor -> ancestor.id)
                .integers("parent", ancestor -> ancestor.parentId)
                .integers("above", ancestor -> ancestor.above == null ? 0 : ancestor.above.id)
                .integers("clan", ancestor -> ancestor.clan.index)
                .integers("generation", ancestor -> ancestor.generation)
                .steps("born", ancestor -> ancestor.born)
                .steps("died", ancestor -> ancestor.died);
        new Writer<>(state, "", pool.organisms)
                .floats("x", organism -> organism.x)
                .floats("y", organism -> organism.y)
                .integers("heading", organism -> organism.heading)
                .floats("energy", organism -> organism.energy)
                .floats("material", organism -> organism.material)
                .floats("speed", organism -> organism.speed)
                .floats("ate", organism -> organism.ate)
                .integers("foe", organism -> index(organism.foe))
                .steps("hurt_at", organism -> organism.hurtAt)
                .integers("prey", organism -> organism.prey)
                .steps("attacked_at", organism -> organism.attackedAt);
        new Writer<>(state, "event_", List.copyOf(pool.events))
                .steps("step", Event::step)
                .floats("x", event -> event.place().x())
                .floats("y", event -> event.place().y())
                .integers("clan", event -> event.subject().index)
                .integers("killer", event -> index(event.killer()));
        return state.build();
    }

    static Pool read(State state, Origin origin) {
        return StateReader.read(state, entries -> {
            PoolState reader = new PoolState(entries, origin);
            reader.readWorld(origin.settings());
            reader.readSpecies(origin.settings().get(PrimordiaParameters.COMBAT));
            reader.readLineages();
            reader.readOrganisms(reader.readLiving());
            reader.readEvents();
            return reader.pool;
        });
    }

    private void readWorld(Settings settings) {
        pool.dice.random().moveTo(state.counter("random"));
        pool.nextId = (int) state.counter("next_id", 1, Integer.MAX_VALUE);
        Map.of("sugar", pool.sugar, "mineral", pool.mineral).forEach((name, field) -> {
            float[] cells = state.floats(name, pool.grid * pool.grid, 0, MOST);
            Arrays.setAll(field.rows, row -> Arrays.copyOfRange(cells, row * pool.grid, (row + 1) * pool.grid));
        });
        int count = settings.get(PrimordiaParameters.SUGAR_VENTS) + settings.get(PrimordiaParameters.MINERAL_VENTS);
        float[] x = coordinates("vent_x", count);
        float[] y = coordinates("vent_y", count);
        int[] heading = state.integers("vent_heading", count);
        for (int i = 0; i < count; i++) {
            pool.vents.add(new Vent(i, x[i], y[i]));
            pool.vents.get(i).heading = heading[i];
        }
    }

    private void readSpecies(Combat combat) {
        register.teams.addAll(state.texts("teams", ANY));
        List<String> genomes = state.texts("species_genome", ANY);
        int[] team = state.integers("species_team", genomes.size(), 0, register.teams.size() - 1);
        int[] parent = state.integers("species_parent", genomes.size(), NONE, genomes.size());
        int[] first = state.integers("species_first", genomes.size(), 0, pool.nextId - 1);
        long[] origin = steps("species_origin", genomes.size());
        for (int id = 0; id < genomes.size(); id++) {
            StateReader.require(parent[id] < id, "species must come after their parents");
            try {
                register.addBreed(
                        team[id],
                        Genome.parse(Json.tree(genomes.get(id), "genome"), combat),
                        parent[id] == NONE ? null : register.breeds.get(parent[id]),
                        origin[id],
                        first[id]);
            } catch (BadInputException refusal) {
                throw new BadInputException("The state's species_genome[" + id + "]: " + refusal.getMessage(), refusal);
            }
        }
    }

    private void readLineages() {
        int[] founder = state.integers("lineage_species", ANY, 0, register.breeds.size() - 1);
        long[] origin = steps("lineage_origin", founder.length);
        IntStream.range(0, founder.length)
                .forEach(i -> register.addLineage(register.breeds.get(founder[i]), origin[i]));
        pool.firstLineages = (int) state.counter("first_lineages", 0, founder.length);
        int[] lineage = state.integers("clan_lineage", ANY, 1, founder.length);
        int[] breed = state.integers("clan_species", lineage.length, 0, register.breeds.size() - 1);
        long[] lastDeath = steps("clan_last_death", lineage.length);
        double[] tallies = state.doubles("clan_tally", lineage.length * Tally.SIZE, -MOST, MOST);
        for (int i = 0; i < lineage.length; i++) {
            Clan clan = register.clan(register.lineages.get(lineage[i] - 1), register.breeds.get(breed[i]));
            StateReader.require(clan.index == i, "clans must all differ");
            clan.lastDeath = lastDeath[i];
            System.arraycopy(tallies, i * Tally.SIZE, clan.tally.totals, 0, Tally.SIZE);
        }
    }

    /** Reads all the ancestors. */
    private List<Ancestor> readLiving() {
        int[] id = state.integers("ancestor_id", ANY, 1, pool.nextId - 1);
        int[] parent = state.integers("ancestor_parent", id.length, 0, pool.nextId - 1);
        int[] above = state.integers("ancestor_above", id.length);
        int[] clan = state.integers("ancestor_clan", id.length, 0, register.clans.size() - 1);
        int[] generation = state.integers("ancestor_generation", id.length, 0, pool.nextId);
        long[] born = steps("ancestor_born", id.length);
        long[] died = steps("ancestor_died", id.length);
        List<Ancestor> all = new ArrayList<>();
        for (int i = 0; i < id.length; i++) {
            int place = Arrays.binarySearch(id, 0, i, above[i]);
            StateReader.require(
                    (i == 0 || id[i - 1] < id[i]) && (place >= 0 || above[i] == 0),
                    "ancestors must be in order of id, each after the one above it");
            Ancestor ancestor = new Ancestor(id[i], parent[i], register.clans.get(clan[i]), generation[i], born[i]);
            ancestor.died = died[i];
            ancestor.above = place < 0 ? null : all.get(place);
            all.add(ancestor);
        }
        return all.stream().filter(ancestor -> ancestor.died == Ancestor.ALIVE).toList();
    }

    private void readOrganisms(List<Ancestor> living) {
        int count = living.size();
        StateReader.require(count <= PrimordiaParameters.MOST_ORGANISMS, "organisms are too many");
        int[] weightCounts = register.breeds.stream()
                .mapToInt(breed -> breed.genome.weightCount())
                .toArray();
        float[] weights = state.floats(
                "weights",
                living.stream()
                        .mapToInt(self -> weightCounts[self.clan.breed.id])
                        .sum(),
                -Genome.STRONGEST_WEIGHT,
                Genome.STRONGEST_WEIGHT);
        float[] x = coordinates("x", count);
        float[] y = coordinates("y", count);
        int[] heading = state.integers("heading", count);
        float[] energy = state.floats("energy", count, 0, 1e6);
        float[] material = state.floats("material", count, 0, 1e6);
        float[] speed = state.floats("speed", count, 0, 1e6);
        float[] ate = state.floats("ate", count, 0, 1e6);
        int[] foe = state.integers("foe", count, NONE, register.clans.size() - 1);
        long[] hurtAt = steps("hurt_at", count);
        int[] prey = state.integers("prey", count);
        long[] attackedAt = steps("attacked_at", count);
        for (int i = 0, used = 0; i < count; i++) {
            Organism organism = new Organism(
                    living.get(i),
                    Arrays.copyOfRange(weights, used, used + weightCounts[living.get(i).clan.breed.id]),
                    x[i],
                    y[i],
                    heading[i],
                    energy[i]);
            used += organism.weights.length;
            organism.material = material[i];
            organism.speed = speed[i];
            organism.ate = ate[i];
            organism.foe = clan(foe[i]);
            organism.hurtAt = hurtAt[i];
            organism.prey = prey[i];
            organism.attackedAt = attackedAt[i];
            pool.add(organism);
        }
    }

    private void readEvents() {
        long[] when = steps("event_step", ANY);
        float[] x = coordinates("event_x", when.length);
        float[] y = coordinates("event_y", when.length);
        int[] subject = state.integers("event_clan", when.length, 0, register.clans.size() - 1);
        int[] killer = state.integers("event_killer", when.length, NONE, register.clans.size() - 1);
        IntStream.range(0, when.length)
                .forEach(i -> pool.events.add(new Event(
                        when[i], new Scene.Point(x[i], y[i]), register.clans.get(subject[i]), clan(killer[i]))));
    }

    private float[] coordinates(String name, int count) {
        return state.coordinates(name, count, pool.torus.x());
    }

    private long[] steps(String name, int count) {
        return Arrays.stream(state.doubles(name, count, NONE, (double) step))
                .mapToLong(value -> (long) value)
                .toArray();
    }

    private @Nullable Clan clan(int index) {
        return index == NONE ? null : register.clans.get(index);
    }

    private static int index(@Nullable Clan clan) {
        return clan == null ? NONE : clan.index;
    }

    private record Writer<T>(State.Builder state, String prefix, List<T> items) {
        @CanIgnoreReturnValue
        Writer<T> integers(String name, ToIntFunction<T> value) {
            state.put(prefix + name, items.stream().mapToInt(value).toArray());
            return this;
        }

        @CanIgnoreReturnValue
        Writer<T> floats(String name, ToDoubleFunction<T> value) {
            state.put(
                    prefix + name,
                    Floats.toArray(
                            Doubles.asList(items.stream().mapToDouble(value).toArray())));
            return this;
        }

        @CanIgnoreReturnValue
        Writer<T> steps(String name, ToLongFunction<T> value) {
            state.put(
                    prefix + name,
                    items.stream().mapToLong(value).asDoubleStream().toArray());
            return this;
        }
    }
}
