package animalcule.arena;

import animalcule.primordia.Team;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** A player's row of the scoreboard. */
record Standing(int rank, int player, String name, int alive, double biomass, double score) {
    /** By score, then biomass, and then the lower seat. */
    static List<Standing> of(List<Seat> seats, Map<String, Team> teams, long matchTicks) {
        Function<Seat, Team> team = seat -> teams.getOrDefault(seat.name, Team.NONE);
        List<Standing> standings = new ArrayList<>();
        seats.stream()
                .sorted(Comparator.<Seat>comparingDouble(seat -> -seat.biomassTicks)
                        .thenComparingDouble(seat -> -team.apply(seat).bornBiomass()))
                .forEachOrdered(seat -> standings.add(new Standing(
                        standings.size() + 1,
                        seat.id,
                        seat.name,
                        team.apply(seat).alive(),
                        team.apply(seat).bornBiomass(),
                        seat.biomassTicks / Math.max(1, matchTicks))));
        return standings;
    }

    static Table table(List<Standing> standings) {
        return Table.create(
                "Scoreboard",
                IntColumn.create("rank", standings.stream().mapToInt(Standing::rank)),
                StringColumn.create("name", standings.stream().map(Standing::name)),
                DoubleColumn.create("score", standings.stream().mapToDouble(Standing::score)),
                DoubleColumn.create("biomass", standings.stream().mapToDouble(Standing::biomass)),
                IntColumn.create("alive", standings.stream().mapToInt(Standing::alive)));
    }
}
