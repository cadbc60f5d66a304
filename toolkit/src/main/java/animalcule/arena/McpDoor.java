package animalcule.arena;

import animalcule.core.BadInputException;
import animalcule.core.Parameter;
import animalcule.files.Json;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An MCP server whose tools are the operations of a match that is served over TCP. */
public final class McpDoor {
    private static final String INSTRUCTIONS =
            "You design organisms for a shared pool, where they feed, fight, divide and evolve. Read catalog, submit_genome, and release founders. "
                    + "Then let time pass, with end_turn in an arena or step in a sandbox, read your report, and improve the design.";

    private static final Set<String> OPTIONAL = Set.of("limit", "lineage", "value");

    private final InetSocketAddress address;
    private String name;
    private @Nullable Link link;

    private record Link(Socket socket, Lines lines) {
        ObjectNode ask(ObjectNode request) throws IOException {
            socket.getOutputStream().write(Lines.of(request));
            if (Json.tree(lines.next().orElseThrow(() -> new IOException("the server closed the connection")), "reply")
                    instanceof ObjectNode reply) {
                return reply;
            }
            throw new IOException("the reply is no JSON object");
        }

        /** Whether the server has hung up since the last call. */
        boolean isDropped() {
            try {
                socket.setSoTimeout(1);
                try {
                    return lines.hasEnded();
                } finally {
                    socket.setSoTimeout(0);
                }
            } catch (IOException trouble) {
                return !(trouble instanceof SocketTimeoutException);
            }
        }
    }

    private McpDoor(InetSocketAddress address, String name) {
        this.address = address;
        this.name = name;
    }

    /** Answers on {@code out} until {@code in} ends. */
    public static void serve(String address, String name, InputStream in, OutputStream out) throws IOException {
        McpDoor door = new McpDoor(Loopback.parse(address), name);
        McpLines transport = new McpLines(out);
        McpServer.SyncSpecification<?> server = McpServer.sync(transport)
                .serverInfo("lifeapi", "1")
                .instructions(INSTRUCTIONS)
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .jsonMapper(McpLines.MAPPER)
                .validateToolInputs(false) // Or a genome would be refused before it could be repaired.
                .immediateExecution(true);
        for (Operation operation : EnumSet.complementOf(EnumSet.of(Operation.HELLO))) {
            server.toolCall(
                    tool(operation),
                    (exchange, request) -> door.call(
                            operation,
                            request.arguments() == null
                                    ? Replies.object()
                                    : Json.MAPPER.valueToTree(request.arguments())));
        }
        var running = server.build();
        try {
            transport.read(in);
        } finally {
            door.disconnect();
            running.close();
        }
    }

    private static McpSchema.Tool tool(Operation operation) {
        Map<String, Object> properties = new LinkedHashMap<>();
        operation.fields.forEach(field -> properties.put(
                field,
                switch (field) {
                    case "genome" -> Map.of("type", "object", "description", Repairs.EXAMPLE);
                    case "event" ->
                        Map.of(
                                "type",
                                "string",
                                "enum",
                                Stream.of(Subscription.Kind.values())
                                        .map(Parameter::text)
                                        .toList());
                    default -> Map.of("type", "integer", "minimum", 0);
                }));
        List<String> required = operation.fields.stream()
                .filter(field -> !OPTIONAL.contains(field))
                .toList();
        return McpSchema.Tool.builder(
                        Parameter.text(operation),
                        Map.<String, Object>of("type", "object", "properties", properties, "required", required))
                .description(operation.help)
                .build();
    }

    private McpSchema.CallToolResult call(Operation operation, ObjectNode arguments) {
        boolean submits = operation == Operation.SUBMIT_GENOME;
        try {
            List<String> fixes = submits ? Repairs.apply(arguments) : List.of();
            ObjectNode reply = accepted(ask(arguments.put("op", Parameter.text(operation))));
            reply.remove("ok");
            return result((fixes.isEmpty() ? reply : reply.putPOJO("input_fixed", fixes)).toString(), false);
        } catch (BadInputException refusal) {
            return result(
                    Parameter.text(operation) + ": " + refusal.getMessage() + (submits ? "\n" + Repairs.EXAMPLE : ""),
                    true);
        }
    }

    private ObjectNode ask(ObjectNode request) {
        try {
            if (link != null && link.isDropped()) {
                disconnect();
            }
            return (link == null ? connect() : link).ask(request);
        } catch (IOException failure) {
            disconnect();
            throw new BadInputException(
                    "Cannot reach the server on port " + address.getPort() + ": " + failure.getMessage() + ".",
                    failure);
        } catch (BadInputException refusedHello) {
            disconnect();
            throw refusedHello;
        }
    }

    private Link connect() throws IOException {
        Socket socket = new Socket(address.getAddress(), address.getPort());
        Link opened = new Link(socket, new Lines(socket.getInputStream(), 64 * Lines.LONGEST));
        link = opened;
        // If the name was taken, the one given in its place finds this seat again.
        name = accepted(opened.ask(Replies.object().put("op", "hello").put("name", name)))
                .path("name")
                .asText(name);
        return opened;
    }

    private void disconnect() {
        if (link != null) {
            Connection.closeQuietly(link.socket);
            link = null;
        }
    }

    @CanIgnoreReturnValue
    private static ObjectNode accepted(ObjectNode reply) {
        if (!reply.path("ok").asBoolean()) {
            throw new BadInputException(reply.path("error").asText());
        }
        return reply;
    }

    private static McpSchema.CallToolResult result(String text, boolean isError) {
        return McpSchema.CallToolResult.builder()
                .addTextContent(text)
                .isError(isError)
                .build();
    }
}
