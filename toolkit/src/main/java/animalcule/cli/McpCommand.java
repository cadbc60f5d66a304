package animalcule.cli;

import animalcule.arena.McpDoor;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "mcp", description = "Offer a served match's operations as MCP tools, on standard input and output.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class McpCommand implements Callable<Integer> {
    @Option(
            names = "--addr",
            paramLabel = "HOST:PORT",
            defaultValue = "127.0.0.1:4343",
            description = "The server. Default: ${DEFAULT-VALUE}.")
    String address;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            defaultValue = "mcp-agent",
            description = "The player's name. Default: ${DEFAULT-VALUE}.")
    String name;

    @Override
    public Integer call() throws IOException {
        McpDoor.serve(address, name, System.in, System.out);
        return 0;
    }
}
