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
import java.util.stream.Stream;
import mastermind.assumptions.Assumptions;
import mastermind.game.Game;
import mastermind.notation.paste.Answers;
import mastermind.notation.paste.Doubt;
import mastermind.notation.paste.GameRead;
import mastermind.notation.paste.TextEdit;
import mastermind.notation.row.WordedFeedback;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.Expected;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Note;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Rules;
import mastermind.rules.Score;

/** This class puts in words what a reader found wrong with a text, or assumed about it. */
public final class InputWords {
    private InputWords() {}

    public static String error(BadInput bad) {
        if (bad.line() == BadInput.NO_LINE) {
            return cause(bad);
        }
        return Words.text(
                bad.written().isEmpty() ? "input.atLine" : "input.inLine",
                bad.line(),
                cause(bad),
                BadInput.quotable(bad.written()));
    }

    /**
     * Returns every fault of the text. Lines with the same cause share a message, and so do all the wordings that are
     * not understood.
     */
    public static List<String> errors(BadInput bad) {
        return bad.all().stream()
                .collect(Collectors.groupingBy(
                        fault -> fault.problem() == InputProblem.UNKNOWN_WORDING ? "" : cause(fault),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(alike -> alike.size() == 1
                        ? error(alike.get(0))
                        : Words.text(
                                "input.likewise",
                                error(alike.get(0)),
                                alike.size() - 1,
                                Words.items(alike.stream()
                                        .skip(1)
                                        .map(BadInput::line)
                                        .toList())))
                .toList();
    }

    /**
     * Returns a {@code means} header for each wording that is not understood, with question marks in place of its
     * score.
     */
    public static List<String> headersToComplete(BadInput bad) {
        return bad.all().stream()
                .flatMap(fault -> fault.details().stream())
                .filter(GameRead.Question.class::isInstance)
                .map(question ->
                        Answers.header(((GameRead.Question) question).words(), FeedbackKind.UNKNOWN.of(Score.NONE)))
                .toList();
    }

    /** Returns a reading and its result, as in "There are 6 colours. Then no code fits." */
    public static String outcome(Assumptions.Outcome outcome) {
        String result = outcome.read()
                .map(read -> outcome.smallest()
                        .map(code ->
                                Words.text("reading.fits", read.game().pegSet().of(code)))
                        .orElse(Words.text("reading.noCode")))
                .orElse(Words.text("reading.open"));
        return Words.sentences(meaning(outcome.reading()), result);
    }

    private static String withAdvice(Assumptions.Outcome outcome) {
        TextEdit edit = outcome.reading().edit();
        String added =
                edit.added().values().stream().flatMap(List::stream).findFirst().orElse("");
        String advice = edit.added().size() > 1
                ? "reading.split"
                : edit.deleted().isEmpty() ? "reading.add" : "reading.replace";
        return Words.text(
                "reading.option",
                outcome(outcome),
                Words.text(
                        advice,
                        added,
                        Words.items(edit.deleted().stream().sorted().toList())));
    }

    /** Returns the error without its line. */
    public static String cause(BadInput bad) {
        return Words.of(
                "problem",
                bad.problem(),
                Stream.concat(bad.details().stream().map(InputWords::inWords), Stream.of(""))
                        .toArray());
    }

    private static Object inWords(Object detail) {
        if (detail instanceof Expected expected) {
            return Words.of("expected", expected);
        }
        if (detail instanceof GameRead.Question question) {
            return BadInput.quotable(WordedFeedback.firstUnknownWord(question.words()));
        }
        if (detail instanceof Assumptions.Choice choice) {
            return Words.alternatives(
                    choice.outcomes().stream().map(InputWords::withAdvice).toList());
        }
        return detail instanceof List<?> choices
                ? Words.alternatives(choices.stream().map(String::valueOf).toList())
                : detail;
    }

    /** Returns what was left out and what was assumed, for the command line. */
    public static List<String> notes(Assumptions made) {
        Game game = made.read().game();
        Rules rules = game.rules();
        List<String> notes = new ArrayList<>();
        made.read().notes().forEach(note -> notes.add(note(note, true)));
        if (made.read().assumedColours()) {
            notes.add(Words.text(
                    "assumed.board",
                    rules.pegs(),
                    rules.colours(),
                    String.join(" ", game.pegSet().all()),
                    rules.secretRepeats() ? 1 : 0));
        }
        made.taken().forEach(reading -> notes.add(Words.text("reading.taken", meaning(reading))));
        return notes;
    }

    /**
     * Returns the {@link #notes} as sentences. It omits the board and the lines that were left out, which a preview
     * shows itself.
     */
    public static List<String> notesBesideAPreview(Assumptions made) {
        return Stream.concat(
                        made.read().notes().stream()
                                .filter(note -> note.lines().isEmpty())
                                .map(note -> note(note, false)),
                        made.taken().stream().map(InputWords::meaning))
                .toList();
    }

    private static String note(Note note, boolean namesOptions) {
        return Words.of(
                "note",
                note.kind(),
                note.detail(),
                note.lines().size(),
                Words.items(note.lines()),
                namesOptions ? 1 : 0);
    }

    private static String meaning(Doubt.Reading reading) {
        return Words.of("reading.meaning", reading.meaning(), reading.number());
    }

    /**
     * Returns why a file's name could not be used. Java spells names in the locale's encoding, which may lack a letter.
     */
    public static String reason(InvalidPathException invalid) {
        Charset locale = Charset.forName(System.getProperty("native.encoding", "UTF-8"));
        return locale.newEncoder().canEncode(invalid.getInput())
                ? invalid.getReason()
                : Words.text("input.locale", locale);
    }

    /** Returns why a file could not be used, without the path that the system puts in its own message. */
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
