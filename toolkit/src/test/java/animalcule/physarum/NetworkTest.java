package animalcule.physarum;

import static animalcule.physarum.Worlds.JONES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import animalcule.core.Columns;
import animalcule.core.Scene;
import com.google.common.collect.Sets;
import com.google.common.primitives.Doubles;
import java.awt.geom.Line2D;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.util.UnionFind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.w3c.dom.Document;
import tech.tablesaw.api.Table;

class NetworkTest {
    private static final PhysarumSetup BARE = JONES.count(0).closed();
    private static final double[] SQUARE = {50, 50, 150, 50, 150, 50, 150, 150, 150, 150, 50, 150, 50, 150, 50, 50};

    /** Lines with round ends, each as x and y of one end and then of the other. */
    private static Physarum drawn(PhysarumSetup setup, double thickness, double... lines) {
        return setup.start()
                .paintTrail(
                        "teal",
                        (x, y) -> IntStream.range(0, lines.length / 4)
                                        .anyMatch(i -> Line2D.ptSegDist(
                                                        lines[4 * i],
                                                        lines[4 * i + 1],
                                                        lines[4 * i + 2],
                                                        lines[4 * i + 3],
                                                        x,
                                                        y)
                                                <= thickness / 2)
                                ? 1
                                : 0);
    }

    private static List<Integer> degrees(Network network) {
        return network.nodes().intColumn("degree").asList().stream().sorted().toList();
    }

