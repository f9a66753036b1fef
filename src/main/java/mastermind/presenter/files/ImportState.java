package mastermind.presenter.files;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mastermind.game.Game;
import mastermind.notation.paste.GameRead;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.Line;
import mastermind.notation.text.RowText;
import mastermind.presenter.board.RowState;
import mastermind.presenter.state.Choice;
import mastermind.presenter.state.Face;
import mastermind.presenter.state.Palette;
import mastermind.rules.Feedback;
import mastermind.rules.Position;
import mastermind.rules.RowIndex;
import mastermind.rules.Rules;
import mastermind.wording.InputWords;
import mastermind.wording.Words;

/**
 * This record holds what was understood of a text, and what is still to be asked, before it changes the game.
 *
 * @param text a text that is short enough to be edited
 * @param preview empty while a fault stops the reader
 * @param readings the ways to read the text among which the player must choose, each with its result
 * @param questionsLeft the text can be imported once there is none
 * @param contradicts whether no code fits the scores that were given to the wordings
 * @param appendable whether the rows can be added to the game in play
 * @param playable whether they make a puzzle
 */
public record ImportState(
        Optional<String> text,
        Optional<Preview> preview,
        List<Wording> wordings,
        List<DoubtfulLine> lines,
        List<Choice<Integer>> readings,
        int questionsLeft,
        boolean contradicts,
        boolean appendable,
        boolean playable) {
    /**
     * The game that the text holds.
     *
     * @param colours as in a {@code colours} header
     * @param leftOut the lines that are no part of the game
     * @param position from 1 to {@code positions}
     */
    public record Preview(
            String board,
            Rules rules,
            List<RowState> rows,
            List<String> notes,
            String colours,
            List<String> leftOut,
            int position,
            int positions) {}

    /** A wording is the words that stand for a score, with the guesses that they stand beside. */
    public record Wording(String words, List<List<Face>> guesses, Optional<Feedback> score) {}

    /** This line must be mended or left out. A fault of the whole text has no {@code written} line. */
    public record DoubtfulLine(long number, String written, String reason, boolean mayBeARule) {}

    private static final int MOST_GUESSES_SHOWN = 3;

    static ImportState of(ImportReading reading) {

        return new ImportState(
                reading.source().editable(),
                reading.read().map(read -> preview(read, reading.source())),
                reading.read()
                        .filter(read -> read.made().choice().isEmpty()
                                || read.made().read().unanswered().isEmpty())
                        .map(read -> wordings(read.made().read()))
                        .orElse(List.of()),
                reading.open().stream()
                        .filter(fault -> fault.problem() != InputProblem.UNKNOWN_WORDING
                                && fault.problem() != InputProblem.TWO_READINGS)
                        .sorted(Comparator.comparingLong(BadInput::line))
                        .map(fault -> new DoubtfulLine(
                                fault.line(),
                                fault.written(),
                                Words.capitalised(InputWords.cause(fault)) + ".",
                                fault.problem() == InputProblem.MAY_BE_A_RULE))
                        .toList(),
                IntStream.range(0, reading.outcomes().size())
                        .mapToObj(at -> new Choice<>(
                                at, InputWords.outcome(reading.outcomes().get(at)), false))
                        .toList(),
                reading.open().size(),
                reading.contradicts(),
                !reading.appendable().isEmpty(),
                reading.puzzle().isPresent());
    }

    private static List<Wording> wordings(GameRead read) {
        Palette palette = Palette.of(read.game());
        return read.questions().stream()
                .filter(question -> !read.game().rules().hasMarks())
                .map(question -> new Wording(
                        question.words(),
                        question.guesses().stream()
                                .limit(MOST_GUESSES_SHOWN)
                                .map(palette::of)
                                .toList(),
                        question.answer()))
                .toList();
    }

    private static Preview preview(Source.Read read, Source source) {
        Game game = read.chosen().game();
        Palette palette = Palette.of(game);
        Position position = game.position();
        List<RowState> rows = IntStream.range(0, position.size())
                .mapToObj(row -> RowState.plain(
                        new RowIndex(row),
                        palette,
                        position.row(row).guess(),
                        Optional.of(position.row(row).feedback())))
                .toList();
        Set<Long> leftOut = read.made().read().notes().stream()
                .flatMap(note -> note.lines().stream())
                .collect(Collectors.toSet());
        return new Preview(
                Words.text(
                        "import.summary",
                        palette.words().board(game.rules(), false),
                        rows.size(),
                        game.pegSet().of(0),
                        game.pegSet().of(game.pegSet().size() - 1)),
                game.rules(),
                rows,
                InputWords.notesBesideAPreview(read.made()),
                RowText.colours(game.pegSet()),
                Line.allOf(source.editable().orElse("")).stream()
                        .filter(line -> leftOut.contains(line.number()))
                        .map(Line::written)
                        .toList(),
                read.position(),
                read.positions());
    }
}
