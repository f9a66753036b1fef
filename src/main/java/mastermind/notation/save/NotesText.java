package mastermind.notation.save;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mastermind.game.Game;
import mastermind.game.Notes;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Headers;
import mastermind.notation.text.Spelling;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;

/**
 * This class writes and reads the player's notes in a save. {@code crossed: any: 1 2} crosses two colours out,
 * {@code sure: 3: 5} confirms the fifth colour in slot 3, {@code held: 1 4} holds two slots, and {@code flagged: 2}
 * flags a row. Colours are written as their numbers.
 */
final class NotesText {
    private static final String HELD = "held";
    private static final String FLAGGED = "flagged";
    private static final Map<Integer, String> NOT_SLOTS = Map.of(Notes.ANY_SLOT, "any", Notes.TWICE, "twice");
    private static final Pattern MARKS = Pattern.compile("(any|twice|\\d{1,2}): (.+)");

    private NotesText() {}

    static List<String> write(Notes notes) {
        List<String> lines = new ArrayList<>();
        for (Notes.Mark mark : Notes.Mark.values()) {
            Map<Integer, List<Integer>> bySlot = notes.marks().keySet().stream()
                    .filter(cell -> notes.marks().get(cell) == mark)
                    .collect(Collectors.groupingBy(
                            Notes.Cell::slot,
                            TreeMap::new,
                            Collectors.mapping(Notes.Cell::colour, Collectors.toList())));
            bySlot.forEach((slot, colours) -> lines.add(Spelling.of(mark) + ": "
                    + NOT_SLOTS.getOrDefault(slot, String.valueOf(slot + 1)) + ": " + fromOne(colours)));
        }
        if (!notes.held().isEmpty()) {
            lines.add(HELD + ": " + fromOne(notes.held()));
        }
        if (!notes.flagged().isEmpty()) {
            lines.add(FLAGGED + ": "
                    + fromOne(notes.flagged().stream().map(RowIndex::value).toList()));
        }
        return lines;
    }

    static Notes read(Headers headers, Game game) throws BadInput {
        Rules rules = game.rules();
        Map<Notes.Cell, Notes.Mark> marks = new HashMap<>();
        for (Notes.Mark mark : Notes.Mark.values()) {
            for (Headers.Header header : headers.every(Spelling.of(mark))) {
                Matcher line = MARKS.matcher(header.value());
                if (!line.matches()) {
                    throw header.bad();
                }
                int slot = switch (line.group(1)) {
                    case "any" -> Notes.ANY_SLOT;
                    case "twice" -> Notes.TWICE;
                    default -> numbers(header, line.group(1), rules.pegs()).get(0);
                };
                for (int colour : numbers(header, line.group(2), rules.colours())) {
                    if (marks.merge(new Notes.Cell(slot, colour), mark, (first, second) -> first) != mark) {
                        throw header.bad();
                    }
                }
            }
        }
        return new Notes(
                marks,
                numbers(headers, HELD, rules.pegs()),
                numbers(headers, FLAGGED, game.rows().size()).stream()
                        .map(RowIndex::new)
                        .collect(Collectors.toSet()));
    }

    private static Set<Integer> numbers(Headers headers, String name, int most) throws BadInput {
        Optional<Headers.Header> header = headers.find(name);
        return header.isEmpty()
                ? Set.of()
                : Set.copyOf(numbers(header.get(), header.get().value(), most));
    }

    private static String fromOne(Collection<Integer> values) {
        return values.stream().sorted().map(value -> String.valueOf(value + 1)).collect(Collectors.joining(" "));
    }

    private static List<Integer> numbers(Headers.Header header, String text, int most) throws BadInput {
        List<Integer> numbers = new ArrayList<>();
        for (String word : text.split("\\s+", -1)) {
            int number = word.matches("\\d{1,4}") ? Integer.parseInt(word) : 0;
            if (number < 1 || number > most) {
                throw header.bad();
            }
            numbers.add(number - 1);
        }
        return numbers;
    }
}
