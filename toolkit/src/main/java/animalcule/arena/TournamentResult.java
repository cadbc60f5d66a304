package animalcule.arena;

import animalcule.analysis.Summary;
import animalcule.core.Columns;
import animalcule.core.Numbers;
import animalcule.core.Tabular;
import animalcule.media.Animation;
import animalcule.primordia.Primordia;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** How a tournament went. It shows itself as its standings, and the files that could not play. */
public final class TournamentResult implements Tabular {
    private static final int FRAMES = 100;

    private final Table games;
    private final Map<String, String> refused;
    private final Table last;
    private final Primordia opening;
    private final long ticks;

    TournamentResult(Table games, Map<String, String> refused, Table last, Primordia opening, long ticks) {
        this.games = games;
        this.refused = refused;
        this.last = last;
        this.opening = opening;
        this.ticks = ticks;
    }

    /** A row for each player and game. */
    public Table games() {
        return games.copy();
    }

    /** By mean score, with its 95% interval over the games. */
    public Table standings() {
        return standings(games);
    }

    /** The share of the games in which each row's player scored more than each column's. A tie is a half. */
    public Table headToHead() {
        List<String> names = standings().stringColumn("name").asList();
        Map<String, double[]> scores = Maps.toMap(names, name -> Columns.numbers(rowsOf(games, name), "score"));
        Table table = Table.create("Head to head", StringColumn.create("player", names));
        for (int place = 0; place < names.size(); place++) {
            double[] theirs = Objects.requireNonNull(scores.get(names.get(place)));
            // Numbered, since a table takes names that differ only in letter case for one.
            table.addColumns(DoubleColumn.create(
                    (place + 1) + " " + names.get(place),
                    names.stream()
                            .map(scores::get)
                            .map(Objects::requireNonNull)
                            .mapToDouble(own -> IntStream.range(0, own.length)
                                            .map(game -> Integer.signum(Double.compare(own[game], theirs[game])) + 1)
                                            .sum()
                                    / (2.0 * own.length))));
            table.column(place + 1).setMissing(place);
        }
        return table;
    }

    public Table refused() {
        return Table.create(
                "Files that did not play",
                StringColumn.create("file", refused.keySet()),
                StringColumn.create("reason", refused.values()));
    }

    /** The scoreboard of one more game, among the best four. */
    public Table finalStandings() {
        return last.copy();
    }

    /** That game, from start to end. */
    public Animation finalAnimation() {
        return Animation.of(opening)
                .frames((int) Math.min(FRAMES, ticks))
                .stepsPerFrame((int) Math.max(1, ticks / FRAMES))
                .stepCounter();
    }

    /** Its pool at the start, whose legend tells the players' colors. */
    public Primordia finalPool() {
        return opening.copy();
    }

    @Override
    public List<Table> tables() {
        return refused.isEmpty() ? List.of(standings()) : List.of(standings(), refused());
    }

    static Table standings(Table games) {
        Table means = Summary.means(games, "score", "name").sortOn("-mean", "name");
        List<String> names = means.stringColumn("name").asList();
        return Table.create(
                "Standings: the mean score, with its 95% interval over "
                        + Numbers.counted(games.intColumn("game").countUnique(), "game"),
                IntColumn.indexColumn("rank", names.size(), 1),
                means.column("name"),
                means.column("mean").setName("score"),
                means.column("low"),
                means.column("high"),
                IntColumn.create("wins", names.stream().mapToInt(name -> (int) rowsOf(games, name).stream()
                        .filter(row -> row.getInt("rank") == 1 && row.getDouble("score") > 0)
                        .count())));
    }

    private static Table rowsOf(Table games, String name) {
        return games.where(games.stringColumn("name").isEqualTo(name));
    }

    @Override
    public String toString() {
        return standings().printAll();
    }
}
