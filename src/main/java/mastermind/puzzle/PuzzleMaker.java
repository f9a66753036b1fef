package mastermind.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import mastermind.game.Level;
import mastermind.game.PuzzleSetter;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.FeedbackKind;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.rules.Secret;
import mastermind.rules.SplitMix;
import mastermind.solver.reason.Reach;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.reason.Step;
import mastermind.solver.reason.Technique;
import mastermind.solver.search.Budget;

/**
 * This class makes puzzles of a given level. Each attempt adds random rows until they leave one code, removes the rows
 * that are not needed, and keeps the result if it has the wanted level.
 */
public final class PuzzleMaker {
    public static final int MOST_PEGS = 6;
    public static final int MOST_COLOURS = 12;

    private static final int MOST_ATTEMPTS = 1500;

    /**
     * Under a scoring other than the standard one, the codes are tried one by one, which makes an attempt costly. The
     * attempts then end after this many steps of the budget, which take a few seconds.
     */
    private static final long MOST_STEPS_OF_WALKING = 1_200_000;

    private static final int MOST_GUESSES_DEALT = 200;

    /**
     * This many attempts at the start are choosy: they accept only a puzzle that has few rows, few and short
     * suppositions, and a difficulty that suits its level.
     */
    private static final int CHOOSY_ATTEMPTS = 120;

    private static final int MOST_SUPPOSITIONS = 2;
    private static final int LONGEST_SUPPOSITION = 4;

    /**
     * The search for a given difficulty stops at a puzzle whose difficulty is within this distance of it. Otherwise it
     * takes the nearest puzzle from {@link #ATTEMPTS_TO_COME_NEAR} attempts.
     */
    private static final int NEAR_ENOUGH = 30;

    private static final int ATTEMPTS_TO_COME_NEAR = 60;

    private final Rules rules;
    private final Level level;
    private final Optional<Technique> needed;
    private final Random random;
    private final Budget budget;

    /** Mixes the level into the seed, so that one seed gives unrelated puzzles at different levels. */
    private PuzzleMaker(Rules rules, Level level, Optional<Technique> needed, long seed, Budget budget) {
        if (!isSmallEnough(rules)) {
            throw new IllegalArgumentException(rules + " is too large for a puzzle");
        }
        this.rules = rules;
        this.level = level;
        this.needed = needed;
        this.budget = budget;
        random = new Random(SplitMix.first(SplitMix.first(seed) + level.name().hashCode()));
    }

    public static boolean isSmallEnough(Rules rules) {
        return rules.pegs() <= MOST_PEGS && rules.colours() <= MOST_COLOURS;
    }

    /**
     * Returns a puzzle of the level, or nothing if none was found, as on a board that has none. The same seed gives the
     * same puzzle.
     */
    public static Optional<Puzzle> make(Rules rules, Level level, long seed, Budget budget) {
        return make(rules, level, Optional.empty(), seed, budget);
    }

    /**
     * Returns a puzzle of the level whose solution has a step of the needed technique, if one is given. The result is
     * empty if no such puzzle was found.
     */
    public static Optional<Puzzle> make(
            Rules rules, Level level, Optional<Technique> needed, long seed, Budget budget) {
        PuzzleMaker maker = new PuzzleMaker(rules, level, needed, seed, budget);
        long start = budget.steps();
        long steps = rules.scoring() == Scoring.STANDARD ? Long.MAX_VALUE : MOST_STEPS_OF_WALKING;
        for (int attempt = 0;
                attempt < MOST_ATTEMPTS
                        && budget.steps() - start < steps
                        && rules.feedback() != FeedbackKind.TOTAL
                        && level.compareTo(PuzzleSetter.hardest(rules)) <= 0;
                attempt++) {
            Optional<Puzzle> puzzle = maker.attempt(attempt < CHOOSY_ATTEMPTS && budget.steps() - start < steps / 2);
            if (puzzle.isPresent()) {
                return puzzle;
            }
        }
        return Optional.empty();
    }

    /**
     * Returns a puzzle as near to this difficulty as a limited number of attempts can find. The result is empty if no
     * puzzle of the matching level was found.
     */
    public static Optional<Puzzle> near(int difficulty, Rules rules, long seed, Budget budget) {
        Level level = Difficulty.levelAt(difficulty, rules);
        PuzzleMaker maker = new PuzzleMaker(rules, level, Optional.empty(), seed, budget);
        ToIntFunction<Puzzle> distance =
                puzzle -> Math.abs(puzzle.grading().orElseThrow().difficulty() - difficulty);
        List<Puzzle> found = new ArrayList<>();
        for (int attempt = 0;
                attempt < ATTEMPTS_TO_COME_NEAR
                        && found.stream().noneMatch(puzzle -> distance.applyAsInt(puzzle) <= NEAR_ENOUGH);
                attempt++) {
            maker.attempt(false).ifPresent(found::add);
        }
        return found.stream().min(Comparator.comparingInt(distance)).or(() -> make(rules, level, seed, budget));
    }

