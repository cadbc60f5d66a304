package animalcule.arena;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.OtherJvm;
import animalcule.cli.Main;
import animalcule.files.Json;
import animalcule.primordia.Genome;
import animalcule.primordia.Primordia;
import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class McpTest {
    private final Match match = Arena.of(Primordia.preset("calm")).serve(0);

    @AfterEach
    void close() {
        match.close();
    }

    @Test
    void theSdksClientPlaysThroughTheCommand() throws IOException {
        List<String> command = OtherJvm.command(
                        List.of(), Main.class, "mcp", "--addr", match.address(), "--name", "agent")
                .command();
        ServerParameters server = ServerParameters.builder(command.get(0))
                .args(command.subList(1, command.size()))
                .build();
        try (McpSyncClient client = McpClient.sync(new StdioClientTransport(server, McpLines.MAPPER))
                .requestTimeout(Duration.ofMinutes(1))
                .initializationTimeout(Duration.ofMinutes(1))
                .build()) {
            assertThat(client.initialize().serverInfo().name()).isEqualTo("lifeapi");
            assertThat(client.listTools().tools().stream().map(McpSchema.Tool::name))
                    .containsExactlyInAnyOrder(
                            "catalog",
                            "submit_genome",
                            "release",
                            "observe",
                            "report",
                            "end_turn",
                            "step",
                            "subscribe",
                            "unsubscribe");
            BiFunction<String, Map<String, Object>, McpSchema.CallToolResult> call =
                    (tool, arguments) -> client.callTool(McpSchema.CallToolRequest.builder(tool)
                            .arguments(arguments)
                            .build());
            assertThat(call.apply("submit_genome", Map.of("genome", Client.GRAZER))
                            .isError())
                    .isFalse();
            assertThat(call.apply("release", Map.of("species", 0, "count", 900)).isError())
                    .isTrue();
            assertThat(call.apply("release", Map.of("species", 0, "count", 9)).isError())
                    .isFalse();
            String text = ((McpSchema.TextContent)
                            call.apply("step", Map.of("ticks", 3)).content().get(0))
                    .text();
            assertThat(text).isEqualTo("{\"tick\":3,\"stepped\":3,\"population\":9,\"woke\":[]}");
        }
        assertThat(match.standings().getString(0, "name")).isEqualTo("agent");
    }

    private List<JsonNode> exchange(String... lines) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        McpDoor.serve(
                match.address(),
                "a",
                new ByteArrayInputStream(
                        String.join("\n", lines).replace('\'', '"').getBytes(StandardCharsets.UTF_8)),
                out);
        return out.toString(StandardCharsets.UTF_8)
                .lines()
                .map(line -> Json.tree(line, "reply"))
                .toList();
    }

    @Test
    void bareJsonRpcGetsTheOriginalsAnswers() throws IOException {
        List<JsonNode> replies = exchange(
                "{'id':1,'method':'initialize'}",
                "{'method':'notifications/initialized'}",
                "{oops",
                "{'id':2,'method':'nope'}",
                "{'id':3,'method':'ping'}",
                "{'id':4,'method':'initialize','params':{'protocolVersion':'2024-11-05'}}",
                "{'id':5,'method':'tools/call','params':{'name':'step','arguments':'{\\'ticks\\':2}'}}");
        assertThat(List.of(
                        "/result/protocolVersion",
                        "/error/code",
                        "/error/code",
                        "/id",
                        "/result/protocolVersion",
                        "/result/isError"))
                .zipSatisfy(
                        List.of(0, 1, 2, 3, 4, 5),
                        (path, i) -> assertThat(replies.get(i).at(path).asText())
                                .isEqualTo(List.of("2025-06-18", "-32700", "-32601", "3", "2024-11-05", "false")
                                        .get(i)));
        assertThat(replies).hasSize(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'genome':BODY,REST                                        | 5
            'body':BODY,REST                                          | 5
            'genome':{'body':'[{\\'part\\':\\'membrane\\',\\'radius\\':5}]',REST}  | 1
            'name':'other','genome':{'body':BODY,REST}                | 1
            'genome':{'body':BODY,REST}                               | 0
            'genome':{'body':[{'part':'membrane','radius':5},{}],REST} | -1
            'genome':{'body':BODY,'cilia':[],REST}                    | -1
            """)
    void genomesAreRepairedOrRefusedWithAnExample(String arguments, int fixes) throws IOException {
        String whole = arguments
                .replace("BODY", "[{'part':'membrane','radius':5}]")
                .replace(
                        "REST",
                        "'schema':'lifeapi.genome/1','name':'a','brain':{'hidden':1},'mutation':{'rate':0,'size':0}");
        JsonNode result = exchange(
                        "{'id':1,'method':'tools/call','params':{'name':'submit_genome','arguments':{" + whole + "}}}")
                .get(0)
                .path("result");
        String text = result.at("/content/0/text").asText();
        assertThat(result.path("isError").asBoolean()).as(text).isEqualTo(fixes < 0);
        if (fixes < 0) {
            assertThat(Genome.parse(Json.tree(text.substring(text.indexOf("{\"genome")), "")
                                    .path("genome")
                                    .toString())
                            .name())
                    .isEqualTo("Driftwhip");
        } else {
            assertThat(Json.tree(text, "").path("input_fixed")).hasSize(fixes);
        }
    }
}
