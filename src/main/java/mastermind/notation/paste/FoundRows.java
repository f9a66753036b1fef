package mastermind.notation.paste;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mastermind.notation.row.Spreadsheet;
import mastermind.notation.text.Line;
import mastermind.notation.text.Numerals;

/** The lines that are rows, which are those that share a shape and those that look like them, and the lines that are passed over. */
record FoundRows(List<Line> rows, List<Line> skipped) {
    static FoundRows among(List<Line> lines, LineReader reader) {
        List<Line> parts = Decoration.withoutMarks(lines, reader).stream()
                .flatMap(line -> RowLayout.split(line, reader).stream())
                .toList();
        List<Line> bare = parts.size() > lines.size() ? parts : Decoration.withoutPrefixes(parts, reader);
        // A lone number above the rows may count them.
        Optional<Line> count = bare.stream()
                .filter(line -> !LineKinds.hasAWord(line))
                .findFirst()
                .filter(line -> line.text().matches("\\s*+\\d{1,4}+\\s*+"));
        return count.map(number -> sorted(
                        bare.stream().filter(line -> !line.equals(number)).toList(), reader))
                .filter(found ->
                        found.rows.size() == Numerals.valueOf(count.get().text().strip())
                                && !found.rows.isEmpty()
                                && found.rows.get(0).number() > count.get().number()
                                && !reader.readings(found.rows.get(0)).isEmpty())
                .orElseGet(() -> sorted(bare, reader));
    }

    /** In a table, a line that is not cut into cells is passed over if it is prose. */
    static FoundRows in(Spreadsheet sheet, List<Line> above, List<Line> below, LineReader reader) {
        Map<Boolean, List<Line>> isRow = below.stream()
                .collect(Collectors.partitioningBy(line -> sheet.suits(line)
                        || line.text().matches(".*\\d.*")
                        || reader.guess(line).isPresent()
                        || !LineKinds.mayBeTitle(line)));
        return new FoundRows(
                isRow.getOrDefault(true, List.of()),
                Stream.concat(above.stream(), isRow.getOrDefault(false, List.of()).stream())
                        .toList());
    }

    private static FoundRows sorted(List<Line> unjoined, LineReader reader) {
        List<Line> lines = RowLayout.joined(unjoined, reader);
        RowShape shape = new RowShape(lines, reader);
        Map<Boolean, List<Line>> isRow = lines.stream().collect(Collectors.partitioningBy(shape::suggestsARow));
        return new FoundRows(isRow.getOrDefault(true, List.of()), isRow.getOrDefault(false, List.of()));
    }
}
