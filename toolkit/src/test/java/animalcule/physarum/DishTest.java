package animalcule.physarum;

import static animalcule.physarum.Worlds.JONES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import animalcule.core.BadInputException;
import animalcule.core.Columns;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tech.tablesaw.api.Table;

class DishTest {
    private static final PhysarumSetup BARE = JONES.count(0);
    private static final String CITIES =
            "name,latitude,longitude\nOslo,59.91,10.75\nBergen,60.39,5.32\nTromsø,69.65,18.96\n";
    private static final String MAZE = "#####\n#A !#\n### #\n#B^ #\n#####\n";

    @TempDir
    Path folder;

    private Physarum from(String input, String name, String text) throws IOException {
        return BARE.input(input, Files.writeString(folder.resolve(name), text)).start();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFName;Latitude;Longitude\r\nOslo;59,91;10,75\r\n\r\nBergen;60,39;5,32\r\nTromsø;69,65;18,96\r\n;;\r\n",
                "My cities\nlng\tlat\tcity\tnote\n10.75\t59.91\tOslo\n5.32\t60.39\tBergen\twet\n18.96\t69.65\tTromsø",
                "name,lat,lon,weight,measured\n\"Oslo\",59.91,10.75,1,Yes\nBergen,60.39,5.32,1,TRUE\nTromsø,69.65,18.96,1,1"
            })
    void citiesAsPeopleSaveThemGiveTheCleanResult(String text) throws IOException {
        assertThat(from("cities", "a.csv", text).hash())
                .isEqualTo(from("cities", "b.csv", CITIES).hash());
    }

    @Test
    void aMapKeepsTheRatiosOfGreatCirclesWithNorthUp() {
        Network cities = Tubes.preset("tokyo").start().network(9);
        ToDoubleFunction<String> fromTokyo = name ->
                Lattice.distance(cities.food("Tokyo").place(), cities.food(name).place());
        assertThat(fromTokyo.applyAsDouble("Choshi") / fromTokyo.applyAsDouble("Utsunomiya"))
                .isCloseTo(arcFromTokyo(35.7292, 140.8275) / arcFromTokyo(36.5586, 139.8983), withinPercentage(0.5));
        assertThat(cities.food("Utsunomiya").y())
                .isLessThan(cities.food("Tokyo").y());
        assertThat(cities.food("Choshi").x()).isGreaterThan(cities.food("Tokyo").x());
    }

    private static double arcFromTokyo(double latitude, double longitude) {
        double tokyo = Math.toRadians(35.6808);
        double other = Math.toRadians(latitude);
        return Math.acos(Math.sin(tokyo) * Math.sin(other)
                + Math.cos(tokyo) * Math.cos(other) * Math.cos(Math.toRadians(longitude - 139.7669)));
    }

    @Test
    void theDateLineSplitsNothing() throws IOException {
        assertThat(Columns.numbers(
                        from("cities", "a.csv", "lat,lon\n0,179\n0,-179\n0,180").foods(), "x"))
                .containsExactly(new double[] {12, 188, 100}, within(1e-9));
    }

    @Test
    void tokyoHasItsBayAndAllItsCitiesOnLand() {
        Tubes tokyo = Tubes.preset("tokyo").start();
        assertThat(tokyo.foods().stringColumn("measured").countOccurrences("yes"))
                .isEqualTo(33);
        Network all = tokyo.network(0);
        assertThat(all.distance("Tateyama", "Yokosuka"))
                .isFinite()
                .isGreaterThan(3
                        * Lattice.distance(
                                all.food("Tateyama").place(),
                                all.food("Yokosuka").place()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cities | name,latitude,longitude/Tokyo,139.7,35.6 | latitude must be from -90 to 90
            cities | name,x,y/A,1,1/B,1,1/C,2,2               | in the very place of "A"
            cities | name,x,y                                 | no cities
            cities | name,x/A,1                               | no column y
            cities | x,y,measured/1,1,perhaps                 | yes or no
            cities | x,y,weight/1,1,0                         | weight of "food 1"
            foods  | x,y/9,200                                | outside the 200×200 world
            walls  | x,y/-1,9                                 | outside the 200×200 world
            map    | x,y,value/1,1,2                          | from -1 to 1
            land   | x,y/1,1/2,2/1,2                          | give those first
            maze   | 111/101/111                              | Line 1 of the maze has "1"
            maze   | ###/#A#//#B#/###                         | Line 3 of the maze is blank
            maze   | START ###/# A #/#####                    | Line 1 of the maze is blank, or holds a word
            maze   | Nothing here                             | no maze
            """)
    void badFilesAreRefusedByName(String input, String text, String cause) {
        assertThatThrownBy(() -> from(input, "bad.csv", text.replace('/', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(folder.resolve("bad.csv") + ": ")
                .hasMessageContaining(cause)
                .satisfies(refusal -> assertThat(refusal.getMessage()).containsOnlyOnce("bad.csv"));
    }

    @Test
    void aMazeIsBlocksOfCells() {
        Dish dish = Maze.parse(MAZE).lay(new Lattice(54, 50, true));
        assertThat(dish.openCells()).isEqualTo(700);
        assertThat(dish.foods()).containsExactly(new Food("A", 17, 15), new Food("B", 17, 35));
        assertThat(dish.map()[dish.lattice().cell(37, 15)]).isEqualTo(-1);
        assertThat(dish.map()[dish.lattice().cell(27, 35)]).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFMy maze\r\n\r\n  #####  \r\n  #A.!#\r\n  ###.#\r\n  #B^.#\r\n  #####\r\n\r\n",
                "+---+\n|A !|\n+-+ |\n|B^ |\n+---+",
                "█████\n█A !█\n███ █\n█B^ █\nXXXXX"
            })
    void mazesAsPeopleDrawThemGiveTheCleanResult(String text) throws IOException {
        assertThat(from("maze", "maze.txt", text).hash())
                .isEqualTo(BARE.maze(MAZE).start().hash());
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_BYTE_BINARY
            })
    void imagesOfAnyKindGiveWallsFoodsAndMaps(int type) throws IOException {
        BufferedImage image = new BufferedImage(400, 200, type);
        Graphics2D pen = image.createGraphics();
        pen.setColor(type == BufferedImage.TYPE_INT_ARGB ? new Color(0, true) : Color.WHITE);
        pen.fillRect(0, 0, 400, 200);
        pen.setColor(Color.BLACK);
        pen.fillRect(20, 20, 20, 20);
        pen.fillRect(301, 0, 1, 200);
        Path file = folder.resolve("drawing.PNG");
        ImageIO.write(image, "png", file.toFile());
        assertThat(BARE.input("walls", file).start().census().dish.openCells()).isEqualTo(200 * 100 - 10 * 10 - 100);
        assertThat(BARE.input("foods", file).start().census().dish.foods())
                .containsExactly(new Food("food 1", 150.5, 100), new Food("food 2", 15, 65));
        float[] map = BARE.input("map", file).start().census().dish.map();
        assertThat(List.of(map[65 * 200 + 15], map[100 * 200 + 100], map[0]))
                .containsExactly(-1f, type == BufferedImage.TYPE_INT_ARGB ? 0f : 1f, 0f);
    }

    @Test
    void middleGrayIsNeutralAndABrokenImageIsRefused() throws IOException {
        BufferedImage gray = new BufferedImage(64, 64, BufferedImage.TYPE_BYTE_GRAY);
        gray.getRaster()
                .setSamples(
                        0,
                        0,
                        64,
                        64,
                        0,
                        IntStream.generate(() -> 128).limit(64 * 64).toArray());
        for (String format : List.of("png", "jpg")) {
            Path file = folder.resolve("gray." + format);
            ImageIO.write(gray, format, file.toFile());
            assertThat(BARE.input("map", file).start().census().dish.map()).containsOnly(0);
            Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 25));
            assertThatThrownBy(() -> BARE.input("map", file)).hasMessageContaining("cut short");
        }
    }

    @Test
    void aRestartAtAnotherSizeStretchesTheDish() {
        Physarum mold = BARE.world(50, 50).maze(MAZE).start();
        Physarum larger =
                (Physarum) mold.setup().set("width", 100).set("height", 100).start();
        assertThat(larger.hash())
                .isEqualTo(BARE.world(100, 100).maze(MAZE).start().hash());
    }

    @Test
    void aBrushGoesAroundAnEdgeAndSparesFoods() {
        Physarum mold = JONES.food(1, 1).start().addWall(0, 0, 10);
        assertThat(mold.census().dish.walls().cardinality()).isEqualTo(316 - 1);
        assertThat(mold.erase(200, 200, 1e9).census().dish.openCells()).isEqualTo(40_000);
        assertThat(mold.count() + mold.foods().rowCount()).isZero();
    }

    @Test
    void aWideMapIsTheSameInAnyOrder() throws IOException {
        assertThat(Columns.numbers(
                        from("cities", "a.csv", "latitude,long\n34,-118\n51,0\n28,77")
                                .foods(),
                        "x"))
                .isSorted();
    }

    @Test
    void citiesAndFoodsTogetherAreRefused() throws IOException {
        Table places = Worlds.table(List.of("x", "y"), 1, 1, 9, 9);
        assertThatThrownBy(() -> BARE.foods(places).cities(places)).hasMessageContaining("either cities or foods");
        Path file = Files.writeString(folder.resolve("foods.csv"), "x,y\n1,1");
        assertThatThrownBy(() -> BARE.cities(places).input("foods", file))
                .hasMessageContaining("either cities or foods");
    }
}
