package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.files.Json;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * Carries the SDK's messages as lines, one at a time. It stands in for the SDK's own stdio transport, so as to answer a
 * line that is not JSON, and to forgive what the original forgives.
 */
final class McpLines implements McpServerTransportProvider, McpServerTransport {
    static final McpJsonMapper MAPPER = new JacksonMcpJsonMapper(new ObjectMapper());

    private static final int PARSE_ERROR = -32_700;
    private static final int INVALID_REQUEST = -32_600;
    private static final int INVALID_PARAMETERS = -32_602;
    private static final String USUAL_VERSION = "2025-06-18";

    private final OutputStream out;
    private @Nullable McpServerSession session;

    McpLines(OutputStream out) {
        this.out = out;
    }

    void read(InputStream in) throws IOException {
        // The SDK would wait for this forever, and some clients never send it.
        handle(Replies.object().put("method", "notifications/initialized"));
        Lines lines = new Lines(in, 8 * Lines.LONGEST);
        // Tool calls wait in a queue of their own, so that a ping is answered while end_turn waits.
        ExecutorService tools = Executors.newSingleThreadExecutor(
                new ThreadFactoryBuilder().setDaemon(true).build());
        CompletableFuture<?> called = CompletableFuture.completedFuture(null);
        try {
            for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
                try {
                    JsonNode message = Json.tree(line.get(), "message");
                    if (message.path("method").asText().equals("tools/call")) {
                        called = called.thenRunAsync(() -> answer(message), tools);
                    } else {
                        answer(message);
                    }
                } catch (BadInputException notJson) {
                    refuse(Json.MAPPER.nullNode(), PARSE_ERROR, notJson);
                }
            }
            var unused = called.join();
        } finally {
            tools.shutdown();
        }
    }

    private void answer(JsonNode message) {
        try {
            if (!message.isObject() || (message.has("id") && message.has("method"))) {
                handle(message);
            }
        } catch (IOException | IllegalArgumentException refusal) {
            refuse(message, message.has("method") ? INVALID_PARAMETERS : INVALID_REQUEST, refusal);
        }
    }

    private void refuse(JsonNode message, int code, Exception reason) {
        ObjectNode reply = Replies.object().put("jsonrpc", "2.0").set("id", message.get("id"));
        reply.putObject("error").put("code", code).put("message", reason.getMessage());
        try {
            write(reply);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void handle(JsonNode json) throws IOException {
        if (!(json instanceof ObjectNode message)) {
            throw new BadInputException("A message must be one JSON object.");
        }
        message.put("jsonrpc", "2.0");
        if (message.path("method").asText().equals("initialize")) {
            ObjectNode given =
                    message.path("params") instanceof ObjectNode present ? present : message.putObject("params");
            given.putIfAbsent("protocolVersion", TextNode.valueOf(USUAL_VERSION));
            given.putIfAbsent("capabilities", Replies.object());
            given.putIfAbsent(
                    "clientInfo", Replies.object().put("name", "unnamed").put("version", "0"));
        }
        if (message.path("method").asText().equals("tools/call")) {
            JsonNode arguments = Repairs.unquoted(message.path("params").path("arguments"));
            boolean none = arguments.isMissingNode()
                    || arguments.isNull()
                    || (arguments.isTextual() && arguments.asText().isBlank());
            if (!(message.path("params") instanceof ObjectNode given)
                    || !given.path("name").isTextual()
                    || !(none || arguments.isObject())) {
                throw new BadInputException(
                        "A call needs a tool's name, and its arguments as one JSON object. " + Repairs.EXAMPLE);
            }
            given.set("arguments", none ? Replies.object() : arguments);
        }
        Objects.requireNonNull(session)
                .handle(McpSchema.deserializeJsonRpcMessage(MAPPER, message.toString()))
                .block();
    }

    private synchronized void write(JsonNode message) throws IOException {
        out.write(Lines.of(message));
        out.flush();
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(this);
    }

    @Override
    public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
        return Mono.fromCallable(() -> {
                    write(MAPPER.convertValue(message, JsonNode.class));
                    return message;
                })
                .then();
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return MAPPER.convertValue(data, type);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransportProvider.super.protocolVersions();
    }

    @Override
    public Mono<Void> notifyClients(String method, Object parameters) {
        return Objects.requireNonNull(session).sendNotification(method, parameters);
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    @Override
    public void close() {
        // The streams are the caller's.
    }
}