    /**
     * Returns the lowest level whose puzzles may need the technique, or nothing if no puzzle under these rules needs
     * it.
     */
    public static Optional<Level> levelFor(Technique technique, Rules rules) {
        return Stream.of(Level.values())
                .filter(level -> Reach.of(technique).isWithin(Puzzle.reachOf(level, rules)))
                .filter(level -> !EnumSet.of(Technique.IMPOSSIBLE_SCORE, Technique.CLASH, Technique.AGREEMENT)
                        .contains(technique))
                .filter(level -> technique != Technique.GIVEN || !rules.leadingZero())
                .filter(level -> technique != Technique.READ_THE_MARKS || rules.hasMarks())
                .findFirst();
    }

    private Optional<Puzzle> attempt(boolean choosy) {
        Secret dealt = rules.randomSecret(random);
        Code secret = dealt.code();
        // An easy puzzle may keep a row that is not needed to fix the code, if it would be harder without that row. So
        // may a medium one under a non-standard scoring once the choosy attempts are over, since few techniques work
        // there.
        boolean keepsItsLevel =
                level == Level.EASY || (level == Level.MEDIUM && !choosy && rules.scoring() != Scoring.STANDARD);
        Predicate<Position> enough = position -> Puzzle.hasOneCode(position, budget)
                && (!keepsItsLevel || Reasoner.solves(position, secret, reach(), budget));
        return dealt(Position.none(rules), dealt, enough, random, budget)
                .map(position -> thinned(position, enough))
                .filter(position -> position.size() > 0 && (!choosy || isPleasant(position)))
                .filter(position -> !isTooEasy(position, secret))
                .flatMap(position -> Reasoner.solution(position, secret, reach(), budget)
                        .filter(steps -> suits(steps, choosy))
                        .map(steps ->
                                new Puzzle(position, secret, Optional.of(level), Optional.of(Difficulty.of(steps)))));
    }

    /** Returns whether the steps of the level below are enough to solve the puzzle. */
    private boolean isTooEasy(Position position, Code secret) {
        Level below = level == Level.HARD ? Level.MEDIUM : Level.EASY;
        return level != Level.EASY && Reasoner.solves(position, secret, Puzzle.reachOf(below, rules), budget);
    }

    /**
     * Adds random rows, scored truly against the secret, until the position satisfies {@code enough}, and returns that
     * position. The result is empty if the limit on guesses is reached first.
     */
    static Optional<Position> dealt(
            Position start, Secret secret, Predicate<Position> enough, Random random, Budget budget) {
        Rules rules = start.rules();
        Position position = start;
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

    static Position thinned(Position position, Predicate<Position> enough) {
        Position kept = position;
        for (int row = position.size() - 1; row >= 0; row--) {
            Position fewer = kept.without(row);
            if (enough.test(fewer)) {
                kept = fewer;
            }
        }
        return kept;
    }

    /**
     * Returns the hardest kind of step that this puzzle may need. A step of a medium puzzle may use three or more rows
     * at once only if a particular technique was asked for.
     */
    private Reach reach() {
        return level == Level.MEDIUM && needed.isEmpty() ? Reach.TWO_ROWS : Puzzle.reachOf(level, rules);
    }

    private boolean suits(Reasoning solution, boolean choosy) {
        return !solution.steps().isEmpty()
                && solution.reach().isWithin(reach())
                && Puzzle.levelOf(solution, rules).equals(Optional.of(level))
                && needed.stream()
                        .allMatch(
                                technique -> solution.steps().stream().anyMatch(step -> step.technique() == technique))
                && (!choosy || isPleasant(solution));
    }

    /**
     * Returns whether the puzzle has few rows and, unless it is easy, at most one row with no key peg. Such rows leave
     * little to think about.
     */
    private boolean isPleasant(Position position) {
        long blank = position.rows().stream()
                .filter(clue ->
                        clue.feedback().kind().statesTotal() && clue.feedback().total() == 0)
                .count();
        return position.size() <= rules.pegs() + (rules.colours() + 1) / 3 && (level == Level.EASY || blank <= 1);
    }

    /**
     * Returns whether the solution's difficulty suits the level, and its suppositions are few and short. The difficulty
     * is not checked with marks, or if a technique was asked for. If there are suppositions, one must be longer than a
     * single step, which is hardly a supposition, and none may come first, which would give the player no place to
     * start.
     */
    private boolean isPleasant(Reasoning solution) {
        List<Step> supposed = solution.steps().stream()
                .filter(step -> step.technique() == Technique.SUPPOSE)
                .toList();
        return (rules.hasMarks()
                        || needed.isPresent()
                        || Difficulty.levelAt(Difficulty.of(solution).difficulty(), rules) == level)
                && (supposed.isEmpty()
                        || (supposed.size() <= MOST_SUPPOSITIONS
                                && solution.steps().get(0).technique() != Technique.SUPPOSE
                                && supposed.stream().allMatch(step -> step.length() <= LONGEST_SUPPOSITION)
                                && supposed.stream().anyMatch(step -> step.length() > 1)));
    }
}
