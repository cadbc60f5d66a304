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
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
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
        founding().releaseCopies(genome, count, team, Optional.empty());
        edited();
        return this;
    }

    /** With the founders in a disk. */
    @CanIgnoreReturnValue
    public synchronized Primordia release(Genome genome, int count, double x, double y, double radius) {
        founding().releaseCopies(genome, count, genome.name, Optional.of(new Disk(x, y, radius)));
        edited();
        return this;
    }

    /** Starts one lineage and team of that name, with a founder for each genome. All mutate as the first does. */
    @CanIgnoreReturnValue
    public synchronized Primordia release(String name, List<Genome> founders) {
        founding().releaseEach(name, founders);
        edited();
        return this;
    }

    /** Registers a species for a team, with no members yet, and returns its id. */
    public synchronized int submit(Genome genome, String team) {
        Breed breed = founding().submit(genome, team);
        edited();
        return breed.id;
    }

    /** Starts a lineage of a species that was submitted, and returns the lineage's id. */
    public synchronized int release(int species, int count) {
        Lineage lineage = founding().releaseSubmitted(species, count);
        edited();
        return lineage.id();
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
        return founding().room();
    }

    public synchronized Combat combat() {
        return settings().get(PrimordiaParameters.COMBAT);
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
        return founding().offered().stream()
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

    synchronized Founding founding() {
        return new Founding(pool, settings(), steps());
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
}
