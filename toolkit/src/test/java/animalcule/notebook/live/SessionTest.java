package animalcule.notebook.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import animalcule.core.Look;
import animalcule.core.Measurement;
import animalcule.core.Scene;
import animalcule.core.Simulation;
import animalcule.core.State;
import animalcule.core.StateReader;
import animalcule.core.Torus;
import animalcule.files.Json;
import animalcule.particlelife.ParticleLife;
import animalcule.pps.Pps;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tech.tablesaw.api.Table;

/** A session with a model that it knows nothing of, and a page that confirms each frame. */
@Timeout(60)
class SessionTest {
    private final BlockingQueue<JsonNode> frames = new LinkedBlockingQueue<>();
    private final Fuse fuse = new Fuse();
    private final Live live = new Live(fuse).speed(Live.MAXIMUM);
    private final Session session =
            new Session(live.controls, (content, buffers) -> frames.add(Json.MAPPER.valueToTree(content)));

    /** Counts twice in each step, and fails at one step. */
    private static final class Fuse extends Simulation {
        long failsAt = Long.MAX_VALUE;
        long halves;

        Fuse() {
            super(Pps.preset("liquid").empty().start().snapshot().origin());
        }

        @Override
        protected void advance() {
            if (steps() == failsAt) {
                throw new AssertionError("<b>burnt</b>");
            }
            halves++;
            LockSupport.parkNanos(10_000);
            halves++;
        }

        @Override
        protected void load(State state) {
            halves = StateReader.read(state, entries -> entries.counter("halves"));
        }

        @Override
        protected State state() {
            return new State.Builder().put("halves", halves).build();
        }

        @Override
        public int count() {
            return 0;
        }

        @Override
        public List<Measurement> measurements() {
            return List.of(Measurement.count("halves", "", () -> (double) halves));
        }

        @Override
        public Scene scene(Look look) {
            return new Scene(
                    Torus.of(1, 1),
                    List.of(),
                    new Scene.Discs(new float[0], new float[0], new int[0], 1),
                    List.of(),
                    List.of(),
                    List.of());
        }

        @Override
        public Table particles() {
            return Table.create();
        }
    }

    private void send(boolean watching, long painted, Object... inputs) {
        session.receive(
                Json.MAPPER.valueToTree(
                        Map.of("page", "p", "watching", watching, "painted", painted, "inputs", inputs)),
                List.of());
    }

    private JsonNode watchUntil(Predicate<JsonNode> wanted) throws InterruptedException {
        while (true) {
            JsonNode frame = frames.take();
            send(true, frame.path("number").asLong());
            if (wanted.test(frame)) {
                return frame;
            }
        }
    }

    private void awaitEnd() throws InterruptedException {
        while (session.isRunning()) {
            Thread.sleep(10);
        }
    }

    @AfterEach
    void leave() throws InterruptedException {
        send(false, 0);
        awaitEnd();
    }

    @Test
    void anEngineErrorPausesItAndItCanGoOn() throws InterruptedException {
        fuse.failsAt = 40;
        send(true, 0, Map.of("kind", "play", "value", true));
        JsonNode failed =
                watchUntil(frame -> frame.at("/state/message").asText().contains("<b>burnt</b>"));
        assertThat(failed.at("/state/playing").asBoolean()).isFalse();
        assertThat(failed.at("/world/step").asLong()).isEqualTo(40);
        send(true, 0, Map.of("kind", "restart"));
        assertThat(watchUntil(frame -> frame.at("/world/step").asLong() == 0)
                        .at("/state/message")
                        .asText())
                .isEmpty();
    }

    @Test
    void aCellSeesWholeStepsAndItsPauseIsFinal() throws InterruptedException {
        live.play();
        send(true, 0);
        watchUntil(frame -> {
            assertThat(fuse.step().measure("halves") % 2).isZero();
            assertThat(frame.at("/readings/stats/halves").asLong())
                    .isEqualTo(2 * frame.at("/readings/step").asLong());
            return frame.path("number").asLong() > 10;
        });
        live.pause();
        long steps = fuse.steps();
        watchUntil(frame -> frame.has("state") && !frame.at("/state/playing").asBoolean());
        assertThat(fuse.steps()).isEqualTo(steps);
    }

    @Test
    void itEndsWhenThePageFallsSilent() throws InterruptedException {
        live.play();
        send(true, 0);
        awaitEnd();
        assertThat(frames).hasSize(1);
        assertThat(fuse.steps()).isPositive();
    }

    @Test
    void restartKeepsAWorldThatWasDrawn() {
        Pps drawn = Pps.preset("primordial-soup").empty().start().dropCell(9, 9);
        Pps expected = drawn.copy().set("beta", 5).step(3);
        Controls controls = new Controls(drawn);
        drawn.step(10).set("beta", 5);
        controls.apply(Json.MAPPER.valueToTree(Map.of("kind", "restart")));
        assertThat(drawn.step(3).hash()).isEqualTo(expected.hash());
    }

    @Test
    void restartKeepsAnOpenedWorldAndALaterCurve() {
        ParticleLife drawn = ParticleLife.preset("cells").count(0).start().add("teal", 9, 9, 9, 9);
        ParticleLife world = ParticleLife.preset("worms").start();
        Controls controls = new Controls(world);
        controls.open(drawn.snapshot());
        world.step(3).curve((u, entry) -> -u);
        controls.apply(Json.MAPPER.valueToTree(Map.of("kind", "restart")));
        assertThat(world.hash()).isEqualTo(drawn.curve((u, entry) -> -u).hash());
    }

    @Test
    void aRefusedStartLeavesTheWorldAlone() {
        Pps soup = Pps.preset("primordial-soup")
                .world(100_000, 100_000)
                .density(0)
                .start()
                .dropCell(9, 9)
                .step(2);
        String before = soup.hash();
        JsonNode crowd = Json.MAPPER.valueToTree(Map.of("kind", "parameter", "name", "density", "value", "900"));
        assertThatThrownBy(() -> new Controls(soup).apply(crowd)).hasMessageContaining("of memory");
        assertThat(soup.hash()).isEqualTo(before);
    }

    @Test
    void aSceneTakesFiveBytesADiscAndKeepsItsPlaces() {
        Pps soup = Pps.preset("primordial-soup").start().step(500);
        Scene scene = soup.scene(Look.of(soup.model()));
        SceneBytes bytes = SceneBytes.of(scene, Look.of(soup.model()));
        assertThat(bytes.buffers().stream().mapToInt(buffer -> buffer.length).sum())
                .isEqualTo(5 * 2400);
        ByteBuffer places = ByteBuffer.wrap(bytes.buffers().get(0)).order(ByteOrder.LITTLE_ENDIAN);
        int[] palette = (int[]) bytes.description().get("palette");
        for (int i = 0; i < 2400; i++) {
            assertThat(places.getChar() * 400.0 / 65_535 - 100)
                    .isCloseTo(scene.discs().x()[i], within(0.004));
            assertThat(places.getChar() * 300.0 / 65_535 - 75)
                    .isCloseTo(scene.discs().y()[i], within(0.004));
            assertThat(palette[bytes.buffers().get(1)[i]])
                    .isEqualTo(scene.discs().rgb()[i]);
        }
    }
}
