package mastermind.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/**
 * This class reads and writes a table, which is a version line, a header row, and one row of comma-separated values for
 * each record.
 */
final class Table {
    private Table() {}

    static String write(String name, int version, List<String> columns, Stream<List<?>> rows) {
        StringBuilder text = new StringBuilder(name + ": " + version + "\n");
        try (CSVPrinter printer =
                CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get().print(text)) {
            printer.printRecord(columns);
            printer.printRecords(rows);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /**
     * Reads the records of a table from its body, which is the text after the version line. A row for which the parser
     * throws {@link IllegalArgumentException} is a bad entry.
     */
    static <T> List<T> read(
            String body, List<List<String>> knownColumns, Function<CSVRecord, T> parser, Runnable onBadEntry)
            throws FileFormat.BadFile {
        List<String> lines = body.lines().filter(line -> !line.isBlank()).toList();
        List<String> columns = knownColumns.stream()
                .filter(known -> lines.indexOf(String.join(",", known)) == 0)
                .findFirst()
                .orElseThrow(() -> new FileFormat.BadFile(false));
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setHeader(columns.toArray(String[]::new))
                .get();
        List<T> records = new ArrayList<>();
        // Each line is parsed on its own, so that a stray quote cannot spoil the rows after it.
        lines.stream().skip(1).forEach(line -> parsed(line, format, parser).ifPresentOrElse(records::add, onBadEntry));
        return records;
    }

    static <E extends Enum<E>> E constant(Class<E> type, String cell) {
        return Enum.valueOf(type, cell.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /**
     * Parses "true" or "false", and throws for anything else. Java's own parser would read any other text as false,
     * even a cut-off "tr".
     */
    static boolean truth(String cell) {
        if (!cell.equalsIgnoreCase("true") && !cell.equalsIgnoreCase("false")) {
            throw new IllegalArgumentException(cell);
        }
        return Boolean.parseBoolean(cell);
    }

    private static <T> Optional<T> parsed(String line, CSVFormat format, Function<CSVRecord, T> parser) {
        try (CSVParser rows = CSVParser.parse(line, format)) {
            return Optional.of(rows.getRecords().get(0))
                    .filter(CSVRecord::isConsistent)
                    .map(parser);
        } catch (IOException | UncheckedIOException | IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }
}
