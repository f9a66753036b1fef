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
import mastermind.rules.Rules;

/** Starts games. */
public final class NewGames {
    /** Without a row limit the usual one applies, and without a seed a random one. */
    public record Terms(Rules rules, PegSet pegSet, OptionalInt rowLimit, OptionalLong seed) {}

    /** Short enough to read out to a friend. */
    private static final int SEEDS = 1_000_000_000;

    private final Random random;

    public NewGames(Random random) {
        this.random = random;
    }

    public SavedGame first(Mode.Kind kind) {
        Rules rules = Rules.CLASSIC;
        PegSet pegSet = Alphabets.fromOne(rules.colours());
        return switch (kind) {
            case BREAK -> against(Maker.HONEST, new Terms(rules, pegSet, OptionalInt.empty(), OptionalLong.empty()));
            case MAKE -> new SavedGame(Game.start(rules, pegSet, new MakeMode(Strength.STRONG)));
            case ASSIST -> new SavedGame(Game.start(rules, pegSet, new AssistMode()));
            case PUZZLE -> new SavedGame(Game.start(rules, pegSet, PuzzleMode.toMake(Level.EASY, random.nextLong())));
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
        Rules old = like.rules();
        PegSet pegSet = like.pegSet()
                .named()
                .filter(set -> old.repeats() || set.size() >= old.pegs())
                .map(set -> set.forColours(set.size()))
                .orElse(like.pegSet());
        return another(like, old.withColours(pegSet.size()), pegSet);
    }

    /** A game on the same terms as another. A chosen row limit is kept only with its board. */
    public SavedGame another(Game like, Rules rules, PegSet pegSet) {
        OptionalInt rowLimit = rules.equals(like.rules()) ? like.mode().limit() : OptionalInt.empty();
        return deal(like.mode(), new Terms(rules, pegSet, rowLimit, OptionalLong.empty()));
    }

    /** A game against the same opponent. A mode with no row limit or no seed ignores those. */
    public SavedGame deal(Mode like, Terms terms) {
        return like.match(
                breaking -> against(breaking.maker(), terms),
                making -> new SavedGame(Game.start(terms.rules(), terms.pegSet(), new MakeMode(making.strength()))),
                assisting -> new SavedGame(Game.start(terms.rules(), terms.pegSet(), new AssistMode())),
                puzzling -> puzzle(puzzling.level().orElse(Level.EASY), terms.rules(), terms.pegSet()));
    }

    public SavedGame against(Maker maker, Terms terms) {
        Rules rules = terms.rules();
        int usual = BreakMode.usualRowLimit(rules);
        int rowLimit = terms.rowLimit().orElse(usual);
        Mode mode = BreakMode.start(
                rules, maker, terms.seed().orElseGet(() -> random.nextInt(SEEDS)), rowLimit, random.nextLong());
        boolean aided = terms.seed().isPresent() || rowLimit != usual;
        return new SavedGame(Game.start(rules, terms.pegSet(), mode), Draft.blank(rules), aided);
    }

    /** On the classic board, if this one does not suit puzzles. */
    public SavedGame puzzle(Level level, Rules rules, PegSet pegSet) {
        Mode mode = PuzzleMode.toMake(level, random.nextLong());
        return new SavedGame(
                PuzzleMode.suits(rules)
                        ? Game.start(rules, pegSet, mode)
                        : Game.start(Rules.CLASSIC, Alphabets.fromOne(Rules.CLASSIC.colours()), mode));
    }
}
