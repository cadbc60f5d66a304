package animalcule.primordia;

import animalcule.core.BadInputException;
import animalcule.core.Columns;
import animalcule.core.Numbers;
import animalcule.core.Parameter;
import animalcule.core.Tabular;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/**
 * How some lineages have fared since an earlier report, with notes in plain words.
 *
 * @param since the step of that report, or 0
 * @param fullness the pool's population, as a share of the most that it takes
 */
public record Report(long since, long step, double fullness, List<Account> accounts) implements Tabular {
    private static final double CROWDED = 0.9;
    private static final double WELL_FED = 0.72;
    private static final double HUNGRY = 0.3;

    /**
     * One lineage. The means are of the living, and NaN if there are none.
     *
     * @param species the founders'
     * @param tally what has happened since the earlier report
     * @param total what has happened since the release
     * @param fullness energy over capacity
     * @param readiness material over that of a child
     * @param unchanged whether all the living have the founders' body
     */
    public record Account(
            int lineage,
            int species,
            Genome genome,
            int alive,
            int aliveBefore,
            Tally tally,
            Tally total,
            double meanEnergy,
            double fullness,
            double readiness,
            long oldestAge,
            boolean unchanged) {
        /** Of the starved; NaN if none has. */
        public double meanAgeAtDeath() {
            return tally.get(Entry.STARVED_AGES) / tally.get(Entry.STARVED);
        }

        /** Energy for each organism and tick. */
        public double net() {
            return tally.rate(tally.energyIn() - tally.energyOut());
        }
    }

