package animalcule.files;

import static org.assertj.core.api.Assertions.assertThat;

import animalcule.core.State;
import animalcule.pps.Pps;
import animalcule.pps.PpsSetup;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class TableFileTest {
    @TempDir
    Path folder;

    @Test
    void textStaysTextAndNumbersStayExact() {
        Table table = Table.create(
                StringColumn.create("=name", "=1+1", "@a,\"b\"", "-9223372036854775808"),
                DoubleColumn.create("α °", 2e-3, Double.NaN, 2e23),
                LongColumn.create("seed", Integer.MIN_VALUE, (1L << 53) + 1, 0));
        assertThat(TableFile.save(table, folder.resolve("t.csv")).path())
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent("""
                '=name,α °,seed
                '=1+1,0.002,-2147483648
                "'@a,""b""\",,9007199254740993
                -9223372036854775808,2.0E23,0
                """);
    }

    @Test
    void savedParticlesStartTheSameWorld() {
        PpsSetup setup = Pps.preset("primordial-soup");
        Pps original = setup.start().step(50);
        Pps again = setup.particles(TableFile.save(original.particles(), folder.resolve("p.csv"))
                        .path()
                        .toString())
                .start();
        State expected = original.step(50).snapshot().state();
        assertThat(again.step(50).snapshot().state().hash(0)).isEqualTo(expected.hash(0));
    }
}
