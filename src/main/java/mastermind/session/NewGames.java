package mastermind.session;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import mastermind.game.Alphabets;
import mastermind.game.CodeMaker;
import mastermind.game.ComputerMaker;
import mastermind.game.Game;
import mastermind.game.Grading;
import mastermind.game.Lesson;
import mastermind.game.Level;
import mastermind.game.Maker;
import mastermind.game.Mode;
import mastermind.game.Opponent;
import mastermind.game.Origin;
import mastermind.game.PegSet;
import mastermind.game.Progress;
import mastermind.game.PuzzleRating;
import mastermind.game.PuzzleSetter;
import mastermind.game.SavedGame;
import mastermind.game.Strength;
import mastermind.notation.save.Challenge;
import mastermind.rules.Rules;

/** This class makes new games and puzzles. */
public final class NewGames {
    /**
     * The terms describe the game to deal. Against a maker, rules with no limit on the tries get the usual limit, and a
     * missing seed is chosen at random.
     */
    public record Terms(Rules rules, PegSet pegSet, Optional<Opponent> opponent, OptionalLong seed) {}

    /** A random seed is less than this, so that it is short enough to read out to a friend. */
    private static final int SEEDS = 1_000_000_000;

    private final Random random;

    /**
     * This map holds the puzzles that were made ahead, each under its game without rows. They all have the id that the
     * next puzzle will take.
     */
    private final Map<Game, Game> made = new HashMap<>();

    private OptionalLong nextPuzzleId = OptionalLong.empty();
    private Progress progress = Progress.NONE;

    public NewGames(Random random) {
        this.random = random;
    }

    public SavedGame first(Mode mode) {
        if (mode == Mode.PUZZLE) {
            return onTheLadder(Optional.empty());
        }
        Optional<Opponent> opponent = mode == Mode.MAKE
                ? Optional.of(Strength.STRONG)
                : mode.opponents().stream().findFirst();
        return deal(
                new Terms(Rules.CLASSIC, Alphabets.fromOne(Rules.CLASSIC.colours()), opponent, OptionalLong.empty()));
    }

    /** Returns a puzzle that suits the player's rating, and that practises the lesson's technique if one is given. */
    public SavedGame onTheLadder(Optional<Lesson> practised) {
        return taken(ladder(progress.rating(), practised, Alphabets.fromOne(1)));
    }

    /**
     * Returns a puzzle with a wrong row. It is on the given game's board if that suits, and else on the classic one.
     */
    public SavedGame withWrongRow(Game like) {
        return taken(wrongRow(like));
    }

    /**
     * Returns another game like this one. A named set that did not fit the game under way has its own number of colours
     * from now on.
     */
    public SavedGame another(Game like) {
        return like.isPuzzle() ? taken(puzzleAfter(like, progress.rating())) : deal(termsAfter(like));
    }

    void goBy(Progress recorded) {
        progress = recorded;
    }

    /**
     * Returns the puzzles that may follow this one, as games without rows: one for the rating after a win, one for the
     * rating after a loss, and one for the rating as it stands.
     */
    List<Game> puzzlesAfter(Game puzzle) {
        PuzzleRating now = progress.rating();
        Stream<PuzzleRating> undecided =
                puzzle
                        .maker()
                        .stake()
                        .filter(grading -> progress.resultOf(puzzle.origin()).isEmpty())
                        .stream()
                        .flatMap(grading -> Stream.of(PuzzleRating.Outcome.values())
                                .map(outcome -> now.after(grading.difficulty(), outcome)));
        return Stream.concat(undecided, Stream.of(now))
                .filter(rating -> puzzle.origin().lesson().isEmpty())
                .map(rating -> puzzleAfter(puzzle, rating))
                .distinct()
                .toList();
    }

    boolean hasMade(Game blank) {
        return made.containsKey(blank);
    }

    void keepMade(Game blank, Game puzzle) {
        made.put(blank, puzzle);
    }

    /**
     * Returns the puzzle that follows this one, without its rows. A puzzle of the ladder follows a daily, and also a
     * pasted puzzle that has no level.
     */
    private Game puzzleAfter(Game like, PuzzleRating rating) {
        PuzzleSetter setter = (PuzzleSetter) like.maker();
        if (setter.series() == PuzzleSetter.Series.WRONG_ROW) {
            return wrongRow(like);
        }
        if (setter.series() == PuzzleSetter.Series.PRACTICE) {
            return ladder(rating, setter.practised(), like.pegSet());
        }
        if (setter.series() != PuzzleSetter.Series.LEVEL
                || setter.level().isEmpty()
                || like.origin().daily().isPresent()) {
            return ladder(rating, Optional.empty(), like.pegSet());
        }
        Terms terms = termsAfter(like);
        return ofLevel(setter.level().get(), terms.rules(), terms.pegSet());
    }

