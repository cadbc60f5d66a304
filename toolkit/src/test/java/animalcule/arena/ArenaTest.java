package animalcule.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import animalcule.core.Simulation;
import animalcule.files.Json;
import animalcule.primordia.Genome;
import animalcule.primordia.Primordia;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArenaTest {
    private static final Arena SHORT = Arena.of(Primordia.preset("drift").bodyEvolution(0.1))
            .windowTicks(100)
            .matchTicks(250);
    private static final String END_TURN = "{'op':'end_turn'}";

    @TempDir
    Path folder;

    /** The oracle steps a plain pool, and reads its table. */
    @Test
    void theScoreIsTheMeanBiomassOfThoseBornInThePool() {
        Match match = SHORT.player("a", me -> me.spend(Genome.stock("grazer"), me.window() == 0 ? 321 : 0))
                .play();
        Primordia pool =
                Primordia.preset("drift").bodyEvolution(0.1).empty().start().release(Genome.stock("grazer"), 100, "a");
        double sum = 0;
        for (int tick = 0; tick < 250; tick++) {
            sum += pool.step().particles().stream()
                    .filter(row -> row.getInt("generation") > 0)
                    .mapToDouble(row -> Math.pow(row.getFloat("radius"), 2))
                    .sum();
        }
        assertThat(match.hash()).isEqualTo(pool.hash());
        assertThat(match.standings().doubleColumn("score").get(0))
                .isPositive()
                .isCloseTo(sum / 250, withinPercentage(1e-4));
        assertThat(match.history().longColumn("step").asList()).containsExactly(0L, 100L, 200L, 250L);
    }

    @Test
    void aFailingStrategyLosesOnlyItsTurn() {
        Match match = SHORT.player("greedy", me -> me.release(Genome.stock("grazer"), 200))
                .player("bot", Strategy.bot("grazer"))
                .play();
        assertThat(match.standings().stringColumn("name").asList()).containsExactly("bot", "greedy");
        assertThat(match.tables().get(1).getString(0, "error")).contains("budget");
    }

    @Test
    void turnsSeatsAndTheEnd() throws Exception {
        try (Match match = SHORT.openSeats(2)
                        .results(folder.resolve("results.json").toString())
                        .serve(0);
                Client first = Client.seated(match, "a")) {
            int species = first.submit();
            assertThat(first.refusal("{'op':'release','species':0,'count':1}")).contains("waiting for players");
            assertThat(first.refusal("{'op':'step','ticks':1}")).contains("arena");

            Client second = Client.seated(match, "b");
            try (Client thief = new Client(match)) {
                assertThat(thief.refusal("{'op':'hello','name':'b'}")).contains("still connected");
                // It vanishes while its end_turn waits.
                second.send(END_TURN);
                second.close();
                JsonNode back;
                do {
                    back = thief.ask("{'op':'hello','name':'b'}");
                } while (!back.path("ok").asBoolean());
                assertThat(List.of(
                                back.path("rejoined").asText(),
                                back.path("player").asText(),
                                back.at("/arena/players").asText()))
                        .containsExactly("true", "1", "2");
                first.release(species, 50);
                assertThat(first.ok(END_TURN).path("tick").asInt()).isEqualTo(100);
                for (int left : new int[] {50, 0}) {
                    thief.send(END_TURN);
                    assertThat(first.ok(END_TURN).path("ticks_left").asInt()).isEqualTo(left);
                    assertThat(thief.read().at("/you/rank").asInt()).isEqualTo(2);
                }
            }
            assertThat(first.ok(END_TURN).path("match_over").asBoolean()).isTrue();
            assertThat(first.refusal("{'op':'release','species':0,'count':1}")).contains("over");
            assertThat(Json.MAPPER
                            .readTree(folder.resolve("results.json").toFile())
                            .at("/standings/0/name")
                            .asText())
                    .isEqualTo("a");
        }
    }

    @Test
    void anEarlyEndOfTurnIsAnsweredAtTheStartAndEmptySeatsStayOpen() throws IOException {
        try (Match match = SHORT.openSeats(3).joinWaitSeconds(1e6).serve(0);
                Client early = Client.seated(match, "a")) {
            CompletableFuture<ObjectNode> reply = match.join("b").send("end_turn", Map.of());
            match.join("c");
            assertThat(reply.join().path("window").asInt(-1)).isZero();
            assertThat(early.ok("{'op':'observe'}").path("tick").asInt()).isZero();
        }
        try (Match match = SHORT.openSeats(3).joinWaitSeconds(0).serve(0);
                Client alone = Client.seated(match, "a")) {
            while (alone.ok(END_TURN).path("tick").asInt() < 100) {
                assertThat(match.isOver()).isFalse();
            }
            assertThat(match.join("late").budget()).isEqualTo(500);
        }
    }

    @Test
    void aRealTimeMatchWaitsForNobodyAndReplaysToItsHash() throws IOException {
        String log = folder.resolve("match.jsonl").toString();
        try (Match match = SHORT.openSeats(2)
                        .realTime()
                        .windowSeconds(0.2)
                        .log(log)
                        .serve(0);
                Client busy = Client.seated(match, "a");
                Client silent = Client.seated(match, "b")) {
            int species = busy.submit();
            while (!match.isOver()) {
                assertThat(busy.ask("{'op':'release','species':" + species + ",'count':1}")
                                .has("ok"))
                        .isTrue();
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
            }
            assertThat(silent.ok(END_TURN).path("window").asInt()).isEqualTo(4);
            assertThat(Match.replay(log).hash()).isEqualTo(match.hash());
            assertThat(Match.replay(log).standings().print())
                    .isEqualTo(match.standings().print());
        }
        assertThatThrownBy(() -> SHORT.log(log).serve(0)).hasMessageContaining("Name a new file");
        Files.writeString(Path.of(log), Files.readString(Path.of(log)).replace("\"seed\":\"1\"", "\"seed\":\"2\""));
        assertThatThrownBy(() -> Match.replay(log)).hasMessageContaining("another hash");
    }

    @Test
    void aSandboxReplaysToo() throws IOException {
        String log = folder.resolve("sandbox.jsonl").toString();
        Match match = Arena.of(Primordia.preset("random").seed(3)).log(log).sandbox();
        Player me = match.join("me");
        me.step(7).release(Genome.stock("grazer"), 20);
        assertThat(me.step(90).report().accounts()).hasSize(1);
        assertThatThrownBy(() -> Match.replay(log)).hasMessageContaining("no hash to check");
        match.close();
        assertThat(Match.replay(log).hash()).isEqualTo(match.hash());

        Files.writeString(
                Path.of(log), Files.readString(Path.of(log)).replaceFirst("\"tick\":7,", "\"tick\":7000000000000,"));
        assertThatThrownBy(() -> Match.replay(log)).hasMessageContaining("goes back from tick 7,000,000,000,000 to 7");
    }

    /** The players take turns in a fixed order, so the match with no troublemakers is the oracle. */
    @Test
    void thirtyTwoFinishTheSameMatchWhileOthersMisbehave() throws Exception {
        assertThat(playThirtyTwo(true)).isEqualTo(playThirtyTwo(false));
    }

    private String playThirtyTwo(boolean troubled) throws Exception {
        ExecutorService trouble = Executors.newCachedThreadPool();
        List<Client> clients = new CopyOnWriteArrayList<>();
        // No window ends by its time, so a stall would hang this test.
        try (Match match = SHORT.openSeats(35).windowSeconds(1e6).serve(0)) {
            for (int i = 0; i < (troubled ? TcpDoor.MOST_CONNECTIONS + 20 : 0); i++) {
                clients.add(new Client(match));
            }
            List<Client> players = new ArrayList<>();
            for (int i = 0; i < 32; i++) {
                players.add(Client.seated(match, "p" + i));
                players.get(i).submit();
            }
            Client.seated(match, "vanishes").close();
            Client flooder = Client.seated(match, "floods");
            Client deaf = Client.seated(match, "never reads");
            clients.addAll(List.of(flooder, deaf));
            clients.addAll(players);
            if (troubled) {
                for (int i = 0; i < Game.MOST_SUBMISSIONS; i++) {
                    flooder.submit();
                }
                assertThat(flooder.refusal("{'op':'submit_genome','genome':" + Client.GRAZER + "}"))
                        .contains("up to 256");
                assertThat(flooder.refusal("[".repeat(100_000))).contains("nesting");
                misbehave(match, clients, trouble);
            }
            flooder.close();
            var unused = trouble.submit(() -> {
                deaf.send(
                        (troubled
                                ? "{'op':'end_turn'}\n{'op':'catalog'}\n".repeat(3)
                                        + "{'op':'catalog'}\n".repeat(20_000)
                                : "{'op':'end_turn'}\n".repeat(3)));
                return null;
            });
            for (int window = 0; window < 3; window++) {
                for (int i = 0; i < 32; i++) {
                    players.get(i).release(i, 5);
                    players.get(i).send(END_TURN);
                }
                for (Client player : players) {
                    assertThat(player.read().path("window").asInt()).isEqualTo(window + 1);
                }
            }
            assertThat(match.isOver()).isTrue();
            return match.standings().printAll()
                    + match.pool().particles().removeColumns("species").printAll();
        } finally {
            trouble.shutdownNow();
            clients.forEach(client -> Connection.closeQuietly(client.socket));
        }
    }

    private static void misbehave(Match match, List<Client> clients, ExecutorService trouble) throws IOException {
        for (String opening : List.of("{'op':", "x".repeat(2 * Lines.LONGEST), "nonsense\n".repeat(200_000))) {
            Client rogue = new Client(match);
            clients.add(rogue);
            var unused = trouble.submit(() -> {
                rogue.socket.getOutputStream().write(opening.getBytes(StandardCharsets.UTF_8));
                return null;
            });
        }
    }

    @Test
    void aWebPagesRequestTakesNoSeat() throws IOException {
        try (Match match = SHORT.openSeats(1).serve(0);
                Client page = new Client(match)) {
            page.send("POST / HTTP/1.1\r\nHost: x\r\n\r\n{'op':'hello','name':'page'}");
            assertThat(page.read().isMissingNode()).isTrue();
            assertThat(match.standings().isEmpty()).isTrue();
        }
    }

    @Test
    void aTournamentRanksTheGoodFilesAndListsTheBad() throws IOException {
        Genome.stock("grazer").save(folder.resolve("ann.json").toString());
        Genome.stock("grazer").without("mouth").save(folder.resolve("bob.json").toString());
        Files.writeString(folder.resolve("cat.json"), Client.GRAZER.replace("4.0", "40"));
        Files.writeString(folder.resolve(".DS_Store"), "x");
        TournamentResult result = Tournament.of(folder.toString())
                .worlds("calm", "drift")
                .seeds(2)
                .ticks(300)
                .run();
        assertThat(result.standings().stringColumn("name").asList()).containsExactly("ann", "bob");
        assertThat(result.standings().intColumn("wins").asList()).containsExactly(4, 0);
        assertThat(result.standings().doubleColumn("low").get(0))
                .isLessThan(result.standings().doubleColumn("score").get(0));
        assertThat(List.of(
                        result.headToHead().doubleColumn("2 bob").get(0),
                        result.headToHead().doubleColumn("1 ann").get(1)))
                .containsExactly(1.0, 0.0);
        assertThat(result.refused().stringColumn("reason").asList())
                .containsExactly("body[0].radius must be from 2 to 20, not 40.");
        Simulation filmed = result.finalAnimation()
                .size(20, 20)
                .save(folder.resolve("final.png").toString())
                .end();
        assertThat(filmed.count())
                .isEqualTo((int) result.finalStandings().intColumn("alive").sum());
    }

    @Test
    void aStrategyCanNeitherHangNorEndTheMatch() {
        Match match = SHORT.player("waits", me -> me.call("end_turn", Map.of()))
                .player("breaks", me -> {
                    throw new StackOverflowError();
                })
                .play();
        assertThat(match.isOver()).isTrue();
        assertThat(match.tables().get(1).rowCount()).isEqualTo(2);
    }

    @Test
    void closingLetsGoOfThoseWhoWaitAndRefusesMore() {
        Match match = SHORT.openSeats(2).serve(0);
        Player player = match.join("a");
        CompletableFuture<ObjectNode> waiting = player.send("end_turn", Map.of());
        match.close();
        assertThat(waiting.join().path("error").asText()).contains("closed");
        assertThatThrownBy(player::report).hasMessageContaining("closed");
    }

    @Test
    void aNamesakeComesBackToItsOwnSeat() {
        Game game = new Game(Primordia.preset("calm"), SHORT.openSeats(2).timing(), MatchLog.none());
        Function<String, JsonNode> visit = name -> new Caller(game)
                .call("{\"op\":\"hello\",\"name\":\"" + name + "\"}")
                .join();
        assertThat(List.of(visit.apply("ann").has("name"), visit.apply("ann").has("name")))
                .containsExactly(false, true);
        game.seats.forEach(seat -> seat.connected = false);
        assertThat(visit.apply("ann (2)").path("player").asInt()).isEqualTo(1);
    }
}
