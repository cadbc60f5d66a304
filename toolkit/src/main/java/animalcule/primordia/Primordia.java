package animalcule.primordia;

import animalcule.analysis.Phylogeny;
import animalcule.core.BadInputException;
import animalcule.core.Chainable;
import animalcule.core.Disk;
import animalcule.core.Focus;
import animalcule.core.Kernel;
import animalcule.core.Look;
import animalcule.core.Measurement;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Origin;
import animalcule.core.Parameter;
import animalcule.core.Scene;
import animalcule.core.Setup;
import animalcule.core.State;
import animalcule.render.Plot;
import animalcule.render.TreeChart;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * A running PRIMORDIA pool: organisms swim, eat, fight and divide, and their brains and bodies evolve. A step is one tick.
 *
 * <pre>{@code Primordia.preset("drift").genomes(Genome.stock("grazer")).start().step(3_000)}</pre>
 */
public final class Primordia extends Chainable<Primordia> {
    /** How near a click must be to a body, in units. */
    private static final double PICKING_REACH = 12;

    private final List<Measurement> measurements = PrimordiaTables.measurements(this::pool);
    private Pool pool;
    private @Nullable PrimordiaEngine engine;

    Primordia(Origin origin, Pool pool) {
        super(origin);
        this.pool = pool;
    }

    public static PrimordiaSetup preset(String name) {
        return Names.find("preset", name, presets(), PrimordiaSetup::name);
    }

    public static List<PrimordiaSetup> presets() {
        return PrimordiaPresets.ALL;
    }

    /** Starts a lineage, with founders all over the pool. Genomes of one name are one team. */
    @CanIgnoreReturnValue
    public synchronized Primordia release(Genome genome, int count) {
        return release(genome, count, genome.name);
    }

    @CanIgnoreReturnValue
    public synchronized Primordia release(Genome genome, int count, String team) {
        requireRoom(count);
        return release(breed(team, genome), Collections.nCopies(count, genome), Optional.empty());
    }

    /** With the founders in a disk. */
    @CanIgnoreReturnValue
    public synchronized Primordia release(Genome genome, int count, double x, double y, double radius) {
        Disk within = new Disk(x, y, radius);
        requireRoom(count);
        return release(breed(genome.name, genome), Collections.nCopies(count, genome), Optional.of(within));
    }

    /** Starts one lineage and team of that name, with a founder for each genome. All mutate as the first does. */
    @CanIgnoreReturnValue
    public synchronized Primordia release(String name, List<Genome> founders) {
        requireRoom(founders.size());
        founders.forEach(this::requireAllowed);
        return release(breed(name, founders.get(0).named(name)), founders, Optional.empty());
    }

    /** Registers a species for a team, with no members yet, and returns its id. */
    public synchronized int submit(Genome genome, String team) {
        requireAllowed(genome);
        edited();
        return pool.register.addBreed(pool.register.team(team), genome, null, steps(), 0).id;
    }

    /** Starts a lineage of a species that was submitted, and returns the lineage's id. */
    public synchronized int release(int species, int count) {
        if (species < 0 || species >= pool.register.breeds.size() || pool.register.breeds.get(species).parent != null) {
            throw new BadInputException("Species " + species
                    + " was not submitted. To release an evolved one, take the genome of a member.");
        }
        requireRoom(count);
        Breed breed = pool.register.breeds.get(species);
        release(breed, Collections.nCopies(count, breed.genome), Optional.empty());
        return pool.register.lineages.size();
    }

