package animalcule.edges;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.arena.Arena;
import animalcule.arena.Match;
import animalcule.core.AtomicFile;
import animalcule.core.Model;
import animalcule.core.Names;
import animalcule.core.RefusedStepException;
import animalcule.core.Setup;
import animalcule.core.Simulation;
import animalcule.experiment.ResultsFile;
import animalcule.experiment.Sweep;
import animalcule.experiment.SweepFile;
import animalcule.files.InputFile;
import animalcule.files.ProjectFile;
import animalcule.primordia.Genome;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;

/** Each reader of users' files, by the name of a file that it takes. */
final class Readers {
    /** Reads a file, and then uses what it holds. */
    record Case(String file, Consumer<Path> writeValid, Consumer<Path> use) {
        @Override
        public String toString() {
            return file;
        }
    }

    private static final String CITIES =
            "name,lat,lon,weight,measured\nAsh,35.5,139.25,2,yes\nElm,35.75,139.5,1,no\nOak,36,139,1,yes\n";

    private static final Map<String, String> APP_SAVE = new TreeMap<>(Map.of(
            "particles.tsv", "x\ty\tvx\tvy\tcolor\n0.5\t0.5\t0.1\t0\t0\n0.51\t0.5\t0\t-1.0E-2\t1\n",
            "matrix.tsv", "0.0\t0.5\n-0.25\t1.0\n",
            "physics.toml", "boundaries = \"clamped\"\nradius = 0.04\nfriction = 0.7\nforce = 3.0\n"));

    private Readers() {}

    static List<Case> all() {
        List<Case> all = new ArrayList<>();
        for (Model model : Model.all()) {
            model.inputs().forEach(input -> all.add(input(model.name(), input.name())));
            all.add(new Case(
                    model.name() + "-project.json",
                    file -> ProjectFile.save(Small.of(model.name()).start().step(60), file),
                    Readers::open));
        }
        for (String format : List.of("png", "jpg", "gif", "bmp", "tif")) {
            all.add(new Case(
                    "map." + format,
                    file -> image(file, format),
                    file -> use(Small.of("physarum").input("map", file).start())));
        }
        all.add(new Case("app.zip", file -> zip(file, APP_SAVE), Readers::open));
        // Damage to a ZIP seldom gets past its checksums, so each entry is also packed after the damage.
        APP_SAVE.forEach((name, text) -> all.add(new Case("app-" + name, file -> write(file, text), file -> {
            Map<String, String> entries = new TreeMap<>(APP_SAVE);
            entries.put(name, InputFile.read(file, in -> new String(in.readAllBytes(), StandardCharsets.UTF_8)));
            Path packed = Path.of(file + ".zip");
            zip(packed, entries);
            open(packed);
        })));
        all.add(new Case(
                "sweep.json",
                file -> write(file, """
{"format":"animalcule-sweep","version":1,"model":"particle-life","preset":"seeded-random",
"set":{"count":20,"species":2,"teal_to_amber":0.5},
"points":[{"radius":20},{"radius":30}],
"vary":{"friction":{"from":0.1,"to":0.3,"step":0.1},"matrix":["zero","chains"]},
"seeds":[1,"2"],"steps":4,"every":2,"check_every":2,
"measurements":["energy"],"until":{"calm":"energy < 0.5"}}
"""),
                file -> assertThat(SweepFile.open(file)
                                .steps(2)
                                .shard(1, 1_000_000)
                                .run()
                                .rowCount())
                        .isPositive()));
        Sweep<?> sweep = Sweep.of(Small.of("pps"))
                .vary("beta", 5, 17)
                .steps(4)
                .every(2)
                .only("blue", "mean_neighbors")
                .threads(1);
        all.add(new Case(
                "joined.jsonl",
                file -> sweep.results(file.toString()).run(),
                file -> assertThat(Small.csv(ResultsFile.join(List.of(file)))).startsWith("run,")));
        all.add(new Case(
                "resumed.jsonl",
                file -> sweep.results(file.toString()).run(),
                file -> assertThat(sweep.results(file.toString())
                                .run()
                                .intColumn("run")
                                .countUnique())
                        .isEqualTo(2)));
        all.add(new Case(
                "match.jsonl",
                file -> Arena.of(Small.of("primordia"))
                        .player("Ann", me -> me.release(Genome.stock("grazer"), 2))
                        .windowTicks(3)
                        .matchTicks(6)
                        .log(file.toString())
                        .play(),
                file -> {
                    Match match = Match.replay(file.toString());
                    assertThat(match.history().columnNames()).contains("step");
                    use(match.pool());
                }));
        return all;
    }

    static Case named(String file) {
        return Names.find("reader", file, all(), Case::file);
    }

    private static Case input(String model, String input) {
        String valid = switch (input) {
            case "particles" ->
                "x,y,heading,vx,vy,species\n14.5,15,90,0.5,-1,0\n16,17.25,200,0,0,amber\n18,12,-30,2,1,1\n";
            case "matrix" -> ",fox,hare\nfox,0.5,-1\nhare,0.25,0\n";
            case "foods" -> "name,x,y,weight\nAsh,10.5,16,1\nElm,22,16.5,2\nOak,16,9,1\n";
            case "walls" -> "x,y\n16,16\n16,17\n17,17\n";
            case "map" -> "x,y,value\n16,16,0.5\n16,17,-1\n";
            case "maze" -> "#####\n#A  #\n#   #\n#  B#\n#####\n";
            case "cities" -> CITIES;
            case "land" -> "lat,lon\n35.25,138.5\n36.5,138.5\n36.5,140\n35.25,140\n";
            case "genome" -> Genome.stock("grazer").json();
            case "world" -> """
{"name":"pond","description":"A pond","grid":48,"sugar_vents":2,"mineral_vents":1,
"sugar_rate":3,"drift":0.5,"decay":0.001,"diffusion":0.1,"pulse_period":10,
"pulse_depth":0.5,"relocate_chance":0.1,"max_population":50}
""";
            default -> throw new AssertionError("Add a valid file of " + input + ".");
        };
        return new Case(model + "-" + input + ".txt", file -> write(file, valid), file -> {
            Setup<?> setup = Small.of(model);
            if (input.equals("land")) {
                Path cities = file.resolveSibling("cities.csv");
                write(cities, CITIES);
                setup = setup.input("cities", cities);
            }
            use(setup.input(input, file).start());
        });
    }

    private static void open(Path file) {
        use(ProjectFile.open(file));
    }

    private static void use(Simulation world) {
        Small.watch(world);
        try {
            world.step(2);
        } catch (RefusedStepException refusal) {
            // A valid world may be one that the rule cannot follow, such as a dish with one food.
            assertThat(refusal.getMessage()).hasLineCount(1);
        }
        Small.watch(world);
    }

    static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void image(Path file, String format) {
        BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        image.setRGB(3, 4, 0xffffff);
        AtomicFile.write(file, out -> ImageIO.write(image, format, out));
    }

    private static void zip(Path file, Map<String, String> entries) {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                ZipEntry packed = new ZipEntry(entry.getKey());
                packed.setTimeLocal(LocalDateTime.of(2020, 1, 1, 0, 0));
                zip.putNextEntry(packed);
                zip.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
