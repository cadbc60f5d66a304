package animalcule.files;

import animalcule.core.AtomicFile;
import animalcule.core.Numbers;
import animalcule.core.SavedFile;
import com.google.common.base.Throwables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.univocity.parsers.common.TextWritingException;
import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Writes a table as CSV: UTF-8, with the same bytes in every locale and on every JDK. */
public final class TableFile {
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private TableFile() {}

    @CanIgnoreReturnValue
    public static SavedFile save(Table table, Path file) {
        return AtomicFile.write(file, out -> {
            try {
                write(table, new OutputStreamWriter(out, StandardCharsets.UTF_8));
            } catch (TextWritingException | IllegalStateException failure) {
                throw new IOException(Throwables.getRootCause(failure).getMessage(), failure);
            }
        });
    }

    /** Leaves the writer flushed, and open. */
    public static void write(Table table, Writer out) {
        List<Column<?>> columns = table.columns();
        CsvWriter csv = writer(out, ',');
        csv.writeRow(table.columnNames().stream().map(TableFile::asText).toArray(String[]::new));
        String[] fields = new String[columns.size()];
        for (int row = 0; row < table.rowCount(); row++) {
            for (int i = 0; i < fields.length; i++) {
                fields[i] = field(columns.get(i), row);
            }
            csv.writeRow(fields);
        }
        csv.flush();
    }

    static CsvWriter writer(Writer out, char separator) {
        CsvWriterSettings settings = new CsvWriterSettings();
        settings.getFormat().setDelimiter(separator);
        settings.getFormat().setLineSeparator("\n");
        settings.setSkipEmptyLines(false);
        settings.setQuoteEscapingEnabled(true);
        settings.trimValues(false);
        settings.setQuotationTriggers(';', '|', '\t', '\r');
        return new CsvWriter(out, settings);
    }

    /** Undoes {@link #asText}. */
    static String unguarded(String text) {
        return text.startsWith("'") && asText(text.substring(1)).equals(text) ? text.substring(1) : text;
    }

    private static String field(Column<?> column, int row) {
        if (column.isMissing(row)) {
            return "";
        }
        Object value = column.get(row);
        return value instanceof Number number ? Numbers.exact(number) : asText(String.valueOf(value));
    }

    /** A leading apostrophe keeps a spreadsheet from running the text as a formula. */
    static String asText(String text) {
        String start = text.stripLeading();
        boolean formula = !start.isEmpty()
                && (FORMULA_STARTS.indexOf(start.charAt(0)) >= 0 || FORMULA_STARTS.indexOf(text.charAt(0)) >= 0)
                && Double.isNaN(Numbers.parse(text));
        return formula ? "'" + text : text;
    }
}
