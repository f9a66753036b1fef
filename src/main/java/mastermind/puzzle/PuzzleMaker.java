package mastermind.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import mastermind.game.Level;
import mastermind.game.PuzzleSetter;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Secret;
import mastermind.solver.reason.Reach;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;
import mastermind.solver.search.Budget;

/** Deals random rows until they leave one code, takes away those that can be spared, and keeps the result if it has the level. */
public final class PuzzleMaker {
    public static final int MOST_PEGS = 6;
    public static final int MOST_COLOURS = 12;

    private static final int MOST_ATTEMPTS = 1500;
    private static final int MOST_GUESSES_DEALT = 200;

    /** Early attempts are held to a pleasant puzzle: few rows, and few and short suppositions. */
    private static final int CHOOSY_ATTEMPTS = 60;

    private static final int MOST_SUPPOSITIONS = 2;
    private static final int LONGEST_SUPPOSITION = 4;

    private final Rules rules;
    private final Level level;
    private final Random random;
    private final Budget budget;

    private PuzzleMaker(Rules rules, Level level, Random random, Budget budget) {
        this.rules = rules;
        this.level = level;
        this.random = random;
        this.budget = budget;
    }

    public static boolean isSmallEnough(Rules rules) {
        return rules.pegs() <= MOST_PEGS && rules.colours() <= MOST_COLOURS;
    }

    /** Empty if none was found, as on a board that has none. The same seed gives the same puzzle. */
    public static Optional<Puzzle> make(Rules rules, Level level, long seed, Budget budget) {
        if (!isSmallEnough(rules)) {
            throw new IllegalArgumentException(rules + " is too large for a puzzle");
        }
        PuzzleMaker maker = new PuzzleMaker(rules, level, new Random(new SplittableRandom(seed).nextLong()), budget);
        for (int attempt = 0;
                attempt < MOST_ATTEMPTS
                        && rules.feedback() != FeedbackKind.TOTAL
                        && level.compareTo(PuzzleSetter.hardest(rules)) <= 0;
                attempt++) {
            Optional<Puzzle> puzzle = maker.attempt(attempt < CHOOSY_ATTEMPTS);
            if (puzzle.isPresent()) {
                return puzzle;
            }
        }
        return Optional.empty();
    }

    private Optional<Puzzle> attempt(boolean choosy) {
        Secret dealt = rules.randomSecret(random);
        Code secret = dealt.code();
        // An easy puzzle may keep a row that it could spare, if it would be harder without.
        Predicate<Position> enough = position -> Puzzle.hasOneCode(position, budget)
                && (level != Level.EASY || Reasoner.solves(position, secret, reach(), budget));
        return dealt(dealt, enough)
                .map(position -> thinned(position, enough))
                .filter(position -> position.size() > 0 && (!choosy || isPleasant(position)))
                .filter(position -> level == Level.EASY
                        || !Reasoner.solves(
                                position,
                                secret,
                                Puzzle.reachOf(level == Level.HARD ? Level.MEDIUM : Level.EASY, rules),
                                budget))
                .filter(position -> Reasoner.solution(position, secret, reach(), budget)
                        .filter(steps -> steps.reach().isWithin(reach())
                                && Puzzle.levelOf(steps, rules).equals(Optional.of(level))
                                && (!choosy || isPleasant(steps)))
                        .isPresent())
                .map(position -> new Puzzle(position, secret, Optional.of(level)));
    }

    private Optional<Position> dealt(Secret secret, Predicate<Position> enough) {
        Position position = Position.none(rules);
        for (int dealt = 0;
                dealt < Math.min(MOST_GUESSES_DEALT, 4 * rules.codeCount().longValue());
                dealt++) {
            budget.check();
            Code guess = rules.randomCode(random);
            if (!guess.equals(secret.code()) && !position.hasGuess(guess)) {
                position = position.with(new Clue(guess, rules.answer(secret, guess)));
                if (enough.test(position)) {
                    return Optional.of(position);
                }
            }
        }
        return Optional.empty();
    }

    private static Position thinned(Position position, Predicate<Position> enough) {
        Position kept = position;
        for (int row = position.size() - 1; row >= 0; row--) {
            Position fewer = kept.without(row);
            if (enough.test(fewer)) {
                kept = fewer;
            }
        }
        return kept;
    }

    /** A medium puzzle that is made never takes three rows at once. */
    private Reach reach() {
        return level == Level.MEDIUM ? Reach.TWO_ROWS : Puzzle.reachOf(level, rules);
    }

    /** Rows with no key peg leave little to think about. */
    private boolean isPleasant(Position position) {
        long blank = position.rows().stream()
                .filter(clue ->
                        clue.feedback().kind().statesTotal() && clue.feedback().total() == 0)
                .count();
        return position.size() <= rules.pegs() + (rules.colours() + 1) / 3 && (level == Level.EASY || blank <= 1);
    }

    /** A supposition of one step is hardly one, and a puzzle that opens with one gives no place to start. */
    private static boolean isPleasant(Reasoning solution) {
        List<Step> supposed = solution.steps().stream()
                .filter(step -> step.technique() == Technique.SUPPOSE)
                .toList();
        return supposed.isEmpty()
                || (supposed.size() <= MOST_SUPPOSITIONS
                        && solution.steps().get(0).technique() != Technique.SUPPOSE
                        && supposed.stream().allMatch(step -> step.length() <= LONGEST_SUPPOSITION)
                        && supposed.stream().anyMatch(step -> step.length() > 1));
    }
}
