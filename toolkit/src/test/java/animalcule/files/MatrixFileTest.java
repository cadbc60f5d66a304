package animalcule.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import animalcule.core.BadInputException;
import animalcule.core.Matrix;
import animalcule.particlelife.ParticleLife;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatrixFileTest {
    private static final Matrix PLAIN = Matrix.of(new double[] {0.5, -1}, new double[] {0.25, 0});

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.5\t-1\n0.25\t0",
                "0.5,-1\r\n0.25,0\r\n",
                "\uFEFF0,5;−1\r\n;\r\n0,25;0\r\n",
                "  0.5  -1.0\n 2.5e-1 0\n\n",
                "My matrix\n\n0.5,-1,\n0.25,0,\n,,",
                "\"0,5\",\"-1\"\n\"0,25\",\"0\"",
                "\t0.5\t-1\n\t0.25\t0",
                "0,5\t-1\r0,25\t0",
                "0.5 -1; 0.25 0",
                "0.5,-1\n0.25,0\nsaved 2024-05-01"
            })
    void withoutNames(String text) {
        assertThat(MatrixFile.parse(text)).isEqualTo(PLAIN).matches(matrix -> !matrix.isNamed());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\tfox\thare\nfox\t0.5\t-1\nhare\t0.25\t0",
                "species,HARE,Fox\nfox,-1,0.5\nhare,0,0.25",
                "Lesson 5;;\n;fox;hare\n\nfox;0,5;-1\nhare;0,25;0",
                "fox,hare\n0.5,-1\n0.25,0",
                "fox,0.5,-1\nhare,0.25,0",
                "\"\",\"fox\",\"hare\"\n\"1\",0.5,-1\n\"2\",0.25,0"
            })
    void withNames(String text) {
        assertThat(MatrixFile.parse(text)).isEqualTo(PLAIN.named("fox", "hare"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.5,-1/0.25            | Line 1 is separated differently
            1,0,0/1;0/0;1          | Line 1 is separated differently
            0.5,-1,0/0.25,0,1      | square
            0.5,/0.25,0            | line 1
            0.5,x/0.25,0           | "x"
            n.a.,1/0.25,0          | "n.a."
            0.5,2/0.25,0           | -1 to 1
            ,a,b/a,0,0/c,0,0       | "c" has no column
            ,a,A/a,0,0/A,0,0       | two species named
            ,a,b,c/a,0,0,0/b,0,0,0 | square
            0,1/1,0/0              | square
            ,b,a/"a/z",0,1/b,1,0   | Line 3 ends a name that has a line break
            K\uFFFDfer,1           | UTF-8
            nothing here           | no matrix
            """)
    void neverASmallerMatrix(String rows, String cause) {
        assertThatThrownBy(() -> MatrixFile.parse(rows.replace('/', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"=1+1|<img src=x>", "a, b|c; \"d\"", "1|2", "α|-x"})
    void namesSurviveASpreadsheetAsText(String first, String second, @TempDir Path folder) {
        Matrix matrix = PLAIN.named(first, second);
        assertThat(MatrixFile.text(matrix)).doesNotContainPattern("(?m)(^|\t)\"?=");
        assertThat(MatrixFile.parse(MatrixFile.text(matrix))).isEqualTo(matrix);
        assertThat(MatrixFile.read(
                        MatrixFile.save(matrix, folder.resolve("m.csv")).path()))
                .isEqualTo(matrix);
    }

    @Test
    void aSetUpTakesAFileWithACommentAboveSpacedNumbers(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.TXT"), "# my matrix\n3.0e-01 6.0e-01\n-6.0e-01 3.0e-01\n");
        assertThat(ParticleLife.preset("chase-ring")
                        .matrix(file.toString())
                        .start()
                        .matrix()
                        .rows())
                .isDeepEqualTo(new double[][] {{0.3, 0.6}, {-0.6, 0.3}});
    }
}
