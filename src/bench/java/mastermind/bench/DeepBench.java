package mastermind.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mastermind.game.Alphabets;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Strategy;
import mastermind.testing.BruteForce;
import mastermind.wording.Names;

/**
 * Every game by {@code deep}, beside {@code best}. Each secret is played through the plain scorer, and each hint is
 * timed alone.
 */
final class DeepBench {
    private final Adviser adviser = new Adviser();
    private final Strategy strategy;
    private final Map<Position, Code> hints = new HashMap<>();
    private final Timings everyHint = new Timings();
    private final Timings[] byRow = {new Timings(), new Timings(), new Timings()};

    private DeepBench(Strategy strategy) {
        this.strategy = strategy;
    }

    public static void main(String[] arguments) {
        for (Rules rules : List.of(new Rules(4, 7), new Rules(4, 8), new Rules(4, 10, false), new Rules(5, 8))) {
            DeepBench best = new DeepBench(Strategy.BEST);
            DeepBench deep = new DeepBench(Strategy.DEEP);
            System.out.printf(
                    "%s: deep %d, best %d; deep takes %.1f times as long%n",
                    Names.board(rules),
                    deep.total(rules),
                    best.total(rules),
                    deep.everyHint.total() / best.everyHint.total());
            System.out.printf(
                    "  opener %s in %.0f ms; second guess %.0f ms in the median and %.0f at worst; third %.0f and %.0f%n",
                    Alphabets.fromOne(rules.colours()).of(deep.hints.get(Position.none(rules))),
                    deep.byRow[0].worst(),
                    deep.byRow[1].percentile(50),
                    deep.byRow[1].worst(),
                    deep.byRow[2].percentile(50),
                    deep.byRow[2].worst());
        }
        DeepBench optimal = new DeepBench(Strategy.OPTIMAL);
        System.out.printf(
                "4 pegs, 7 colours: optimal %d in %.0f ms%n",
                optimal.total(new Rules(4, 7)), optimal.everyHint.total());
    }

    private long total(Rules rules) {
        long total = 0;
        for (Code secret : BruteForce.codes(rules)) {
            Position position = Position.none(rules);
            for (Code guess = hint(position); !guess.equals(secret); guess = hint(position)) {
                position = position.with(new Clue(guess, BruteForce.score(secret, guess)));
            }
            total += position.size() + 1;
        }
        return total;
    }

    private Code hint(Position position) {
        Timings ofRow = position.size() < byRow.length ? byRow[position.size()] : new Timings();
        return hints.computeIfAbsent(
                position,
                same -> ofRow.time(() -> everyHint.time(() ->
                        adviser.guess(position, strategy, Budget.unlimited()).orElseThrow())));
    }
}
