package mastermind.presenter.setup;

import mastermind.game.Alphabets;
import mastermind.game.Mode;
import mastermind.game.PegSet;
import mastermind.game.PuzzleMode;
import mastermind.rules.Board;

/** The boards on the menu. */
public enum Preset {
    EASY(new Board(3, 5, false)),
    CLASSIC(Board.CLASSIC),
    SUPER(new Board(5, 8)),
    BULLS_AND_COWS(new Board(4, 10, false)),
    LOCK(new Board(3, 10, false)),
    CONTEST(new Board(10, 100));

    @SuppressWarnings("ImmutableEnumChecker")
    final Board board;

    Preset(Board board) {
        this.board = board;
    }

    PegSet pegSet() {
        return this == BULLS_AND_COWS || this == LOCK
                ? Alphabets.fromZero(board.colours())
                : Alphabets.fromOne(board.colours());
    }

    boolean isOfferedIn(Mode mode) {
        return mode.givesRows() ? PuzzleMode.suits(board) : this != LOCK;
    }
}
