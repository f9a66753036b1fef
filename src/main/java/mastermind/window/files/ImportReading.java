package mastermind.window.files;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import mastermind.assumptions.Assumptions;
import mastermind.game.Game;
import mastermind.game.PegLook;
import mastermind.game.Turn;
import mastermind.notation.paste.Answers;
import mastermind.notation.paste.GameRead;
import mastermind.notation.text.BadInput;
import mastermind.notation.text.InputProblem;
import mastermind.notation.text.ReadOptions;
import mastermind.notation.text.StatedRules;
import mastermind.puzzle.Puzzle;
import mastermind.rules.Clue;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.candidates.Candidates;
import mastermind.solver.search.Budget;
import mastermind.window.parts.Face;
import mastermind.window.parts.Palette;

/**
 * This record holds all that comes of reading a text. Reading searches, and so runs in the background.
 *
 * @param source the text, with any answers that were remembered for it
 * @param read the game that was read, or nothing if the text has a fault that stopped the reader
 * @param open all that must be answered or mended first
 * @param appendable the rows in the colours of the game in play, if they can be added to it
 * @param puzzle the rows as a puzzle, if they leave just one code
 * @param contradicts whether no code fits the scores that the player has given to the wordings
 */
record ImportReading(
        Source source,
        Optional<Source.Read> read,
        List<BadInput> open,
        List<Clue> appendable,
        Optional<Puzzle> puzzle,
        boolean contradicts) {
    static ImportReading of(Source source, int position, Game inPlay, Budget budget) throws IOException {
        Optional<Source.Read> onThisBoard = onBoardOf(inPlay, source, position, budget);
        List<Clue> appendable =
                onThisBoard.map(read -> read.chosen().game().position().rows()).orElse(List.of());
        ImportReading own;
        try {
            Source.Read read = source.read(ReadOptions.NOTHING, position, budget);
            List<BadInput> open = read.made().open();
            Position rows = read.chosen().game().position();
            own = new ImportReading(
                    source,
                    Optional.of(read),
                    open,
                    appendable,
                    open.isEmpty() ? Puzzle.in(rows, budget) : Optional.empty(),
                    !read.made().read().questions().isEmpty()
                            && read.made().read().unanswered().isEmpty()
                            && Candidates.of(rows, budget).any().isEmpty());
        } catch (BadInput bad) {
            own = new ImportReading(source, Optional.empty(), bad.all(), appendable, Optional.empty(), false);
        }
        // Rows in the names, or under the rule, of the game in play need no headers.
        boolean unread = own.read.stream()
                .allMatch(read -> !read.made().read().unanswered().isEmpty()
                        || read.chosen().game().rows().isEmpty());
        return onThisBoard.isPresent() && unread
                ? new ImportReading(source, onThisBoard, List.of(), appendable, Optional.empty(), false)
                : own;
    }

    /** Returns the text with a header for each of its questions that the player has answered before. */
    Optional<Source> withAnswersFrom(List<String> remembered) {
        return read.filter(found -> found.chosen().game().rules().feedback() == FeedbackKind.WHOLE)
                .flatMap(found -> source.editable()
                        .map(text -> Answers.recall(text, found.made().read(), remembered))
                        .filter(answered -> !source.text().equals(Optional.of(answered)))
                        .map(source::withText));
    }

    /** Returns the readings among which the player must choose, if there are any. */
    List<Assumptions.Outcome> outcomes() {
        return read.flatMap(found -> found.made().choice())
                .map(Assumptions.Choice::outcomes)
                .orElse(List.of());
    }

    /**
     * Returns the wordings to be scored. They wait until the player has chosen among the readings, and marks cannot be
     * given to them.
     */
    List<GameRead.Question> wordings() {
        return read.map(Source.Read::made)
                .filter(made ->
                        made.choice().isEmpty() || made.read().unanswered().isEmpty())
                .filter(made -> !made.read().game().rules().hasMarks())
                .map(made -> made.read().questions())
                .orElse(List.of());
    }

    /** Returns the lines that must be mended or left out, in the order of the text. */
    List<BadInput> doubtfulLines() {
        return open.stream()
                .filter(fault ->
                        fault.problem() != InputProblem.UNKNOWN_WORDING && fault.problem() != InputProblem.TWO_READINGS)
                .sorted(Comparator.comparingLong(BadInput::line))
                .toList();
    }

    /** Returns the game, once nothing is left to ask. */
    Optional<Source.Read> settled() {
        return read.filter(game -> open.isEmpty());
    }

    /**
     * Reads the text as more rows for this game, if it can be read so. The rows may be in the game's own symbols, in
     * its pegs' names, or in their labels.
     */
    private static Optional<Source.Read> onBoardOf(Game game, Source source, int which, Budget budget)
            throws IOException {
        if (game.turn() != Turn.PLAYER_COPIES) {
            return Optional.empty();
        }
        Rules rules = game.rules();
        List<String> lists = Stream.of(
                        game.pegSet().all(),
                        game.pegSet().looks().stream().map(PegLook::name).toList(),
                        Palette.of(game).all().stream().map(Face::label).toList())
                .distinct()
                .map(symbols -> "[" + String.join(", ", symbols) + "]")
                .toList();
        for (String colours : lists) {
            try {
                Source.Read read = source.read(
                        new ReadOptions(
                                Optional.empty(),
                                OptionalInt.of(rules.pegs()),
                                Optional.of(colours),
                                StatedRules.of(rules)),
                        which,
                        budget);
                Position position = read.made().game().position();
                boolean fits = position.known().isEmpty()
                        && position.rules().feedback() == rules.feedback()
                        && position.rules().pegs() == rules.pegs()
                        && position.rules().colours() == rules.colours()
                        && game.rows().size() + position.size() <= Position.MAX_ROWS;
                return Optional.of(read).filter(found -> fits && !found.isComplete() && position.size() > 0);
            } catch (BadInput notInThese) {
                // The text is not in these colours, so the next list is tried.
            }
        }
        return Optional.empty();
    }
}
