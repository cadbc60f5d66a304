package animalcule.arena;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.files.Json;
import animalcule.primordia.Genome;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;

/** A client of the wire protocol, on a server that the test has started. */
final class Client implements AutoCloseable {
    static final String GRAZER = Genome.stock("grazer").json();

    final Socket socket;
    private final BufferedReader in;

    Client(Match match) throws IOException {
        InetSocketAddress address = Loopback.parse(match.address());
        socket = new Socket(address.getAddress(), address.getPort());
        socket.setSoTimeout(60_000); // Only a guard against hanging.
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
    }

    static Client seated(Match match, String name) throws IOException {
        Client client = new Client(match);
        client.ok("{'op':'hello','name':'" + name + "'}");
        return client;
    }

    /** Single quotes stand for double ones. */
    void send(String line) throws IOException {
        socket.getOutputStream().write((line.replace('\'', '"') + "\n").getBytes(StandardCharsets.UTF_8));
    }

    JsonNode read() throws IOException {
        String line = in.readLine();
        return line == null ? Json.MAPPER.missingNode() : Json.MAPPER.readTree(line);
    }

    JsonNode ask(String line) throws IOException {
        send(line);
        return read();
    }

    @CanIgnoreReturnValue
    JsonNode ok(String line) throws IOException {
        JsonNode reply = ask(line);
        assertThat(reply.path("ok").asBoolean()).as("%s", reply).isTrue();
        return reply;
    }

    String refusal(String line) throws IOException {
        JsonNode reply = ask(line);
        assertThat(reply.path("ok").asBoolean(true)).as("%s", reply).isFalse();
        assertThat(reply.path("tick").isIntegralNumber()).isTrue();
        return reply.path("error").asText();
    }

    int submit() throws IOException {
        return ok("{'op':'submit_genome','genome':" + GRAZER + "}")
                .path("species")
                .asInt();
    }

    @CanIgnoreReturnValue
    JsonNode release(int species, int count) throws IOException {
        return ok("{'op':'release','species':" + species + ",'count':" + count + "}");
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
