package mastermind.rules;

import java.util.List;
import java.util.Optional;

/** A misunderstanding of the rules that makes honest rows look like cheating, and its correction. */
public enum RuleFix {
    SWAP_BLACK_AND_WHITE,
    WHITE_IS_TOTAL,
    ALLOW_REPEATS,
    ONE_MORE_COLOUR;

    /** The clues as the code-maker meant them, or empty where this misunderstanding cannot have happened. */
    public Optional<Clues> applyTo(Clues clues) {
        if (!clues.rows().stream().allMatch(clue -> canRead(clue.feedback()))) {
            return Optional.empty();
        }
        List<Clue> rows = clues.rows().stream()
                .map(clue -> new Clue(clue.guess(), applyTo(clue.feedback())))
                .toList();
        return Optional.of(new Clues(applyTo(clues.board()), rows)).filter(fixed -> !fixed.equals(clues));
    }

    public Board applyTo(Board board) {
        return switch (this) {
            case SWAP_BLACK_AND_WHITE, WHITE_IS_TOTAL -> board;
            case ALLOW_REPEATS -> new Board(board.pegs(), board.colours(), true);
            case ONE_MORE_COLOUR ->
                new Board(board.pegs(), Math.min(board.colours() + 1, Board.MAX_COLOURS), board.repeats());
        };
    }

    public Feedback applyTo(Feedback feedback) {
        return switch (this) {
            case SWAP_BLACK_AND_WHITE -> new Feedback(feedback.white(), feedback.black());
            case WHITE_IS_TOTAL ->
                canRead(feedback) ? new Feedback(feedback.black(), feedback.white() - feedback.black()) : feedback;
            case ALLOW_REPEATS, ONE_MORE_COLOUR -> feedback;
        };
    }

    private boolean canRead(Feedback feedback) {
        return this != WHITE_IS_TOTAL || feedback.white() >= feedback.black();
    }
}
