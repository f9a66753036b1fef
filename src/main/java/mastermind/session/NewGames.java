package mastermind.session;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import mastermind.game.Alphabets;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.PegSet;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.rules.Board;

/** Starts games. */
public final class NewGames {
    /** Short enough to read out to a friend. */
    private static final int SEEDS = 1_000_000_000;

    private final Random random;

    public NewGames(Random random) {
        this.random = random;
    }

    public SavedGame first(Mode.Kind kind) {
        Board board = Board.CLASSIC;
        PegSet symbols = Alphabets.fromOne(board.colours());
        return switch (kind) {
            case BREAK -> toBreak(board, symbols, Maker.HONEST, Mode.Break.usualRowLimit(board), OptionalLong.empty());
            case MAKE -> new SavedGame(Game.start(board, symbols, new Mode.Make(Strength.STRONG)));
            case ASSIST -> new SavedGame(Game.start(board, symbols, new Mode.Assist()));
        };
    }

    public SavedGame another(Game like) {
        return another(like, like.board(), like.pegSet());
    }

    /** A game on the same terms as another. A chosen row limit is kept only with its board. */
    public SavedGame another(Game like, Board board, PegSet symbols) {
        return like.mode()
                .asBreak()
                .map(terms -> toBreak(
                        board,
                        symbols,
                        terms.maker(),
                        board.equals(like.board()) ? terms.rowLimit() : Mode.Break.usualRowLimit(board),
                        OptionalLong.empty()))
                .orElseGet(() ->
                        new SavedGame(Game.start(board, symbols, like.mode().withSecret(Optional.empty()))));
    }

    public SavedGame toBreak(Board board, PegSet symbols, Maker maker, int rowLimit, OptionalLong seed) {
        Mode mode = Mode.Break.start(
                board, maker, seed.orElseGet(() -> random.nextInt(SEEDS)), rowLimit, random.nextLong());
        boolean aided = seed.isPresent() || rowLimit != Mode.Break.usualRowLimit(board);
        return new SavedGame(Game.start(board, symbols, mode), Draft.blank(board), aided);
    }
}
