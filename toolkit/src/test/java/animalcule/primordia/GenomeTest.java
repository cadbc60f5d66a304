package animalcule.primordia;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import animalcule.core.BadInputException;
import animalcule.core.Pcg32;
import animalcule.files.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenomeTest {
    private static final String VALID = """
            {"schema": "lifeapi.genome/1", "name": "a", "body": [{"part": "membrane", "radius": 5}, {"part": "mouth", "note": "ignored"},
             {"part": "jaw", "power": 0.5}, {"part": "chemo_sensor", "angle": 30, "chemical": "sugar"}],
             "brain": {"hidden": 1, "weights": [1, 0, 0, 0, 0, 0, -4]}, "mutation": {"rate": 0.1, "size": 0.2}}""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "power": 0.5      | "power": 1.5               | body[2].power must be from 0 to 1, not 1.5.
            "power": 0.5      | "thickness": 0.5           | body[2].power is missing.
            "power": 0.5      | "power": "0.5"             | body[2].power must be a number, not "0.5".
            "radius": 5       | "radius": 1e99             | body[0].radius must be from 2 to 20, not Infinity.
            "angle": 30       | "angle": -181              | body[3].angle must be from -180 to 180
            "sugar"           | "salt"                     | body[3].chemical: Unknown chemical "salt"
            "jaw"             | "jaws"                     | body[2].part: Unknown part "jaws". Did you mean jaw?
            "mouth"           | "membrane", "radius": 3    | body[1] is one membrane too many
            "membrane"        | "mouth"                    | exactly 1 membrane
            genome/1          | genome/2                   | schema must be "lifeapi.genome/1"
            "name"            | "title"                    | Unknown key "title"
            "name": "a"       | "name": "a", "name": "b"   | Duplicate field 'name'
            "hidden": 1       | "hidden": 1.0              | brain.hidden must be a whole number
            "hidden": 1       | "hidden": 17               | brain.hidden must be from 1 to 16, not 17.
            "hidden": 1       | "hidden": 2                | brain.weights must have 12 values or none, not 7
            "hidden"          | "layers": 1, "hidden"      | brain: Unknown key "layers"
            -4]               | -4.5]                      | brain.weights[6] must be from -4 to 4, not -4.5.
            "rate": 0.1       | "rate": 2                  | mutation.rate must be from 0 to 1, not 2.
            0.2}}             | 0.2}                       | cut short
            """)
    void aFaultIsRefusedWithItsFilePathAndRule(String good, String bad, String complaint, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve("bad.json"), VALID.replace(good, bad));
        assertThatThrownBy(() -> Genome.read(file.toString()))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(complaint);
    }

    @Test
    void faultsComeInTheFormatsOrder() {
        String faulty = VALID.replace("genome/1", "x")
                .replace("\"radius\": 5", "\"radius\": 1")
                .replace("\"rate\": 0.1", "\"rate\": 9");
        assertThatThrownBy(() -> Genome.parse(Json.tree(faulty, ""), Combat.OFF))
                .hasMessageContaining("body[2] is a jaw part, and combat is off");
        assertThatThrownBy(() -> Genome.parse(faulty)).hasMessageStartingWith("schema");
        assertThatThrownBy(() -> Genome.parse(faulty.replace("lifeapi.x", Genome.SCHEMA)))
                .hasMessageStartingWith("body[0].radius");
    }

    @Test
    void theBuilderKeepsTheSameLimits() {
        assertThatThrownBy(() -> Stream.iterate(Genome.of("a", 5), Genome::mouth)
                        .limit(17)
                        .toList())
                .hasMessageContaining("1 to 16 parts, not 17");
        assertThatThrownBy(() -> Stream.iterate(Genome.of("a", 5), genome -> genome.sensor(0, "sugar"))
                        .limit(10)
                        .toList())
                .hasMessageContaining("at most 8");
        assertThatThrownBy(() -> Genome.of("a", Double.NaN)).hasMessageContaining("radius must be");
    }

    @Test
    void theBuilderAndAFileAreOneGenome(@TempDir Path folder) {
        Genome built = Genome.of("a", 5)
                .mouth()
                .jaw(0.5)
                .sensor(30, "sugar")
                .brain(1, 1, 0, 0, 0, 0, 0, -4)
                .mutation(0.1, 0.2);
        assertThat(Genome.parse("\uFEFF" + VALID.replace("\n", "\r\n"))).isEqualTo(built);
        built.save(folder.resolve("a.json").toString());
        assertThat(Genome.read(folder.resolve("a.json").toString())).isEqualTo(built);
    }

    /** The original's server gave these very floats. */
    @Test
    void thePhenotypeIsTheOriginals() {
        Genome seed = Stream.iterate(
                        Genome.of("a", 2).flagellum(1).cilia(1).mouth().mouth(), genome -> genome.sensor(0, "sugar"))
                .skip(6)
                .findFirst()
                .orElseThrow()
                .brain(2);
        assertThat((double) seed.phenotype().upkeep()).isEqualTo(0.03800000250339508);
        assertThat((double) seed.phenotype().turn()).isEqualTo(0.20000000298023224);
        assertThat((double) seed.phenotype().childMaterial()).isEqualTo(0.4000000059604645);
        assertThat(seed.weightCount()).isEqualTo(22);
        assertThat((double) Genome.of("b", 5)
                        .flagellum(0.9)
                        .sensor(-30, "sugar")
                        .phenotype()
                        .upkeep())
                .isEqualTo(0.023499999195337296);
    }

    @Test
    void repeatedPartsAddUpAndWeaponsAreCapped() {
        Phenotype body = Genome.of("a", 10)
                .flagellum(1)
                .flagellum(1)
                .jaw(0.7)
                .jaw(0.7)
                .shell(0.5)
                .vacuole(50)
                .camouflage()
                .camouflage()
                .stinger(0.5)
                .spikes(0.25)
                .toxin(1)
                .phenotype();
        assertThat(body.capacity()).isEqualTo(250);
        assertThat(body.topSpeed()).isCloseTo(2 * 0.8f * 0.6f, within(1e-6f));
        assertThat(body.upkeep())
                .isCloseTo(0.05f + 0.02f + 0.01f + 0.01f + 0.003f + 0.001f + 0.001f + 0.006f + 0.004f, within(1e-7f));
    }

    @Test
    void aBarrenBodySaysSo() {
        assertThat(Genome.of("a", 14.2).mouth().panel().caption()).contains("can never divide");
        assertThat(Genome.of("a", 14.1).mouth().panel().caption()).doesNotContain("never");
        assertThat(Genome.of("a", 5).stinger(1).panel().caption()).contains("no material");
    }

    @Test
    void aSensorTakesItsOwnWeightsWithIt() {
        Genome two = Genome.of("a", 5)
                .sensor(0, "sugar")
                .mouth()
                .sensor(9, "mineral")
                .brain(2, 0.1, 0.2, 0.3, 0.4, 1.1, 1.2, 1.3, 1.4, 2, 2, 2, 3, 3, 3);
        assertThat(two.minus(3).weights()).containsExactly(0.1f, 0.3f, 0.4f, 1.1f, 1.3f, 1.4f, 2, 2, 2, 3, 3, 3);
        assertThat(two.minus(1).sensor(5, "sugar").weights())
                .containsExactly(0.2f, 0, 0.3f, 0.4f, 1.2f, 0, 1.3f, 1.4f, 2, 2, 2, 3, 3, 3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anyRunOfBodyMutationsStaysValidAndReachesEveryAllowedPart(boolean peaceful) {
        Dice dice = new Dice(new Pcg32(1, 1));
        Set<Organ> seen = Stream.iterate(
                        Genome.stock("grazer"),
                        genome -> Mutations.ofBody(genome, peaceful ? Combat.OFF : Combat.COLONY, dice))
                .limit(3000)
                .flatMap(genome -> Genome.parse(genome.json()).parts.stream())
                .map(Part::organ)
                .collect(Collectors.toSet());
        assertThat(seen).hasSize(peaceful ? 6 : 12);
    }
}
