package mastermind.presenter.menu;

import mastermind.game.Symbols;
import mastermind.notation.Alphabets;
import mastermind.rules.Board;

/** The boards on the menu. */
enum Preset {
    CLASSIC(Board.CLASSIC),
    SUPER(new Board(5, 8)),
    BULLS_AND_COWS(new Board(4, 10, false)),
    CONTEST(new Board(10, 100));

    @SuppressWarnings("ImmutableEnumChecker")
    final Board board;

    Preset(Board board) {
        this.board = board;
    }

    Symbols symbols() {
        return this == BULLS_AND_COWS ? Alphabets.fromZero(board.colours()) : Alphabets.fromOne(board.colours());
    }
}
