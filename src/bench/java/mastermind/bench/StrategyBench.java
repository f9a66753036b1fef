package mastermind.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import mastermind.notation.text.Spelling;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Evaluation;
import mastermind.strategy.Evaluator;
import mastermind.strategy.Strategy;
import mastermind.testing.BruteForce;
import mastermind.testing.Texts;

/** Every 5×8 game by minimax, beside a plain version on one thread; and the optimal 4×6 strategy. */
final class StrategyBench {
    private static final Rules SUPER = new Rules(5, 8);
    private static final int SAMPLED_GUESSES = 3000;

    private final List<Code> all = BruteForce.codes(SUPER);
    private final Adviser adviser = new Adviser();

    private StrategyBench() {}

    public static void main(String[] arguments) {
        for (String state : List.of("cold", "warm", "warm")) {
            Timings optimal = new Timings();
            optimal.time(
                    () -> new Adviser().suggest(Position.none(Rules.CLASSIC), Strategy.OPTIMAL, Budget.unlimited()));
            System.out.printf("First hint at 4x6, optimal, %s: %.0f ms%n", state, optimal.total());
        }
        double ours = evaluate(Strategy.MINIMAX, Optional.empty());
        evaluate(Strategy.MINIMAX, Optional.of(Texts.code("11223")));
        evaluate(Strategy.BEST, Optional.empty());
        StrategyBench plain = new StrategyBench();
        double extrapolated = plain.scorings(Position.none(SUPER), plain.all) * plain.millisecondsForOneScoring();
        System.out.printf(
                "Plain minimax, extrapolated from %d guesses: %.0f ms, ratio %.1f%n",
                SAMPLED_GUESSES, extrapolated, extrapolated / ours);
    }

    private static double evaluate(Strategy strategy, Optional<Code> opener) {
        Timings timings = new Timings();
        Evaluation evaluation =
                timings.time(() -> new Evaluator(new Adviser(), strategy, opener, Budget.unlimited(), done -> {})
                        .overEverySecret(Position.none(SUPER)));
        System.out.printf(
                "Every 5x8 game, %s%s: total %d, mean %.3f, worst %d, %.0f ms%n",
                Spelling.of(strategy),
                opener.isPresent() ? " from 11223" : "",
                evaluation.total(),
                evaluation.mean(),
                evaluation.worst(),
                timings.total());
        return timings.total();
    }

    /**
     * The plain version plays the same tree, and scores every guess against every code wherever more than two are left.
     */
    private long scorings(Position position, List<Code> codes) {
        if (codes.size() <= 2) {
            return 0;
        }
        Code guess =
                adviser.guess(position, Strategy.MINIMAX, Budget.unlimited()).orElseThrow();
        return (long) all.size() * codes.size()
                + Position.none(SUPER).divide(guess, codes).entrySet().stream()
                        .mapToLong(part -> scorings(position.with(new Clue(guess, part.getKey())), part.getValue()))
                        .sum();
    }

    private double millisecondsForOneScoring() {
        int[][] codes = all.stream().map(Code::toArray).toArray(int[][]::new);
        Timings timings = new Timings();
        int least = timings.time(() -> new Random(1)
                .ints(SAMPLED_GUESSES, 0, codes.length)
                .map(guess -> largestPart(codes[guess], codes))
                .min()
                .orElseThrow());
        if (least != 7051) {
            throw new AssertionError("the best opener leaves 7051 codes, not " + least);
        }
        return timings.total() / SAMPLED_GUESSES / codes.length;
    }

    private static int largestPart(int[] guess, int[][] codes) {
        int[] parts = new int[36];
        for (int[] code : codes) {
            int[] inGuess = new int[8];
            int[] inCode = new int[8];
            int black = 0;
            for (int slot = 0; slot < guess.length; slot++) {
                black += guess[slot] == code[slot] ? 1 : 0;
                inGuess[guess[slot]]++;
                inCode[code[slot]]++;
            }
            int total = 0;
            for (int colour = 0; colour < inGuess.length; colour++) {
                total += Math.min(inGuess[colour], inCode[colour]);
            }
            parts[6 * black + total]++;
        }
        return Arrays.stream(parts).max().orElseThrow();
    }
}
