package animalcule.primordia;

import animalcule.core.Angles;
import animalcule.core.Columns;
import animalcule.core.Measurement;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.FloatColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The pool's present step, as measurements and tables. */
final class PrimordiaTables {
    private static final int MOST_LIVE_ROWS = 12;

    private PrimordiaTables() {}

    static List<Measurement> measurements(Supplier<Pool> pool) {
        return Stream.concat(
                        Group.MAIN.stream()
                                .map(statistic -> new Measurement(
                                        statistic.name(),
                                        statistic.whole(),
                                        statistic.help(),
                                        () -> statistic.value().applyAsDouble(Group.all(pool.get())))),
                        Stream.of(
                                Measurement.number(
                                        "sugar",
                                        "All the sugar in the water",
                                        () -> pool.get().sugar.total()),
                                Measurement.number(
                                        "mineral",
                                        "All the mineral in the water",
                                        () -> pool.get().mineral.total())))
                .toList();
    }

    static Table lineages(Pool pool) {
        return statistics(
                lineageNames(pool), Group.by(pool, clan -> clan.lineage.id()).values(), name -> true);
    }

    /** The living species, or all that have ever had a member. */
    static Table species(Pool pool, boolean extinctToo) {
        SortedMap<Integer, Group> groups = Maps.filterValues(
                Group.by(pool, clan -> clan.breed.id),
                group -> extinctToo || !group.members().isEmpty());
        List<Breed> breeds =
                groups.keySet().stream().map(pool.register.breeds::get).toList();
        Table table = Table.create(
                "Species",
                IntColumn.create("species", breeds.stream().mapToInt(breed -> breed.id)),
                StringColumn.create("name", breeds.stream().map(Breed::name)),
                Columns.of(
                        "parent",
                        true,
                        breeds.stream().mapToDouble(breed -> breed.parent == null ? Double.NaN : breed.parent.id)),
                StringColumn.create("change", breeds.stream().map(Breed::change)),
                LongColumn.create(
                        "origin",
                        breeds.stream().mapToLong(breed -> breed.origin).toArray()));
        return statistics(table, groups.values(), name -> !name.equals("living_species") && !name.equals("diversity"));
    }

    /** The largest lineages. */
    static Table brief(Pool pool) {
        Table table = statistics(
                lineageNames(pool),
                Group.by(pool, clan -> clan.lineage.id()).values(),
                Set.of("population", "births", "starved", "killed", "kills", "living_species")::contains);
        return table.removeColumns("team").sortOn("-population", "lineage").first(MOST_LIVE_ROWS);
    }

    static Table events(Pool pool) {
        List<Event> events = Lists.reverse(List.copyOf(pool.events));
        return Table.create(
                "Latest events",
                LongColumn.create("step", events.stream().mapToLong(Event::step).toArray()),
                StringColumn.create("event", events.stream().map(Event::words)));
    }

    static Table organisms(List<Organism> all, long step) {
        return Table.create(
                "Organisms",
                IntColumn.create("id", all.stream().mapToInt(organism -> organism.self.id)),
                IntColumn.create("lineage", all.stream().mapToInt(organism -> organism.clan.lineage.id())),
                IntColumn.create("species", all.stream().mapToInt(organism -> organism.breed.id)),
                floats("x", all, organism -> organism.x),
                floats("y", all, organism -> organism.y),
                DoubleColumn.create(
                        "heading", all.stream().mapToDouble(organism -> Angles.toDegrees(organism.heading))),
                floats("radius", all, organism -> organism.breed.body.radius()),
                floats("energy", all, organism -> organism.energy),
                floats("material", all, organism -> organism.material),
                LongColumn.create(
                        "age",
                        all.stream()
                                .mapToLong(organism -> step - organism.self.born)
                                .toArray()),
                IntColumn.create("generation", all.stream().mapToInt(organism -> organism.self.generation)),
                IntColumn.create("parent", all.stream().mapToInt(organism -> organism.self.parentId)));
    }

    private static FloatColumn floats(String name, List<Organism> all, Function<Organism, Float> value) {
        return FloatColumn.create(name, all.stream().map(value));
    }

    private static Table lineageNames(Pool pool) {
        List<Lineage> lineages = pool.register.lineages;
        return Table.create(
                "Lineages",
                IntColumn.create("lineage", lineages.stream().mapToInt(Lineage::id)),
                StringColumn.create(
                        "name",
                        lineages.stream().map(lineage -> lineage.founder().name())),
                StringColumn.create("team", lineages.stream().map(lineage -> pool.register.teams.get(lineage.team()))));
    }

    private static Table statistics(Table table, Collection<Group> groups, Predicate<String> wanted) {
        Stream.concat(Group.MAIN.stream(), Group.DETAILS.stream())
                .filter(statistic -> wanted.test(statistic.name()))
                .forEach(statistic -> table.addColumns(Columns.of(
                        statistic.name(), statistic.whole(), groups.stream().mapToDouble(statistic.value()))));
        return table;
    }
}