    private static PhysarumSetup corners() {
        return BARE.food(50, 50).food(150, 50).food(150, 150).food(50, 150);
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "10, 6", "22.5, 9", "45, 6", "45, 15", "70, 12", "90, 20", "135, 8"})
    void aLineAtAnyAngleHasItsLengthAndThickness(double degrees, double thickness) {
        double across = 70 * Math.cos(Math.toRadians(degrees));
        double down = 70 * Math.sin(Math.toRadians(degrees));
        Network line = drawn(BARE, thickness, 100.3 - across, 100.3 - down, 100.3 + across, 100.3 + down)
                .network();
        assertThat(degrees(line)).containsExactly(1, 1);
        // Thinning eats into a free end, most of all along a diagonal.
        assertThat(line.length()).isCloseTo(140, within(2 + thickness / 3));
        assertThat(line.edges().doubleColumn("thickness").get(0)).isCloseTo(thickness, within(1.2));
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "3, 17", "4, 0", "4, 45", "4, 12", "5, 8"})
    void aStarHasOneJunction(int arms, double turn) {
        double[] lines = IntStream.range(0, arms)
                .mapToObj(arm -> Math.toRadians(turn + 360.0 * arm / arms))
                .flatMapToDouble(
                        angle -> DoubleStream.of(100, 100, 100 + 70 * Math.cos(angle), 100 + 70 * Math.sin(angle)))
                .toArray();
        Network star = drawn(BARE, 7, lines).network();
        assertThat(degrees(star)).hasSize(arms + 1).endsWith(1, arms);
        assertThat(star.length()).isCloseTo(70.0 * arms, withinPercentage(2));
    }

    @Test
    void aRingIsOneLoopWhereverItLiesOnATorus() {
        for (double center : new double[] {100, 0, 170}) {
            Physarum mold = JONES.count(0)
                    .start()
                    .paintTrail(
                            "teal",
                            (x, y) -> Math.abs(Math.hypot(
                                                            Math.IEEEremainder(x - center, 200),
                                                            Math.IEEEremainder(y - center, 200))
                                                    - 50)
                                            < 4
                                    ? 1
                                    : 0);
            assertThat(mold.network().nodes().stringColumn("kind").asList()).containsExactly("ring");
            assertThat(mold.network().length()).isCloseTo(100 * Math.PI, withinPercentage(1.5));
            assertThat(mold.measure("lacunae")).isEqualTo(2);
        }
    }

    @Test
    void aGridOnATorusHasItsJunctionsEdgesAndLacunae() {
        Physarum mold = JONES.world(200, 150)
                .count(0)
                .start()
                .paintTrail("teal", (x, y) -> (x + 3) % 50 < 6 || (y + 3) % 50 < 6 ? 1 : 0);
        assertThat(degrees(mold.network())).hasSize(12).containsOnly(4);
        assertThat(mold.network().length()).isCloseTo(24 * 50, withinPercentage(0.5));
        assertThat(mold.measure("lacunae")).isEqualTo(12);
    }

    @Test
    void bumpsSpecksAndPinholesAreNoPartOfIt() {
        Physarum mold = BARE.start().paintTrail("teal", (x, y) -> {
            boolean band = x > 20 && x < 180 && Math.abs(y - 100) < 6 && Math.hypot(x - 60, y - 100) > 2;
            return band || Math.hypot(x - 120, y - 106) < 3 || Math.hypot(x - 30, y - 30) < 2 ? 1 : 0;
        });
        assertThat(degrees(mold.network())).containsExactly(1, 1);
    }

    @Test
    void aSquareOfFoodsHasTheMeasuresOfGeometry() {
        Network loop = drawn(corners(), 6, SQUARE).network();
        assertThat(loop.totalLength()).isCloseTo(4 / 3.0, within(0.01));
        assertThat(loop.meanDistance()).isCloseTo(8 / 10.0, within(0.01));
        assertThat(loop.faultTolerance()).isEqualTo(1);
        assertThat(loop.distance("food 1", "food 3")).isCloseTo(200, within(2.0));
        assertThat(Columns.numbers(loop.compare(), "fault_tolerance")).containsExactly(1, 0, 1);
        assertThat(loop.spanningTree().length()).isEqualTo(300);
        assertThat(loop.delaunay().length()).isCloseTo(400 + 100 * Math.sqrt(2), within(1e-9));
    }

    @Test
    void aSteinerTreeHasItsExactLength() {
        double left = 50 + 50 / Math.sqrt(3);
        double right = 200 - left;
        Network tree = drawn(
                        corners(), 8, 50, 50, left, 100, 50, 150, left, 100, left, 100, right, 100, right, 100, 150, 50,
                        right, 100, 150, 150)
                .network();
        assertThat(degrees(tree)).containsExactly(1, 1, 1, 1, 3, 3);
        assertThat(tree.length()).isCloseTo(100 * (1 + Math.sqrt(3)), withinPercentage(0.5));
        assertThat(tree.faultTolerance()).isZero();
    }

    @Test
    void aFoodOffTheCenterLineIsOnTheLineAndOneApartIsCutOff() {
        assertThat(drawn(corners().food(100, 53), 9, SQUARE).network().faultTolerance())
                .isEqualTo(1);
        Network broken = drawn(corners().food(100, 100), 9, SQUARE).network();
        assertThat(broken.meanDistance()).isNaN();
        assertThat(broken.toString()).contains("cut off");
    }

    @Test
    void aBranchToAnUnmeasuredFoodIsLeftOut() {
        Table foods = corners().food(100, 10).start().foods();
        foods.stringColumn("measured").set(4, "no");
        Network network = drawn(BARE.foods(foods), 6, Doubles.concat(SQUARE, new double[] {100, 50, 100, 10}))
                .network();
        assertThat(network.totalLength()).isCloseTo(4 / 3.0, within(0.01));
        assertThat(network.faultTolerance()).isEqualTo(1);
    }

    @Test
    void theReferenceGraphsTakeTheShortWayRoundATorus() {
        assertThat(JONES.count(0)
                        .food(10, 100)
                        .food(190, 100)
                        .start()
                        .network()
                        .spanningTree()
                        .length())
                .isEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void faultToleranceIsWhatCuttingEachLinkShows(int seed) {
        Network network = Tubes.preset("tokyo")
                .spacing(5)
                .timestep(0.1)
                .inflow(seed / 2.0)
                .foods(allMeasured())
                .seed(seed)
                .start()
                .step(150)
                .network();
        List<Network.Node> foods = network.graph().vertexSet().stream()
                .filter(Network.Node::isFood)
                .toList();
        Set<Network.Node> joined = new ConnectivityInspector<>(network.graph()).connectedSetOf(foods.get(0));
        List<Network.Edge> links = network.graph().edgeSet().stream()
                .filter(edge -> joined.contains(edge.from()))
                .toList();
        long harmless = links.stream()
                .filter(edge -> {
                    Graph<Network.Node, Network.Edge> cut = network.graph();
                    cut.removeEdge(edge);
                    return new ConnectivityInspector<>(cut)
                            .connectedSetOf(foods.get(0))
                            .containsAll(foods);
                })
                .count();
        assertThat(network.faultTolerance()).isCloseTo((double) harmless / links.size(), within(1e-12));
    }

    private static Table allMeasured() {
        return Tubes.preset("tokyo").start().foods().removeColumns("measured");
    }

    @ParameterizedTest
    @CsvSource({"1, 100", "2, 100", "3, 1", "4, 0.3"})
    void theDelaunayGraphHasTheTrianglesWithEmptyCircles(int seed, double height) {
        Random random = new Random(seed);
        List<Scene.Point> points = Stream.generate(
                        () -> new Scene.Point(100 * random.nextDouble(), height * random.nextDouble()))
                .limit(16)
                .toList();
        Set<Plane.Pair> wanted = new HashSet<>();
        for (Set<Integer> three :
                Sets.combinations(IntStream.range(0, 16).boxed().collect(Collectors.toSet()), 3)) {
            List<Integer> at = three.stream().sorted().toList();
            Coordinate center = org.locationtech.jts.geom.Triangle.circumcentre(
                    Plane.coordinate(points.get(at.get(0))),
                    Plane.coordinate(points.get(at.get(1))),
                    Plane.coordinate(points.get(at.get(2))));
            double radius = center.distance(Plane.coordinate(points.get(at.get(0))));
            if (points.stream().allMatch(point -> center.distance(Plane.coordinate(point)) > radius - 1e-7)) {
                wanted.addAll(List.of(
                        new Plane.Pair(at.get(0), at.get(1)),
                        new Plane.Pair(at.get(0), at.get(2)),
                        new Plane.Pair(at.get(1), at.get(2))));
            }
        }
        assertThat(Plane.delaunay(points)).containsExactlyInAnyOrderElementsOf(wanted);
    }

    @Test
    void foodsInALineAreJoinedInTurn() {
        assertThat(BARE.food(10, 9)
                        .food(90, 9)
                        .food(30, 9)
                        .food(30.2, 9)
                        .start()
                        .network()
                        .delaunay()
                        .length())
                .isCloseTo(80, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"37, 29, true", "37, 29, false", "1, 200, false", "200, 2, false", "64, 64, false"})
    void lacunaeAreThoseOfAPlainSearch(int width, int height, boolean closed) {
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed);
            Physarum mold = JONES.world(width, height)
                    .count(0)
                    .set("closed", closed)
                    .start()
                    .paintTrail("teal", (x, y) -> random.nextDouble() < (width < 3 || height < 3 ? 0.1 : 0.45) ? 1 : 0);
            float[][] trail = mold.trail();
            UnionFind<Integer> regions =
                    new UnionFind<>(IntStream.range(0, width * height).boxed().collect(Collectors.toSet()));
            for (int cell = 0; cell < width * height; cell++) {
                int x = cell % width;
                int y = cell / width;
                if (trail[y][x] + trail[y][(x + 1) % width] == 0 && (!closed || x + 1 < width)) {
                    regions.union(cell, y * width + (x + 1) % width);
                }
                if (trail[y][x] + trail[(y + 1) % height][x] == 0 && (!closed || y + 1 < height)) {
                    regions.union(cell, (y + 1) % height * width + x);
                }
            }
            Map<Integer, Long> sizes = IntStream.range(0, width * height)
                    .boxed()
                    .collect(Collectors.groupingBy(regions::find, Collectors.counting()));
            assertThat((long) mold.measure("lacunae"))
                    .isEqualTo(
                            sizes.values().stream().filter(size -> size >= 25).count());
        }
    }

    /** Euler's formula: a plane graph has a loop for each hole. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aGrownNetworkHasALoopForEachLacuna(int seed) {
        Physarum mold = JONES.layout("disk")
                .world(300, 300)
                .closed()
                .sensorAngle(45)
                .sensorOffset(5)
                .count(4000)
                .seed(seed)
                .start()
                .step(300);
        Graph<Network.Node, Network.Edge> graph = mold.network().graph();
        int loops = graph.edgeSet().size()
                - graph.vertexSet().size()
                + new ConnectivityInspector<>(graph).connectedSets().size();
        assertThat(loops).isGreaterThan(3).isEqualTo((int) mold.measure("lacunae") - 1);
    }

    @Test
    void graphMlHoldsTheGraphAndItsNamesAsText(@TempDir Path folder) throws Exception {
        Table foods = corners().start().foods();
        foods.stringColumn("name").set(0, "<img src=x> & 東京");
        drawn(BARE.foods(foods), 6, SQUARE)
                .network()
                .save(folder.resolve("net.graphml").toString());
        Document read = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("net.graphml").toFile());
        assertThat(read.getElementsByTagName("edge").getLength()).isEqualTo(4);
        assertThat(read.getElementsByTagName("node").item(0).getTextContent()).contains("<img src=x> & 東京");
    }

    @Test
    void noEdgePassesADiagonalWall() {
        Table diagonal = Worlds.table(
                List.of("x", "y"),
                IntStream.range(0, 200)
                        .boxed()
                        .flatMapToDouble(i -> DoubleStream.of(i, i))
                        .toArray());
        assertThat(drawn(BARE.walls(diagonal).food(50, 100).food(150, 100), 8, 50, 100, 150, 100)
                        .network()
                        .meanDistance())
                .isNaN();
    }

    @Test
    void looseScrapsMakeNoTreeSafe() {
        assertThat(drawn(BARE.food(50, 100).food(150, 100), 6, 50, 100, 150, 100, 20, 20, 60, 20)
                        .network()
                        .faultTolerance())
                .isZero();
    }

    @Test
    void foodsWithNoNetworkBetweenThemAreCutOff() {
        Physarum bare = Physarum.preset("steiner").count(0).start();

        assertThat(bare.measure("total_length")).isZero();
        assertThat(bare.measure("mean_distance")).isNaN();
        assertThat(bare.measure("fault_tolerance")).isNaN();
    }
}