    /** Adds that much "sugar" or "mineral" to each cell of a disk. */
    @CanIgnoreReturnValue
    public synchronized Primordia pour(String chemical, double x, double y, double radius, double amount) {
        Field field = Names.find("chemical", chemical, List.of(Chemical.SUGAR, Chemical.MINERAL), Parameter::text)
                        == Chemical.SUGAR
                ? pool.sugar
                : pool.mineral;
        Disk disk = new Disk(x, y, Math.max(new Disk(x, y, radius).radius(), Pool.CELL / Math.sqrt(2)));
        if (!(amount >= 0 && amount <= 1e6)) {
            throw new BadInputException("The amount must be from 0 to 1,000,000, not " + Numbers.exact(amount) + ".");
        }
        for (int row = 0; row < pool.grid; row++) {
            for (int column = 0; column < pool.grid; column++) {
                field.rows[row][column] += disk.covers(
                                pool.torus, (column + 0.5f) * Pool.CELL, (row + 0.5f) * Pool.CELL)
                        ? (float) amount
                        : 0;
            }
        }
        edited();
        return this;
    }

    /** A living organism's own body and brain, to save or release again. */
    public synchronized Genome genome(int id) {
        return organism(id).genome();
    }

    /** Those of all the living, eldest first. */
    public synchronized List<Genome> genomes() {
        return pool.organisms.stream().map(Organism::genome).toList();
    }

    /** A row for each lineage: what it is now, and its totals so far. */
    public synchronized Table lineages() {
        return PrimordiaTables.lineages(pool);
    }

    /** The same for each living species. */
    public synchronized Table species() {
        return PrimordiaTables.species(pool, false);
    }

    /** With the extinct ones too. */
    public synchronized Table allSpecies() {
        return PrimordiaTables.species(pool, true);
    }

    /** Each team's living, by its name. */
    public synchronized Map<String, Team> teams() {
        return Team.of(pool);
    }

    /** How many of a lineage are alive. */
    public synchronized int population(int lineage) {
        return pool.register.clans.stream()
                .filter(clan -> clan.lineage.id() == lineage)
                .mapToInt(clan -> clan.alive)
                .sum();
    }

    /** How many more organisms the pool takes. */
    public synchronized int room() {
        return Math.max(0, settings().get(PrimordiaParameters.MAX_POPULATION) - count());
    }

    /** The parameters that a world file has. */
    public synchronized Map<String, Object> world() {
        return Maps.toMap(
                Lists.transform(PrimordiaParameters.WORLD, Parameter::name),
                name -> settings().get(settings().parameter(name)));
    }

    /** The eldest of a team. */
    public synchronized Table particles(String team, int most) {
        int index = pool.register.teams.indexOf(team);
        return PrimordiaTables.organisms(
                pool.organisms.stream()
                        .filter(organism -> organism.breed.team == index)
                        .limit(most)
                        .toList(),
                steps());
    }

    /** The last 40 kills and new bodies, latest first. */
    public synchronized Table events() {
        return PrimordiaTables.events(pool);
    }

    /** How each lineage has fared since its release. */
    public synchronized Report report() {
        return report(lineage -> true, Optional.empty());
    }

    /** How each has fared since an earlier report. */
    public synchronized Report report(Report earlier) {
        return report(lineage -> true, Optional.of(earlier));
    }

    /** On one team's lineages alone. */
    public synchronized Report report(String team, Optional<Report> earlier) {
        return report(lineage -> pool.register.teams.get(lineage.team()).equals(team), earlier);
    }

    /** What a living organism does, senses and decides, in words. */
    public synchronized Table inspect(int id) {
        Focus.Sight sight = sight(organism(id));
        return Table.create(
                sight.title(),
                StringColumn.create("topic", sight.facts().keySet()),
                StringColumn.create("now", sight.facts().values()));
    }

