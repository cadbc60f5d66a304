package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.core.Names;
import animalcule.core.Numbers;
import animalcule.core.Progress;
import animalcule.core.UserPath;
import animalcule.files.Json;
import animalcule.primordia.Genome;
import animalcule.primordia.Primordia;
import animalcule.primordia.PrimordiaSetup;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The plan for games among a folder's genomes, all in one pool, over several worlds and seeds. Each method gives a changed plan. */
public final class Tournament {
    private static final int FINALISTS = 4;
    private static final int MOST_FILES = 1000;

    private final Path folder;
    private final List<PrimordiaSetup> worlds;
    private final int seeds;
    private final long ticks;

    private Tournament(Path folder, List<PrimordiaSetup> worlds, int seeds, long ticks) {
        if (worlds.isEmpty() || seeds < 1 || seeds > 1000) {
            throw new BadInputException("A tournament needs a world, and 1 to 1,000 seeds.");
        }
        this.folder = folder;
        this.worlds = worlds;
        this.seeds = seeds;
        this.ticks = ticks;
    }

    public static Tournament of(String folder) {
        return new Tournament(
                UserPath.of(folder),
                Stream.of("calm", "drift", "seasons").map(Primordia::preset).toList(),
                3,
                5000);
    }

    /** By the names of presets. */
    public Tournament worlds(String... presets) {
        return worlds(Arrays.stream(presets).map(Primordia::preset).toList());
    }

    /** With any parameters, such as the kind of combat. */
    public Tournament worlds(List<PrimordiaSetup> setups) {
        return new Tournament(folder, List.copyOf(setups), seeds, ticks);
    }

    /** Games in each world. */
    public Tournament seeds(int count) {
        return new Tournament(folder, worlds, count, ticks);
    }

    public Tournament ticks(long count) {
        return new Tournament(folder, worlds, seeds, count);
    }

    public TournamentResult run() {
        Map<String, Genome> entrants = new LinkedHashMap<>();
        Map<String, String> refused = new LinkedHashMap<>();
        files().forEach(file -> enter(file, entrants, refused));
        if (entrants.isEmpty()) {
            throw new BadInputException(folder + " holds no genome that can play."
                    + refused.entrySet().stream()
                            .limit(3)
                            .map(file -> " " + file.getKey() + ": " + file.getValue())
                            .collect(Collectors.joining()));
        }
        List<Table> games = new ArrayList<>();
        try (Progress progress = Progress.begin("Games", (long) worlds.size() * seeds + 1)) {
            for (PrimordiaSetup world : worlds) {
                for (int replicate = 0; replicate < seeds; replicate++) {
                    // The elder eat and strike first, so the order of release goes round.
                    List<String> order = new ArrayList<>(entrants.keySet());
                    Collections.rotate(order, worlds.indexOf(world) + replicate * Math.max(1, order.size() / seeds));
                    PrimordiaSetup seeded = world.seed(world.seed() + replicate);
                    Table board = play(seeded, order, entrants, pool -> {});
                    games.add(board.addColumns(
                            IntColumn.create(
                                    "game", IntStream.generate(games::size).limit(board.rowCount())),
                            StringColumn.create("world", Collections.nCopies(board.rowCount(), world.name())),
                            StringColumn.create(
                                    "seed", Collections.nCopies(board.rowCount(), Long.toString(seeded.seed())))));
                    progress.advance(1);
                }
            }
            Table all = games.stream().reduce(Table::append).orElseThrow().setName("Games");
            List<String> best = TournamentResult.standings(all)
                    .stringColumn("name")
                    .asList()
                    .subList(0, Math.min(FINALISTS, entrants.size()));
            List<Primordia> opening = new ArrayList<>();
            Table last = play(worlds.get(0).seed(worlds.get(0).seed() + seeds), best, entrants, opening::add);
            return new TournamentResult(all, refused, last.setName("The final"), opening.get(0), ticks);
        }
    }

    /** Each spends its budget at the start, on no more founders than its share of half the pool. */
    private Table play(
            PrimordiaSetup world, List<String> names, Map<String, Genome> entrants, Consumer<Primordia> opening) {
        Game game = new Game(
                world, Arena.of(world).openSeats(names.size()).matchTicks(ticks).timing(), MatchLog.none());
        List<Player> players =
                names.stream().map(name -> new Player(game, name)).toList();
        int share = Math.max(1, game.pool.room() / 2 / names.size());
        for (Player player : players) {
            Genome genome = Objects.requireNonNull(entrants.get(player.name()));
            player.spend(genome, (share + 0.5) * Seat.cost(genome));
        }
        opening.accept(game.pool.copy());
        game.runUntil(ticks);
        return Standing.table(game.standings);
    }

    /** A player is named after its file, since many genomes share a name. */
    private void enter(Path file, Map<String, Genome> entrants, Map<String, String> refused) {
        String stem = MoreFiles.getNameWithoutExtension(file);
        // A long name keeps its end, where a course's website puts the student's.
        String brief = stem;
        while (brief.getBytes(StandardCharsets.UTF_8).length > Game.LONGEST_NAME - " (100)".length()) {
            brief = brief.substring(brief.offsetByCodePoints(0, 1));
        }
        String name = Names.unique(brief, entrants::containsKey);
        try {
            if (!Files.isRegularFile(file)) {
                throw new BadInputException("It is a folder, or no ordinary file.");
            }
            if (file.toString().endsWith("~") || file.toString().endsWith(".bak")) {
                throw new BadInputException("It is an editor's backup.");
            }
            Genome genome = Genome.read(file.toString()).named(name);
            worlds.forEach(world -> Genome.parse(Json.tree(genome.json(), "genome"), world.combat()));
            if (entrants.size() == Timing.MOST_PLAYERS) {
                throw new BadInputException("A tournament takes up to " + Timing.MOST_PLAYERS + " players.");
            }
            entrants.put(name, genome);
        } catch (BadInputException refusal) {
            refused.put(
                    String.valueOf(file.getFileName()),
                    String.valueOf(refusal.getMessage()).replace(file + ": ", ""));
        }
    }

    private List<Path> files() {
        try (Stream<Path> listed = Files.list(folder)) {
            List<Path> files = listed.filter(
                            file -> !String.valueOf(file.getFileName()).startsWith("."))
                    .limit(MOST_FILES + 1)
                    .sorted()
                    .toList();
            if (files.size() > MOST_FILES) {
                throw new BadInputException(folder + " has over " + Numbers.grouped(MOST_FILES)
                        + " files. Give the genomes a folder of their own.");
            }
            return files;
        } catch (NotDirectoryException failure) {
            throw new BadInputException(folder + " is a file. Name the folder that holds the genomes.", failure);
        } catch (IOException failure) {
            throw BadInputException.cannot("read", folder, failure);
        }
    }

    @Override
    public String toString() {
        return "A tournament of " + Numbers.counted((long) worlds.size() * seeds, "game") + ", not started";
    }
}
