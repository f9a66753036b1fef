package mastermind.session;

import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import mastermind.game.Alphabets;
import mastermind.game.AssistMode;
import mastermind.game.BreakMode;
import mastermind.game.Draft;
import mastermind.game.Game;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.MakeMode;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.PegSet;
import mastermind.game.PuzzleMode;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.rules.Board;

/** Starts games. */
public final class NewGames {
    /** Without a row limit the usual one applies, and without a seed a random one. */
    public record Terms(Board board, PegSet pegSet, OptionalInt rowLimit, OptionalLong seed) {}

    /** Short enough to read out to a friend. */
    private static final int SEEDS = 1_000_000_000;

    private final Random random;

    public NewGames(Random random) {
        this.random = random;
    }

    public SavedGame first(Mode.Kind kind) {
        Board board = Board.CLASSIC;
        PegSet pegSet = Alphabets.fromOne(board.colours());
        return switch (kind) {
            case BREAK -> against(Maker.HONEST, new Terms(board, pegSet, OptionalInt.empty(), OptionalLong.empty()));
            case MAKE -> new SavedGame(Game.start(board, pegSet, new MakeMode(Strength.STRONG)));
            case ASSIST -> new SavedGame(Game.start(board, pegSet, new AssistMode()));
            case PUZZLE -> new SavedGame(Game.start(board, pegSet, PuzzleMode.toMake(Level.EASY, random.nextLong())));
        };
    }

    /** A lesson leads to the next. A named set that did not fit the game under way has its own number of colours from the next game on. */
    public SavedGame another(Game like) {
        if (like.mode().lesson().isPresent()) {
            return like.mode()
                    .lesson()
                    .flatMap(Lesson::next)
                    .map(next -> new SavedGame(next.game()))
                    .orElseGet(() -> first(Mode.Kind.PUZZLE));
        }
        Board old = like.board();
        PegSet pegSet = like.pegSet()
                .named()
                .filter(set -> old.repeats() || set.size() >= old.pegs())
                .map(set -> set.forColours(set.size()))
                .orElse(like.pegSet());
        return another(like, old.withColours(pegSet.size()), pegSet);
    }

    /** A game on the same terms as another. A chosen row limit is kept only with its board. */
    public SavedGame another(Game like, Board board, PegSet pegSet) {
        OptionalInt rowLimit = board.equals(like.board()) ? like.mode().limit() : OptionalInt.empty();
        return deal(like.mode(), new Terms(board, pegSet, rowLimit, OptionalLong.empty()));
    }

    /** A game against the same opponent. A mode with no row limit or no seed ignores those. */
    public SavedGame deal(Mode like, Terms terms) {
        return like.match(
                breaking -> against(breaking.maker(), terms),
                making -> new SavedGame(Game.start(terms.board(), terms.pegSet(), new MakeMode(making.strength()))),
                assisting -> new SavedGame(Game.start(terms.board(), terms.pegSet(), new AssistMode())),
                puzzling -> puzzle(puzzling.level().orElse(Level.EASY), terms.board(), terms.pegSet()));
    }

    public SavedGame against(Maker maker, Terms terms) {
        Board board = terms.board();
        int usual = BreakMode.usualRowLimit(board);
        int rowLimit = terms.rowLimit().orElse(usual);
        Mode mode = BreakMode.start(
                board, maker, terms.seed().orElseGet(() -> random.nextInt(SEEDS)), rowLimit, random.nextLong());
        boolean aided = terms.seed().isPresent() || rowLimit != usual;
        return new SavedGame(Game.start(board, terms.pegSet(), mode), Draft.blank(board), aided);
    }

    /** On the classic board, if this one does not suit puzzles. */
    public SavedGame puzzle(Level level, Board board, PegSet pegSet) {
        Mode mode = PuzzleMode.toMake(level, random.nextLong());
        return new SavedGame(
                PuzzleMode.suits(board)
                        ? Game.start(board, pegSet, mode)
                        : Game.start(Board.CLASSIC, Alphabets.fromOne(Board.CLASSIC.colours()), mode));
    }
}