    static Report of(Pool pool, long step, int room, Predicate<Lineage> wanted, Optional<Report> earlier) {
        if (earlier.isPresent() && earlier.get().step > step) {
            throw new BadInputException("That report is from step " + Numbers.grouped(earlier.get().step)
                    + ", and this pool is only at " + Numbers.grouped(step) + ".");
        }
        Map<Integer, Account> before =
                Maps.uniqueIndex(earlier.map(Report::accounts).orElse(List.of()), Account::lineage);
        Map<Integer, Group> groups = Group.by(pool, clan -> wanted.test(clan.lineage) ? clan.lineage.id() : 0);
        List<Account> accounts = new ArrayList<>();
        for (Lineage lineage : pool.register.lineages.stream().filter(wanted).toList()) {
            Group group = groups.getOrDefault(lineage.id(), new Group(List.of(), List.of()));
            Tally total = group.tally();
            Optional<Account> old = Optional.ofNullable(before.get(lineage.id()));
            if (old.isPresent()
                    && (!old.get().genome.equals(lineage.founder().genome)
                            || old.get().total.get(Entry.BORN) > total.get(Entry.BORN))) {
                throw new BadInputException("That report is of another pool, or of an earlier run of this one.");
            }
            accounts.add(new Account(
                    lineage.id(),
                    lineage.founder().id,
                    lineage.founder().genome,
                    group.members().size(),
                    old.map(Account::alive).orElse(0),
                    total.plus(old.map(Account::total).orElseGet(Tally::new), -1),
                    total,
                    group.mean(organism -> organism.energy),
                    group.mean(organism -> organism.energy / organism.breed.capacity),
                    group.mean(organism -> organism.material / organism.breed.body.childMaterial()),
                    group.members().isEmpty() ? 0 : step - group.members().get(0).self.born,
                    group.members().stream().allMatch(organism -> organism.breed.equals(lineage.founder()))));
        }
        return new Report(
                earlier.map(Report::step).orElse(0L),
                step,
                (double) pool.organisms.size() / Math.max(1, room),
                List.copyOf(accounts));
    }

    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (Account account : accounts) {
            notes(account)
                    .forEach(note ->
                            notes.add("Lineage " + account.lineage + " (" + account.genome.label() + ") " + note));
        }
        if (fullness > CROWDED) {
            notes.add("The pool is over 90% full, and no child is born into a full one.");
        }
        if (accounts.isEmpty()) {
            notes.add("There are no lineages yet. Release some founders.");
        }
        return notes;
    }

    /** A row for each lineage. Energies are for each organism and tick. */
    public Table table() {
        return Table.create(
                "Steps " + Numbers.grouped(since) + " to " + Numbers.grouped(step)
                        + "; energies are for each organism and tick",
                IntColumn.create("lineage", accounts.stream().mapToInt(Account::lineage)),
                StringColumn.create("name", accounts.stream().map(account -> account.genome.label())),
                IntColumn.create("alive", accounts.stream().mapToInt(Account::alive)),
                count(Entry.BORN),
                count(Entry.STARVED),
                count(Entry.KILLED),
                count(Entry.KILLS),
                rate(Entry.EATEN),
                rate(Entry.PREY_IN),
                rate(Entry.LOST_TO_ATTACKS),
                rate(Entry.HURT),
                rate(Entry.UPKEEP),
                DoubleColumn.create(
                        "movement",
                        accounts.stream().mapToDouble(account -> account.tally.rate(account.tally.movement()))),
                DoubleColumn.create("net", accounts.stream().mapToDouble(Account::net)));
    }

    @Override
    public List<Table> tables() {
        return List.of(table(), Table.create("", StringColumn.create("notes", notes())));
    }

    private Column<?> count(Entry entry) {
        return Columns.of(
                Parameter.text(entry), true, accounts.stream().mapToDouble(account -> account.tally.get(entry)));
    }

    private Column<?> rate(Entry entry) {
        return DoubleColumn.create(
                Parameter.text(entry),
                accounts.stream().mapToDouble(account -> account.tally.rate(account.tally.get(entry))));
    }

    private static List<String> notes(Account account) {
        Tally tally = account.tally;
        Phenotype body = account.genome.phenotype();
        List<String> notes = new ArrayList<>();
        BiConsumer<Boolean, String> note = (holds, words) -> notes.addAll(holds ? List.of(words) : List.of());
        if (account.alive == 0 && tally.get(Entry.ORGANISM_TICKS) == 0) {
            return List.of("is extinct.");
        }
        note.accept(
                true,
                (account.alive == 0 ? "is extinct: " : "has " + Numbers.grouped(account.alive) + " alive: ")
                        + Numbers.grouped(tally.count(Entry.BORN)) + " born, "
                        + Numbers.grouped(tally.count(Entry.STARVED)) + " starved"
                        + (tally.count(Entry.STARVED) > 0
                                ? ", at a mean age of " + Numbers.rounded(account.meanAgeAtDeath(), 2) + " ticks."
                                : "."));
        note.accept(
                tally.get(Entry.ORGANISM_TICKS) > 0,
                "takes in " + Numbers.rounded(tally.rate(tally.energyIn()), 3)
                        + " energy for each organism and tick, and spends "
                        + Numbers.rounded(tally.rate(tally.energyOut()), 3) + ".");
        note.accept(
                tally.count(Entry.KILLED) > 0,
                "lost " + Numbers.grouped(tally.count(Entry.KILLED)) + " to enemies."
                        + (tally.get(Entry.LOST_TO_ATTACKS) > 0
                                ? " A shell, spikes, toxin, camouflage or a larger body may help."
                                : ""));
        note.accept(
                tally.count(Entry.KILLS) > 0, "killed " + Numbers.counted(tally.count(Entry.KILLS), "organism") + ".");
        note.accept(
                tally.get(Entry.HURT) > tally.get(Entry.PREY_IN),
                "loses more to spikes and toxin than it gains from prey.");
        if (account.unchanged) {
            note.accept(body.mouths() == 0 && !body.isArmed(), "has no mouth or weapon, so it cannot feed.");
            note.accept(body.thrust() == 0, "has no thrust, so it cannot swim to its food.");
            note.accept(body.sensors() == 0, "has no sensor, so it cannot tell where its food is.");
            body.whyBarren().ifPresent(reason -> notes.add("can never divide: " + reason + "."));
        }
        note.accept(
                account.fullness >= WELL_FED && account.readiness < 1,
                "is well fed, but short of mineral for its children.");
        note.accept(
                account.fullness < HUNGRY,
                "is hungry: its bodies are " + Math.round(100 * account.fullness) + "% full, and divide at 80%.");
        return notes;
    }

    @Override
    public String toString() {
        return String.join("\n", notes());
    }
}
