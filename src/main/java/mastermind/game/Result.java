package mastermind.game;

import java.util.Optional;
import mastermind.rules.Board;

/** One finished or abandoned game of Break a code, as the statistics keep it. */
public record Result(long id, Board board, Maker maker, boolean won, int guesses, boolean aided) {
    /** The result if the game were to stop here. Empty if it would not count. */
    public static Optional<Result> of(Game game, boolean aided) {
        boolean begun = !game.rows().isEmpty() || game.unscored().isPresent() || game.isOver();
        boolean won = game.ending().filter(Ending::isWin).isPresent();
        return game.mode()
                .asBreak()
                .filter(terms -> begun)
                .map(terms -> new Result(
                        terms.id(),
                        game.board(),
                        terms.maker(),
                        won,
                        game.rows().size(),
                        aided));
    }
}
