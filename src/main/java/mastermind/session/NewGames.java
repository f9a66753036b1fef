package mastermind.session;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import mastermind.game.Alphabets;
import mastermind.game.CodeMaker;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Opponent;
import mastermind.game.Origin;
import mastermind.game.PegSet;
import mastermind.game.PuzzleSetter;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.rules.Rules;

/** Starts games. */
public final class NewGames {
    /** Against a maker, rules with no tries get the usual number, and without a seed a random one. */
    public record Terms(Rules rules, PegSet pegSet, Optional<Opponent> opponent, OptionalLong seed) {}

    /** Short enough to read out to a friend. */
    private static final int SEEDS = 1_000_000_000;

    private final Random random;

    public NewGames(Random random) {
        this.random = random;
    }

    public SavedGame first(Mode mode) {
        Optional<Opponent> opponent = mode == Mode.MAKE
                ? Optional.of(Strength.STRONG)
                : mode.opponents().stream().findFirst();
        return deal(
                new Terms(Rules.CLASSIC, Alphabets.fromOne(Rules.CLASSIC.colours()), opponent, OptionalLong.empty()));
    }

    /** A lesson leads to the next, unless it was a game that is lost. A named set that did not fit the game under way has its own number of colours from the next game on. */
    public SavedGame another(Game like) {
        if (like.origin() instanceof Lesson lesson) {
            return (like.isOver() && !like.isWon() && !like.isPuzzle() ? Optional.of(lesson) : lesson.next())
                    .map(next -> new SavedGame(next.game()))
                    .orElseGet(() -> first(Mode.BREAK));
        }
        Rules old = like.rules();
        PegSet pegSet = like.pegSet()
                .named()
                .filter(set -> old.couldHave(set.size()))
                .map(set -> set.forColours(set.size()))
                .orElse(like.pegSet());
        return deal(new Terms(
                pegSet.size() == old.colours() || like.maker().isPerson()
                        ? old.withColours(pegSet.size())
                        : old.board().withColours(pegSet.size()),
                pegSet,
                nextOpponent(like),
                OptionalLong.empty()));
    }

    /** The same one. After a puzzle that has no level comes an easy one. */
    public static Optional<Opponent> nextOpponent(Game game) {
        return game.opponent().or(() -> game.mode().opponents().stream().findFirst());
    }

    /** With no opponent, a game to copy in. A seed applies only against a maker, and tries to all but puzzles. */
    public SavedGame deal(Terms terms) {
        Game plain = Game.start(terms.rules(), terms.pegSet());
        return terms.opponent()
                .map(opponent -> opponent.match(
                        maker -> against(maker, terms),
                        strength -> new SavedGame(plain.withGuesser(strength)),
                        level -> puzzle(level, plain)))
                .orElse(new SavedGame(plain));
    }

    private SavedGame against(Maker style, Terms terms) {
        OptionalInt usual = ComputerMaker.usualTries(terms.rules());
        Rules rules = terms.rules().tries().isPresent()
                ? terms.rules()
                : terms.rules().withTries(usual);
        CodeMaker maker = ComputerMaker.dealt(rules, style, terms.seed().orElseGet(() -> random.nextInt(SEEDS)));
        return new SavedGame(Game.start(rules, terms.pegSet(), maker, Origin.counted(random.nextLong())))
                .aidedIf(terms.seed().isPresent() || !rules.tries().equals(usual));
    }

    /** On the classic board, if this one does not suit puzzles. */
    private SavedGame puzzle(Level level, Game board) {
        Game on = PuzzleSetter.suits(board.rules()) ? board : first(Mode.ASSIST).game();
        return new SavedGame(Game.start(
                on.rules().board(),
                on.pegSet(),
                PuzzleSetter.of(Collections.min(List.of(level, PuzzleSetter.hardest(on.rules())))),
                Origin.counted(random.nextLong())));
    }
}
