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

/** Starts games. */
public final class NewGames {
    /** Against a maker, rules with no tries get the usual number, and without a seed a random one. */
    public record Terms(Rules rules, PegSet pegSet, Optional<Opponent> opponent, OptionalLong seed) {}

    /** Short enough to read out to a friend. */
    private static final int SEEDS = 1_000_000_000;

    private final Random random;

    /** Puzzles that were made ahead, each by its game without rows. They all have the id that the next puzzle will take. */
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

    /** For the player's rating, or to practise a technique. */
    public SavedGame onTheLadder(Optional<Lesson> practised) {
        return taken(ladder(progress.rating(), practised, Alphabets.fromOne(1)));
    }

    /** On the classic board, if the game's does not suit. */
    public SavedGame withWrongRow(Game like) {
        return taken(wrongRow(like));
    }

    /** Returns another game like this one. A named set that did not fit the game under way has its own number of colours from now on. */
    public SavedGame another(Game like) {
        return like.isPuzzle() ? taken(puzzleAfter(like, progress.rating())) : deal(termsAfter(like));
    }

    void goBy(Progress recorded) {
        progress = recorded;
    }

    /** The games without rows of which one will follow this puzzle: after it is won, or lost, or as the rating stands. */
    List<Game> puzzlesAfter(Game puzzle) {
        PuzzleRating now = progress.rating();
        Stream<PuzzleRating> undecided =
                puzzle
                        .maker()
                        .grading()
                        .filter(grading -> progress.resultOf(puzzle.origin()).isEmpty())
                        .stream()
                        .flatMap(grading -> Stream.of(true, false).map(won -> now.after(grading.difficulty(), won)));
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

    /** After a daily, or one that was pasted and has no level, comes the ladder. */
    private Game puzzleAfter(Game like, PuzzleRating rating) {
        PuzzleSetter setter = (PuzzleSetter) like.maker();
        if (setter.series() == PuzzleSetter.Series.WRONG_ROW) {
            return wrongRow(like);
        }
        if (setter.series() != PuzzleSetter.Series.LEVEL
                || setter.level().isEmpty()
                || like.origin().daily().isPresent()) {
            return ladder(rating, Optional.empty(), like.pegSet());
        }
        Terms terms = termsAfter(like);
        return ofLevel(setter.level().get(), terms.rules(), terms.pegSet());
    }

    /** The peg set stays if it has the board's colours. Practice is never on the small board, which lacks some techniques. */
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

    /** On the classic board, if this one does not suit the puzzle. */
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

    /** The same one. After a puzzle that has no level comes an easy one, and after a friend's challenge or a match the honest maker. */
    public static Optional<Opponent> nextOpponent(Game game) {
        return game.opponent()
                .filter(same ->
                        same != Maker.FRIEND || (game.origin().recordId().isPresent() && !Challenge.isOriginOf(game)))
                .or(() -> game.mode().opponents().stream().findFirst());
    }

    public long seedForMatch() {
        return random.nextLong();
    }

    /** With no opponent, a game to copy in. A seed applies only against a maker, and tries to all but puzzles. */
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
