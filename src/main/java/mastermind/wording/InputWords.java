package mastermind.wording;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import mastermind.assumptions.Assumptions;
import mastermind.game.Game;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.Note;
import mastermind.notation.text.OtherReading;
import mastermind.rules.Rules;

/** What a reader found wrong with a text, or assumed about it. */
public final class InputWords {
    private InputWords() {}

    public static String error(BadInput bad) {
        return bad.line() == BadInput.NO_LINE ? cause(bad) : Words.text("input.atLine", bad.line(), cause(bad));
    }

    /** Every fault of the text. Lines with the same cause share a message. */
    public static List<String> errors(BadInput bad) {
        return bad.all().stream()
                .collect(Collectors.groupingBy(InputWords::cause, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(alike -> alike.size() == 1
                        ? error(alike.get(0))
                        : Words.text(
                                "input.likewise",
                                error(alike.get(0)),
                                alike.size() - 1,
                                numbers(alike.stream()
                                        .skip(1)
                                        .map(BadInput::line)
                                        .toList())))
                .toList();
    }

    /** Names the reading under which no code fits, and those under which one does. With {@code advice}, it says what to write. */
    public static String undecided(List<OtherReading> open, boolean advice) {
        OtherReading first = open.get(0);
        return Words.text(
                "input.atLine",
                first.line(),
                Words.text(
                        advice ? "reading.refused" : "reading.choose",
                        Words.of("reading.first", first.kind()),
                        Words.alternatives(open.stream()
                                .map(reading -> Words.text("reading.if", Words.of("reading.other", reading.kind())))
                                .toList()),
                        Words.of("reading.advice", first.kind())));
    }

    private static String numbers(List<Long> lines) {
        return lines.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }

    /** The error without its line. */
    public static String cause(BadInput bad) {
        Object[] details = bad.details().stream()
                .map(detail -> detail instanceof Expected expected
                        ? Words.of("expected", expected)
                        : detail instanceof List<?> choices
                                ? Words.alternatives(
                                        choices.stream().map(String::valueOf).toList())
                                : detail)
                .toArray();
        return Words.of("problem", bad.problem(), details);
    }

    public static String note(Note note) {
        return Words.of("note", note.kind(), note.detail(), note.lines().size(), numbers(note.lines()));
    }

    /** With {@code options}, each note names the option of the command line that would change what it speaks of. */
    public static List<String> assumptions(Assumptions made, boolean options) {
        Game game = made.game();
        Rules rules = game.rules();
        int named = options ? 1 : 0;
        List<String> notes = new ArrayList<>();
        if (made.unstated().colours() || made.suggestsBullsAndCows()) {
            notes.add(Words.text(
                    "assumed.board",
                    rules.pegs(),
                    rules.colours(),
                    String.join(" ", game.pegSet().all()),
                    rules.secretRepeats() ? 1 : 0,
                    named));
        }
        made.taken()
                .ifPresent(reading -> notes.add(Words.text(
                        "reading.taken",
                        Words.of("reading.first", reading.kind()),
                        Words.of("reading.other", reading.kind()),
                        !options ? 0 : reading.kind() == OtherReading.Kind.ALL_DIGITS ? 1 : 2)));
        made.coloursThatFit().ifPresent(colours -> notes.add(Words.text("assumed.verdictHangs", colours, named)));
        if (options && made.suggestsBullsAndCows()) {
            notes.add(Words.text("assumed.bullsAndCows"));
        }
        return notes;
    }

    /** Why a file's name could not be used. Java spells names in the locale's encoding, which may lack a letter. */
    public static String reason(InvalidPathException invalid) {
        Charset locale = Charset.forName(System.getProperty("native.encoding", "UTF-8"));
        return locale.newEncoder().canEncode(invalid.getInput())
                ? invalid.getReason()
                : Words.text("input.locale", locale);
    }

    /** Why a file could not be used, without the path that the system puts in its own message. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Words.text("input.noSuchFile");
        }
        if (failure instanceof FileSystemLoopException) {
            return Words.text("input.linkLoop");
        }
        if (failure instanceof AccessDeniedException) {
            return Words.text("input.denied");
        }
        String reason = failure instanceof FileSystemException fault ? fault.getReason() : failure.getMessage();
        return reason == null ? Words.text("input.inTheWay") : reason;
    }
}
