package animalcule.notebook.live;

import animalcule.core.BadInputException;
import animalcule.core.Look;
import animalcule.core.RefusedStepException;
import animalcule.core.Simulation;
import animalcule.core.Snapshot;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Plays a simulation for the pages that watch it. One thread takes their input, steps, and sends frames. It ends when
 * no page is watching, and the next message starts another.
 */
final class Session {
    /** Enough above 30 frames a second that a page may miss some. */
    private static final long FRAME_NANOS = 26_000_000;

    /** While paused, how often to see whether a cell has changed the world. */
    private static final long IDLE_NANOS = 100_000_000;

    /** While paused, a frame this often finds out whether the pages are still there. */
    private static final long HEARTBEAT_NANOS = 10_000_000_000L;

    /** Steps that could not be taken in time are given up, and not made up for later. */
    private static final double LONGEST_BACKLOG_SECONDS = 0.1;

    /** Just playing or looking must not replace a sandbox that someone has worked on. */
    private static final Set<String> CHANGES = Set.of("parameter", "matrix", "tool", "preset", "seed");

    private static final Set<String> LOOKS =
            Set.of("camera", "appearance", "follow", "release", "project", "animation", "cancel");

    private record Mail(JsonNode content, List<byte[]> buffers, long arrived) {}

    private final Controls controls;
    private final Simulation simulation;
    private final Wire wire;
    private final Transfers transfers;
    private final Sandbox sandbox;
    private final Readings readings = new Readings();
    private final Audience audience = new Audience();
    private final BlockingQueue<Mail> inbox = new LinkedBlockingQueue<>();

    /** The number of the last message from each page, by which it knows that its input has been seen. */
    private final Map<String, Long> heard = new HashMap<>();

    private boolean running;
    private Map<String, Object> sentState = Map.of();
    private long sentRevision = -1;
    private boolean answerOwed;
    private long frames;
    private long lastFrame = System.nanoTime();
    private long frameInterval = FRAME_NANOS;
    private long lastTick;
    private double stepsDue;
    private double nanosPerStep;

    Session(Controls controls, Wire wire) {
        this.controls = controls;
        this.wire = wire;
        simulation = controls.simulation;
        transfers = new Transfers(wire);
        sandbox = new Sandbox(simulation, Sandbox.FOLDER);
    }

    /** Returns at once, since the kernel can do nothing else meanwhile. */
    synchronized void receive(JsonNode content, List<byte[]> buffers) {
        inbox.add(new Mail(content, buffers, System.nanoTime()));
        if (!running) {
            running = true;
            Thread thread = new Thread(this::run, "animalcule-live");
            thread.setDaemon(true);
            thread.start();
        }
    }

    synchronized boolean isRunning() {
        return running;
    }

    static String explain(Throwable failure) {
        return failure instanceof BadInputException || failure instanceof RefusedStepException
                ? String.valueOf(failure.getMessage())
                : failure.toString();
    }