    /**
     * Returns a puzzle of the ladder, without its rows. The last peg set stays if it has as many colours as the board.
     * Practice is never on the small board, where some techniques do not occur.
     */
    private Game ladder(PuzzleRating rating, Optional<Lesson> practised, PegSet last) {
        Rules board =
                practised.isPresent() && rating.board().pegs() < Rules.CLASSIC.pegs() ? Rules.CLASSIC : rating.board();
        Grading aim = new Grading(rating.aim(), practised.map(Set::of).orElse(Set.of()));
        return blank(
                board,
                last.size() == board.colours() ? last : Alphabets.fromOne(board.colours()),
                new PuzzleSetter(
                        practised.isPresent() ? PuzzleSetter.Series.PRACTICE : PuzzleSetter.Series.LADDER,
                        Optional.empty(),
                        Optional.of(aim),
                        Optional.empty()));
    }

    private Game wrongRow(Game like) {
        return blank(
                like.rules().board(),
                like.pegSet(),
                new PuzzleSetter(PuzzleSetter.Series.WRONG_ROW, Optional.empty(), Optional.empty(), Optional.empty()));
    }

    private Game ofLevel(Level level, Rules rules, PegSet pegSet) {
        return blank(
                rules.board(),
                pegSet,
                PuzzleSetter.of(Collections.min(
                        List.of(level, PuzzleSetter.suits(rules) ? PuzzleSetter.hardest(rules) : level))));
    }

    /** Returns a puzzle without its rows. It is on the classic board if the given board does not suit it. */
    private Game blank(Rules board, PegSet pegSet, PuzzleSetter order) {
        nextPuzzleId = OptionalLong.of(nextPuzzleId.orElseGet(random::nextLong));
        Origin origin = Origin.counted(nextPuzzleId.getAsLong());
        return order.canBeMadeOn(board)
                ? Game.start(board, pegSet, order, origin)
                : Game.start(Rules.CLASSIC, Alphabets.fromOne(Rules.CLASSIC.colours()), order, origin);
    }

    private SavedGame taken(Game blank) {
        Game puzzle = made.getOrDefault(blank, blank);
        made.clear();
        nextPuzzleId = OptionalLong.empty();
        return new SavedGame(puzzle);
    }

    private static Terms termsAfter(Game like) {
        Rules old = like.rules();
        PegSet pegSet = like.pegSet()
                .named()
                .filter(set -> old.couldHave(set.size()))
                .map(set -> set.forColours(set.size()))
                .orElse(like.pegSet());
        return new Terms(
                pegSet.size() == old.colours() || like.maker().isPerson()
                        ? old.withColours(pegSet.size())
                        : old.board().withColours(pegSet.size()),
                pegSet,
                nextOpponent(like),
                OptionalLong.empty());
    }

    /**
     * Returns the opponent for the next game, which is usually the same one. An easy puzzle follows a puzzle that has
     * no level, and the honest maker follows a friend's challenge or a match.
     */
    public static Optional<Opponent> nextOpponent(Game game) {
        return game.opponent()
                .filter(same ->
                        same != Maker.FRIEND || (game.origin().recordId().isPresent() && !Challenge.isOriginOf(game)))
                .or(() -> game.mode().opponents().stream().findFirst());
    }

    public long seedForMatch() {
        return random.nextLong();
    }

    /**
     * Returns a new game on these terms. With no opponent, it is a game whose rows the player copies in. The seed
     * applies only against a maker, and a puzzle ignores the limit on the tries.
     */
    public SavedGame deal(Terms terms) {
        Game plain = Game.start(terms.rules(), terms.pegSet());
        return terms.opponent()
                .map(opponent -> opponent.match(
                        maker -> against(maker, terms),
                        strength -> new SavedGame(plain.withGuesser(strength)),
                        level -> taken(ofLevel(level, terms.rules(), terms.pegSet()))))
                .orElse(new SavedGame(plain));
    }

    private SavedGame against(Maker style, Terms terms) {
        OptionalInt usual = ComputerMaker.usualTries(terms.rules());
        Rules rules = ComputerMaker.withSomeTries(terms.rules());
        CodeMaker maker = ComputerMaker.dealt(rules, style, terms.seed().orElseGet(() -> random.nextInt(SEEDS)));
        return new SavedGame(Game.start(rules, terms.pegSet(), maker, Origin.counted(random.nextLong())))
                .aidedIf(terms.seed().isPresent() || !rules.tries().equals(usual));
    }
}
