package mastermind.game;

import java.util.Optional;
import mastermind.rules.Board;
import mastermind.rules.Clues;

/** One finished or abandoned game of Break a code, as the statistics keep it. */
public record Result(long id, Board board, Maker maker, boolean won, int guesses, boolean aided) {
    public Result {
        if (guesses < 0 || guesses > Clues.MAX_ROWS) {
            throw new IllegalArgumentException("no such number of guesses: " + guesses);
        }
    }

    /** The result if the game were to stop here. Empty if it would not count. */
    public static Optional<Result> of(Game game, boolean aided) {
        boolean begun = !game.rows().isEmpty() || game.unscored().isPresent() || game.isOver();
        boolean won = game.ending().filter(Ending::isWin).isPresent();
        Optional<Result> result = game.mode()
                .match(
                        breaking -> Optional.of(new Result(
                                breaking.id(),
                                game.board(),
                                breaking.maker(),
                                won,
                                game.rows().size(),
                                aided)),
                        making -> Optional.empty(),
                        assisting -> Optional.empty());
        return result.filter(counted -> begun);
    }
}
