package animalcule.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.core.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberFileTest {
    private static List<double[]> read(String text) throws IOException {
        Rows rows = NumberFile.read(
                new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), Rows.Layout.of("x", "y"));
        return List.of(rows.numbers("x"), rows.numbers("y"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x,y\n1.5,-2\n3,400.25\n",
                "x;y\n1,5;-2\n3;400,25",
                "x;y\n1.5;-2\n3;400.25",
                "x,y\n1.5,\"-2\"\r\n\r\n3,400.25\n",
                "\uFEFFX,Y\r\n1.5,-2\r\n3,400.25\r\n",
                "x\ty\r1.5\t−2\r3\t4.0025E+2\r",
                "My \"particles, run 3\n\n y , note , x \n\n-2,\"a,\nb\",1.5\n,,\n400.25,,3,\n\n",
                "sep=;\n\"x\";\"y\";\n\"1,5\";\"-2\";\n\"3\";\"400,25\";\n",
                ",x,y\n0,\"1,5\",-2\n1,3,\"400,25\"\n"
            })
    void filesAsPeopleSaveThemReadAsTheCleanOne(String text) throws IOException {
        assertThat(read(text)).containsExactly(new double[] {1.5, 3}, new double[] {-2, 400.25});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            ''                      | no header
            1,2/3,4                 | no header
            x,z/1,2                 | no column y
            x,y,X/1,2,3             | more than one column x
            x,y/1,2/3               | Line 3: y is empty
            title/x,y//1,two        | Line 4: y must be a plain, finite number, not "two"
            x,y,n/1,2,"big/3,4,a    | Line 2 has an open quote
            x,y/1,NaN               | finite
            x,y/1,1e999             | finite
            x,y/1,5d                | finite
            x,y/1,5,2,5             | Line 2 has 4 values
            x;y/1.234;2             | could be a fraction or thousands
            x,y/"1,234",2           | could be a fraction or thousands
            x;y/1,5;1.234           | Use one decimal mark
            x;y/1.234,5;1           | plain
            """)
    void whatIsUnclearIsRefused(String lines, String reason) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void oneDecimalAfterManyZerosIsRead() throws IOException {
        assertThat(read("x,y\n" + "0,0\n".repeat(200_000) + "0.5,0\n").get(0))
                .hasSize(200_001)
                .endsWith(0.5);
    }

    @Test
    void anEndlessValueIsRefused() {
        assertThatThrownBy(() -> read("x,y\n1,\"" + "9".repeat(100_000))).hasMessageContaining("Line 2 cannot be read");
    }
}