    /** An organism's ancestors, from its founder down. It must be alive, or have a living descendant. */
    public synchronized Table descent(int id) {
        return Ancestry.descent(Ancestry.of(pool.organisms).stream()
                .filter(ancestor -> ancestor.id == id)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "Organism " + id + " is neither alive nor a remembered ancestor of one that is.")));
    }

    /** The living organisms and their ancestors. */
    public synchronized Phylogeny phylogeny() {
        return Ancestry.phylogeny(Ancestry.of(pool.organisms));
    }

    public synchronized Phylogeny speciesPhylogeny() {
        return new Speciation(pool, steps()).phylogeny();
    }

    /** The family tree of the living, in the colors of their species. */
    public synchronized Plot tree() {
        List<Ancestor> all = Ancestry.of(pool.organisms);
        Map<Integer, Integer> colors = all.stream()
                .collect(Collectors.toMap(
                        ancestor -> ancestor.id, ancestor -> PrimordiaLook.color(ancestor.clan.breed.id)));
        return new TreeChart(Ancestry.phylogeny(all), id -> colors.getOrDefault(id, 0), steps()).plot();
    }

    /** The two dozen species with the most births, each labeled with its change of body. */
    public synchronized Plot speciesTree() {
        return new Speciation(pool, steps()).tree();
    }

    /** Those with at least that many births, and their ancestors. */
    public synchronized Plot speciesTree(long leastBirths) {
        return new Speciation(pool, steps()).tree(leastBirths);
    }

    /** A Muller plot of this pool's {@link #species} tables over time, as {@code tabulate} gives them. */
    public synchronized Plot muller(Table history) {
        return new Speciation(pool, steps()).muller(history);
    }

    @Override
    public synchronized Table particles() {
        return PrimordiaTables.organisms(pool.organisms, steps());
    }

    @Override
    public synchronized List<Table> reports() {
        return pool.events.isEmpty()
                ? List.of(PrimordiaTables.brief(pool))
                : List.of(PrimordiaTables.brief(pool), events());
    }

    @Override
    public synchronized List<Scene.Key> kinds() {
        return offered().stream()
                .map(genome -> new Scene.Key(genome.label(), PrimordiaLook.color(0)))
                .toList();
    }

    @Override
    public synchronized Optional<Focus> focus(double x, double y) {
        ToDoubleFunction<Organism> gap = organism ->
                pool.torus.distance(pool.torus.x().wrap(x), pool.torus.y().wrap(y), organism.x, organism.y)
                        - organism.breed.body.radius();
        return pool.organisms.stream()
                .min(Comparator.comparingDouble(gap))
                .filter(nearest -> gap.applyAsDouble(nearest) < PICKING_REACH)
                .map(nearest -> nearest.self.id)
                .map(id -> () -> sight(id));
    }

    @Override
    public synchronized int count() {
        return pool.organisms.size();
    }

    @Override
    public List<Measurement> measurements() {
        return measurements;
    }

    @Override
    public synchronized Scene scene(Look look) {
        return PrimordiaLook.scene(pool, steps(), look);
    }

    @Override
    public synchronized String summary() {
        return Numbers.counted(count(), "organism") + " of " + Numbers.grouped((long) measure("living_species"))
                + " species · " + Numbers.counted((long) measure("births"), "birth") + ", "
                + Numbers.counted((long) measure("deaths"), "death");
    }

    /** This model has no loops on the Vector API. */
    @Override
    public synchronized Kernel kernel() {
        return Kernel.SCALAR;
    }

    @Override
    public synchronized Setup<?> setup() {
        return ((PrimordiaSetup) super.setup())
                .genomes(pool.register.lineages.subList(0, pool.firstLineages).stream()
                        .map(lineage -> lineage.founder().genome)
                        .toList());
    }

    @Override
    protected void advance() {
        if (engine == null) {
            engine = new PrimordiaEngine(pool, settings(), threads());
        }
        engine.step(steps());
    }

    @Override
    protected void reconfigure() {
        engine = null;
    }

    @Override
    protected void load(State state) {
        pool = PoolState.read(state, origin());
        engine = null;
    }

    @Override
    protected State state() {
        return PoolState.write(pool);
    }

    synchronized Pool pool() {
        return pool;
    }

    /** The set-up's releases. Each is a team of its own, even if two have one name. */
    synchronized void found(List<Genome> genomes, int count) {
        if ((long) count * genomes.size() > settings().get(PrimordiaParameters.MAX_POPULATION)) {
            throw new BadInputException("founders is " + Numbers.grouped(count) + " for each of "
                    + Numbers.counted(genomes.size(), "genome") + ", and max_population only "
                    + Numbers.grouped(settings().get(PrimordiaParameters.MAX_POPULATION)) + ".");
        }
        for (Genome genome : count == 0 ? List.<Genome>of() : genomes) {
            release(genome, count, Names.unique(genome.name, pool.register.teams::contains));
            pool.firstLineages++;
        }
    }

    /** What the live view can release: the latest design of each name, and the stock that this pool allows. */
    synchronized List<Genome> offered() {
        Map<String, Genome> byName = new LinkedHashMap<>();
        pool.register.lineages.forEach(
                lineage -> byName.put(lineage.founder().genome.label(), lineage.founder().genome));
        Stream<Genome> stock = StockGenomes.ALL.stream()
                .filter(genome -> combat() != Combat.OFF
                        || genome.parts.stream().noneMatch(part -> part.organ().isForCombat()));
        Map<String, Genome> offered = new LinkedHashMap<>();
        stock.forEach(genome -> offered.put(genome.label(), genome));
        offered.putAll(byName);
        return List.copyOf(offered.values());
    }

    @CanIgnoreReturnValue
    private Primordia release(Breed first, List<Genome> founders, Optional<Disk> within) {
        Register register = pool.register;
        Lineage lineage = register.addLineage(first, steps());
        for (Genome genome : founders) {
            Breed breed = genome.parts.equals(first.genome.parts) && genome.hidden == first.genome.hidden
                    ? first
                    : register.find(first.team, genome)
                            .orElseGet(() -> register.addBreed(first.team, genome, null, steps(), 0));
            pool.found(register.clan(lineage, breed), genome, within, steps());
        }
        edited();
        return this;
    }

    /** The team's species of that very genome, which is submitted if it is new. */
    private Breed breed(String team, Genome genome) {
        Register register = pool.register;
        return register.breeds.stream()
                .filter(breed -> breed.parent == null
                        && register.teams.get(breed.team).equals(team)
                        && breed.genome.equals(genome))
                .findFirst()
                .orElseGet(() -> register.breeds.get(submit(genome, team)));
    }

    private void requireAllowed(Genome genome) {
        try {
            Genome.requireAllowed(genome.parts, combat());
        } catch (BadInputException refusal) {
            throw new BadInputException(Names.quote(genome.name) + ": " + refusal.getMessage(), refusal);
        }
    }

    private void requireRoom(int founders) {
        int room = room();
        if (founders < 1) {
            throw new BadInputException("A release needs 1 or more founders, not " + founders + ".");
        }
        if (founders > room) {
            throw new BadInputException("The pool has room for " + Numbers.grouped(room)
                    + " more under its max_population, and not for " + Numbers.grouped(founders) + ".");
        }
        if (pool.register.lineages.size() == Register.MOST_LINEAGES) {
            throw new BadInputException("A pool takes up to " + Numbers.grouped(Register.MOST_LINEAGES) + " releases.");
        }
    }

    private Report report(Predicate<Lineage> wanted, Optional<Report> earlier) {
        return Report.of(pool, steps(), settings().get(PrimordiaParameters.MAX_POPULATION), wanted, earlier);
    }

    private Organism organism(int id) {
        return pool.find(id)
                .orElseThrow(() -> new BadInputException(
                        "No living organism has the id " + id + ". particles() lists those that are alive."));
    }

    private synchronized Optional<Focus.Sight> sight(int id) {
        return pool.find(id).map(this::sight);
    }

    private synchronized Focus.Sight sight(Organism organism) {
        return Inspector.sight(pool, organism, combat(), steps());
    }

    public synchronized Combat combat() {
        return settings().get(PrimordiaParameters.COMBAT);
    }
}
