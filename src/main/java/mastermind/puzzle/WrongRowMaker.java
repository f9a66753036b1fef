package mastermind.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Secret;
import mastermind.rules.SplitMix;
import mastermind.solver.explain.Explainer;
import mastermind.solver.reason.Reach;
import mastermind.solver.reason.Reasoner;
import mastermind.solver.reason.Reasoning;
import mastermind.solver.search.Budget;

/**
 * This class makes puzzles in which one row's feedback is off by one key peg. Exactly one code fits all the rows but
 * one, even if that row may be wrong by any amount, so the answer is unique. The true rows lead to the code without a
 * supposition.
 */
public final class WrongRowMaker {
    private static final int MOST_ATTEMPTS = 200;

    /** Up to this many puzzles are made, and the one with the fewest rows is chosen. */
    private static final int COMPARED = 4;

    private WrongRowMaker() {}

    /**
     * Returns a puzzle with one wrong row, or nothing if none was found. The rules must give the counts of both blacks
     * and whites.
     */
    public static Optional<Puzzle> make(Rules rules, long seed, Budget budget) {
        Random random = new Random(SplitMix.first(seed));
        return Stream.generate(() -> attempt(rules, random, budget))
                .limit(MOST_ATTEMPTS)
                .flatMap(Optional::stream)
                .limit(COMPARED)
                .min(Comparator.comparingInt(puzzle -> puzzle.position().size()));
    }

    private static Optional<Puzzle> attempt(Rules rules, Random random, Budget budget) {
        Secret dealt = rules.randomSecret(random);
        Code secret = dealt.code();
        Code guess = rules.randomCode(random);
        List<Clue> slips = rules.scoresBeside(rules.answer(dealt, guess)).stream()
                .filter(score -> rules.answer(dealt, guess).distanceTo(score) == 1)
                .map(score -> new Clue(guess, score))
                .filter(clue -> !guess.equals(secret)
                        && !clue.claimsWin()
                        && clue.flawOn(rules).isEmpty())
                .toList();
        if (slips.isEmpty()) {
            return Optional.empty();
        }
        Clue wrong = slips.get(random.nextInt(slips.size()));
        Predicate<Position> enough = truths -> !truths.hasGuess(guess)
                && Puzzle.hasOneCode(truths.with(wrong).withLies(1), budget)
                && Reasoner.solves(truths, secret, Reach.DIRECT, budget);
        return PuzzleMaker.dealt(
                        Position.none(rules),
                        dealt,
                        truths -> truths.hasGuess(guess) || enough.test(truths),
                        random,
                        budget)
                .filter(enough)
                .map(truths -> PuzzleMaker.thinned(truths, enough))
                .flatMap(truths -> graded(truths, wrong, random.nextInt(truths.size() + 1), secret, budget));
    }

    private static Optional<Puzzle> graded(Position truths, Clue wrong, int at, Code secret, Budget budget) {
        List<Clue> rows = new ArrayList<>(truths.rows());
        rows.add(at, wrong);
        Position position = truths.withRows(rows);
        Reasoning contradiction = Reasoner.proof(position, Explainer.conflict(position, budget), budget);
        return Reasoner.solution(truths, secret, Reach.DIRECT, budget)
                .filter(solution -> contradiction.reach().isWithin(Reach.DIRECT))
                .map(solution -> new Puzzle(
                        position,
                        secret,
                        Optional.empty(),
                        Optional.of(Difficulty.withWrongRow(solution, contradiction))));
    }
}
