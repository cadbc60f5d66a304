package animalcule.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import animalcule.primordia.Genome;
import animalcule.primordia.Primordia;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SandboxProtocolTest {
    private final Match match = Arena.of(Primordia.preset("calm").seed(42)).serve(0);

    @AfterEach
    void close() {
        match.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'op':'step'                                       | cut short
            [1]                                                | must be an object
            {'op':'fly'}                                       | Unknown op
            {'op':'hello','name':'again'}                      | already
            {'op':'step'}                                      | ticks is missing
            {'op':'step','ticks':5.0}                          | whole number
            {'op':'step','ticks':'5'}                          | whole number
            {'op':'step','ticks':-5}                           | whole number
            {'op':'step','ticks':10001}                        | from 1 to 10,000
            {'op':'step','ticks':1,'ticks':1}                  | Duplicate
            {'op':'step','ticks':1,'fast':true}                | Unknown key
            {'op':'release','species':7,'count':0}             | not one that you have submitted
            {'op':'release','species':0,'count':201}           | from 1 to 200
            {'op':'release','species':0,'count':200}           | budget
            {'op':'end_turn'}                                  | sandbox
            {'op':'subscribe','event':'extinct'}               | lineage is missing
            {'op':'subscribe','event':'extinct','lineage':9}   | not yours
            {'op':'subscribe','event':'tick','value':0}        | not in the future
            {'op':'unsubscribe','id':1}                        | no subscription
            {'op':'submit_genome','genome':{}}                 | schema is missing
            """)
    void aRefusalKeepsTheConnectionAndChangesNothing(String request, String cause) throws IOException {
        try (Client client = Client.seated(match, "a")) {
            client.submit();
            String before = match.hash();
            assertThat(client.refusal(request)).contains(cause);
            assertThat(client.ok("\n\r\n{'op':'catalog','extra':1}")
                            .at("/world/width")
                            .asDouble())
                    .isEqualTo(512);
            assertThat(match.hash()).isEqualTo(before);
        }
    }

    @Test
    void aSessionHasTheOriginalsPricesAndFields() throws IOException {
        try (Client client = new Client(match)) {
            assertThat(client.refusal("{'op':'report'}")).contains("hello");
            assertThat(client.refusal("{'op':'hello','name':'" + "é".repeat(33) + "'}"))
                    .contains("64 bytes");
            JsonNode hello = client.ok("{'op':'hello','name':'a'}");
            assertThat(hello.fieldNames())
                    .toIterable()
                    .containsExactlyInAnyOrder(
                            "ok", "tick", "player", "protocol", "budget", "arena", "combat", "limits");
            client.ok("{'op':'submit_genome','genome':"
                    + Genome.stock("grazer").radius(3.2).json() + "}");
            assertThat(client.release(0, 80).path("cost").asDouble()).isCloseTo(163.84000488281256, within(1e-12));
            client.ok("{'op':'subscribe','event':'population_above','lineage':1,'value':80}");
            JsonNode step = client.ok("{'op':'step','ticks':5000}");
            assertThat(step.path("population").asInt()).isGreaterThan(80);
            assertThat(step.path("woke").toString())
                    .isEqualTo("[{\"id\":1,\"event\":\"population_above\",\"lineage\":1,\"value\":80}]");
            assertThat(client.ok("{'op':'observe'}").path("budget").asDouble())
                    .isCloseTo(336.16 + 0.1 * step.path("stepped").asInt(), within(1e-4));
            JsonNode first = client.ok("{'op':'report'}").at("/lineages/0");
            assertThat(first.path("mean_age_at_death").isNull()).isTrue();
            JsonNode second = client.ok("{'op':'report'}").at("/lineages/0");
            assertThat(List.of(
                            second.path("released").asInt(),
                            second.path("alive_at_last_report").asInt()))
                    .containsExactly(0, first.path("alive").asInt());
        }
    }

    @Test
    void aPlayerSeesAndReleasesOnlyItsOwnEvenUnderAnothersName() throws IOException {
        try (Client owner = Client.seated(match, "a");
                Client other = Client.seated(match, "a")) {
            owner.release(owner.submit(), 10);
            assertThat(other.refusal("{'op':'release','species':0,'count':1}")).contains("not one that you");
            assertThat(other.ok("{'op':'observe'}").path("organisms")).isEmpty();
            assertThat(other.ok("{'op':'report'}").path("lineages")).isEmpty();
            assertThat(owner.ok("{'op':'observe','limit':3}").path("organisms")).hasSize(3);
        }
    }

    @Test
    void theLongestLineIsTakenAndALongerOneEndsTheConnection() throws IOException {
        try (Client client = Client.seated(match, "a")) {
            client.ok(Strings.padEnd("{'op':'report'}", Lines.LONGEST, ' '));
            JsonNode refusal = client.ask(" ".repeat(3 * Lines.LONGEST));
            assertThat(refusal.fieldNames()).toIterable().containsExactly("ok", "error");
            assertThat(client.read().isMissingNode()).isTrue();
        }
    }

    @Test
    void onlyLoopbackIsAnAddress() {
        assertThat(List.of("0.0.0.0:1", "192.0.2.1:1", "example.invalid:1", "127.0.0.1:99999"))
                .allSatisfy(address ->
                        assertThatThrownBy(() -> Loopback.parse(address)).hasMessageContaining("must be on loopback"));
        assertThatThrownBy(() -> Arena.of(Primordia.preset("calm")).serve(match.address()))
                .hasMessageContaining("Cannot listen");
    }
}