    private void run() {
        lastTick = System.nanoTime();
        try {
            do {
                for (Mail mail = inbox.poll(rest(), TimeUnit.NANOSECONDS); mail != null; mail = inbox.poll()) {
                    read(mail);
                }
                if (audience.isWatching(System.nanoTime())) {
                    guarded(this::play, true);
                    guarded(this::show, true);
                }
                guarded(() -> sandbox.keep(!audience.isWatching(System.nanoTime())), false);
            } while (goesOn());
        } catch (InterruptedException shutdown) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized boolean goesOn() {
        running = !inbox.isEmpty() || audience.isWatching(System.nanoTime());
        return running;
    }

    /** How long to wait for input. Steps are taken in a batch before each frame. */
    private long rest() {
        long now = System.nanoTime();
        if (!isPlaying()) {
            return IDLE_NANOS;
        }
        if (Double.isInfinite(controls.speed) || stepsDue >= 1) {
            return 1;
        }
        long batch = (long) Math.min(FRAME_NANOS, controls.speed * FRAME_NANOS / 1e9 * nanosPerStep);
        long untilStep = (long) Math.min(IDLE_NANOS, (1 - stepsDue) / controls.speed * 1e9);
        return Math.max(
                untilStep, (audience.hasRoom(now) ? lastFrame + frameInterval - batch : lastTick + FRAME_NANOS) - now);
    }

    private boolean isPlaying() {
        synchronized (simulation) {
            return controls.playing && !transfers.isExporting();
        }
    }

    private void read(Mail mail) {
        String page = mail.content.path("page").asText();
        audience.confirm(
                page,
                mail.content.path("painted").asLong(),
                mail.content.path("heldMillis").asLong() * 1_000_000,
                mail.arrived);
        // Frames are lost when a connection drops, so a page that acts or says hello owes none of the old ones.
        boolean returns = mail.content.path("hello").asBoolean()
                || (!mail.content.path("inputs").isEmpty() && !audience.isPresent(page, mail.arrived));
        if (!mail.content.path("watching").asBoolean()) {
            audience.leave(page);
        } else if (returns || !audience.knows(page)) {
            audience.join(page);
            sentState = Map.of();
        }
        for (JsonNode input : mail.content.path("inputs")) {
            guarded(
                    () -> apply(page, input, mail.buffers),
                    input.path("kind").asText().equals("step"));
            answerOwed = true;
        }
        heard.put(page, mail.content.path("number").asLong());
        heard.keySet().removeIf(name -> !audience.knows(name));
    }

    private void apply(String page, JsonNode input, List<byte[]> buffers) throws IOException {
        if (simulation.isReadOnly() && !LOOKS.contains(input.path("kind").asText())) {
            throw new BadInputException("This world can only be watched.");
        }
        synchronized (simulation) {
            switch (input.path("kind").asText()) {
                case "project" -> transfers.project(page, simulation);
                case "animation" -> transfers.animation(page, simulation, controls.look, input);
                case "cancel" -> transfers.cancel();
                case "camera" -> controls.aim(input);
                case "open" ->
                    transfers
                            .receive(input, buffers.isEmpty() ? new byte[0] : buffers.get(0), simulation.model())
                            .ifPresent(this::open);
                case "reopen" -> open(sandbox.reopen());
                default -> {
                    controls.apply(input);
                    if (CHANGES.contains(input.path("kind").asText())) {
                        sandbox.touch();
                    }
                }
            }
        }
    }

    private void open(Snapshot project) {
        controls.open(project);
        sandbox.touch();
    }

    /** Takes the steps that are due, for at most a frame's time, and less if there is input. */
    private void play() {
        long started = System.nanoTime();
        double seconds = (started - lastTick) / 1e9;
        lastTick = started;
        stepsDue = isPlaying()
                ? Math.min(stepsDue + controls.speed * seconds, 1 + controls.speed * LONGEST_BACKLOG_SECONDS)
                : 0;
        long untilFrame = lastFrame + frameInterval - started;
        long allowed = untilFrame > 0 ? untilFrame : audience.hasRoom(started) ? FRAME_NANOS / 8 : FRAME_NANOS;
        int taken = 0;
        while (stepsDue >= 1
                && (taken == 0 || (System.nanoTime() - started < allowed && inbox.isEmpty()))
                && stepIfPlaying()) {
            stepsDue--;
            taken++;
        }
        stepsDue = Double.isFinite(stepsDue) ? stepsDue : 0;
        if (taken > 0) {
            double latest = (double) (System.nanoTime() - started) / taken;
            nanosPerStep = nanosPerStep == 0 ? latest : 0.8 * nanosPerStep + 0.2 * latest;
        }
    }

    /** One lock for both, so that no step begins after a cell's pause has returned. */
    private boolean stepIfPlaying() {
        synchronized (simulation) {
            if (controls.playing) {
                simulation.step();
            }
            return controls.playing;
        }
    }

    private void show() {
        long now = System.nanoTime();
        if (!audience.hasRoom(now) || (!answerOwed && now - lastFrame < frameInterval)) {
            return;
        }
        Map<String, Object> frame = new HashMap<>();
        List<byte[]> buffers;
        synchronized (simulation) {
            Map<String, Object> state = controls.state();
            boolean news = !state.equals(sentState);
            if (!news && !answerOwed && simulation.revision() == sentRevision && now - lastFrame < HEARTBEAT_NANOS) {
                return;
            }
            sentRevision = simulation.revision();
            buffers = describe(frame);
            if (news) {
                sentState = controls.state();
                frame.put("state", sentState);
            }
        }
        frame.putAll(Map.of(
                "type",
                "frame",
                "number",
                ++frames,
                "heard",
                heard,
                "millisPerStep",
                nanosPerStep / 1e6,
                "exporting",
                transfers.isExporting()));
        wire.send(frame, buffers);
        audience.sent(frames, System.nanoTime());
        answerOwed = false;
        lastFrame = now;
        // A heavy scene gets fewer frames, so that most of the time is left for stepping.
        frameInterval = Math.max(FRAME_NANOS, 3 * (System.nanoTime() - now));
    }

    /** Adds the world to a frame. If it cannot be drawn, the frame still goes, to say why. */
    private List<byte[]> describe(Map<String, Object> frame) {
        try {
            Look look = controls.lookAsSeen();
            SceneBytes scene = SceneBytes.of(simulation.scene(look), look);
            controls.sight().ifPresent(sight -> frame.put("sight", sight));
            frame.put("world", Map.of("step", simulation.steps(), "scene", scene.description()));
            if (!isPlaying() || readings.areDue()) {
                frame.put("readings", readings.take(simulation));
            }
            return scene.buffers();
        } catch (RuntimeException | Error failure) {
            report(failure, true);
            return List.of();
        }
    }

    private interface Work {
        void run() throws IOException;
    }

    private void guarded(Work work, boolean pauses) {
        try {
            work.run();
        } catch (IOException | RuntimeException | Error failure) {
            report(failure, pauses);
        }
    }

    private void report(Throwable failure, boolean pauses) {
        synchronized (simulation) {
            controls.message = explain(failure);
            controls.playing &= !pauses;
        }
    }
}
