package animalcule.notebook.live;

import animalcule.files.Json;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableMap;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import io.github.spencerpark.jupyter.kernel.comm.Comm;
import io.github.spencerpark.jupyter.kernel.comm.CommManager;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.comm.CommCloseCommand;
import io.github.spencerpark.jupyter.messages.comm.CommMsgCommand;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Speaks Jupyter's widget protocol for the live views of one kernel. All but {@link Wire#send} runs one call at a time. */
public final class Widgets {
    /** A view whose output is gone cannot be told from one whose page is reloading, so this many unwatched ones are kept. */
    private static final int MOST_UNWATCHED = 16;

    private static final Map<String, Object> MODEL =
            Map.of("model_name", "AnyModel", "model_module", "anywidget", "model_module_version", "*");

    private final CommManager comms;
    private final List<View> views = new ArrayList<>();

    public Widgets(CommManager comms) {
        this.comms = comms;
        comms.registerTarget("jupyter.widget.control", (manager, id, target, opening) -> new Control(id, target));
    }

    /** Opens a widget, and returns its id. */
    public synchronized String open(Live live) {
        List<View> unwatched =
                views.stream().filter(view -> !view.session.isRunning()).toList();
        unwatched.subList(0, Math.max(0, unwatched.size() - MOST_UNWATCHED)).forEach(Comm::close);
        View view = comms.openComm("jupyter.widget", (manager, id, target, opening) -> {
            View opened = new View(id, target, live.controls);
            opening.getNonNullMetadata().put("version", "2.1.0");
            json(Map.of("state", opened.state(), "buffer_paths", List.of()))
                    .entrySet()
                    .forEach(entry -> opening.getContent().getData().add(entry.getKey(), entry.getValue()));
            return opened;
        });
        views.add(view);
        return view.getID();
    }

    private static JsonObject json(Object value) {
        return new Gson().fromJson(Json.MAPPER.valueToTree(value).toString(), JsonObject.class);
    }

    private static JsonNode content(Message<CommMsgCommand> message) {
        try {
            return Json.MAPPER.readTree(message.getContent().getData().toString());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private final class View extends Comm {
        final Session session;
        private final Map<String, Object> declarations;

        View(String id, String target, Controls controls) {
            super(comms, id, target);
            declarations = Declarations.of(controls.simulation);
            // An empty list of buffers would swallow the next message.
            session = new Session(
                    controls,
                    (content, buffers) -> send(
                            json(Map.of("method", "custom", "content", content)),
                            null,
                            buffers.isEmpty() ? null : buffers));
        }

        Map<String, Object> state() {
            Map<String, Object> state = new HashMap<>(Map.of(
                    "_view_name",
                    "AnyView",
                    "_view_module",
                    "anywidget",
                    "_view_module_version",
                    "*",
                    "_anywidget_id",
                    "animalcule.live",
                    "_esm",
                    Bundle.script(),
                    "_css",
                    Bundle.style(),
                    "declarations",
                    declarations));
            MODEL.forEach((key, value) -> state.put("_" + key, value));
            return state;
        }

        @Override
        protected void onMessage(Message<CommMsgCommand> message) {
            JsonNode data = content(message);
            if (data.path("method").asText().equals("custom")) {
                session.receive(data.path("content"), message.getBlobs() == null ? List.of() : message.getBlobs());
            } else if (data.path("method").asText().equals("request_state")) {
                send(json(Map.of("method", "update", "state", state(), "buffer_paths", List.of())));
            }
        }

        @Override
        protected void onClose(Message<CommCloseCommand> message, boolean sending) {
            synchronized (Widgets.this) {
                views.remove(this);
            }
        }
    }

    /** What a page that has been loaded anew asks for all the widgets. */
    private final class Control extends Comm {
        Control(String id, String target) {
            super(comms, id, target);
        }

        @Override
        protected void onMessage(Message<CommMsgCommand> message) {
            if (content(message).path("method").asText().equals("request_states")) {
                Map<String, Object> states = new HashMap<>();
                synchronized (Widgets.this) {
                    views.forEach(view -> states.put(
                            view.getID(),
                            ImmutableMap.builder()
                                    .putAll(MODEL)
                                    .put("state", view.state())
                                    .buildOrThrow()));
                }
                send(json(Map.of("method", "update_states", "states", states, "buffer_paths", List.of())));
            }
        }

        @Override
        protected void onClose(Message<CommCloseCommand> message, boolean sending) {}
    }
}
