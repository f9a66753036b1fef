package mastermind.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import mastermind.rules.Clue;
import mastermind.rules.Code;
import mastermind.rules.Position;
import mastermind.rules.Rules;
import mastermind.rules.Scoring;
import mastermind.solver.count.Count;
import mastermind.solver.count.Estimator;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Enumeration;
import mastermind.solver.search.Survey;
import mastermind.strategy.Adviser;
import mastermind.strategy.Strategy;
import mastermind.testing.RandomPositions;
import mastermind.wording.Names;

/** Estimates along games played by {@code best}, against an exact count wherever a longer search can give one. */
final class EstimateBench {
    private static final int GAMES = 14;
    private static final long MOST_STEPS_FOR_TRUTH = 3_000_000;
    private static final int FEWEST_CODES = 10_000;

    private int positions;
    private int close;
    private int covered;
    private double worst = 1;
    private final Timings timings = new Timings();

    private EstimateBench() {}

    public static void main(String[] arguments) {
        for (Rules rules : List.of(new Rules(10, 100), new Rules(16, 100))) {
            EstimateBench bench = new EstimateBench();
            IntStream.range(0, GAMES)
                    .parallel()
                    .mapToObj(game -> truths(rules, game))
                    .toList()
                    .forEach(truths -> truths.forEach(bench::judge));
            System.out.printf(
                    "%s: %d positions, %d within a factor of two, %d in their interval, worst factor %.2f; %.0f ms in the median%n",
                    Names.board(rules),
                    bench.positions,
                    bench.close,
                    bench.covered,
                    bench.worst,
                    bench.timings.percentile(50));
        }
    }

    /** From the end of a game backwards, for as long as the codes can be counted. */
    private static Map<Position, Long> truths(Rules rules, int game) {
        Code secret = rules.randomCode(RandomPositions.random(game));
        Position position = Position.none(rules);
        while (Enumeration.count(position, FEWEST_CODES, Budget.unlimited()) > FEWEST_CODES) {
            Code guess = new Adviser()
                    .guess(position, Strategy.BEST, Budget.unlimited())
                    .orElseThrow();
            position = position.with(new Clue(guess, Scoring.STANDARD.score(secret, guess)));
        }
        Map<Position, Long> truths = new HashMap<>();
        for (int rows = position.size() - 1; rows > 0; rows--) {
            Position before = position.first(rows);
            Budget[] budget = new Budget[1];
            budget[0] = Budget.until(() -> budget[0].steps() > MOST_STEPS_FOR_TRUTH);
            Optional<Long> truth = budget[0].attempt(() -> Enumeration.count(before, Long.MAX_VALUE >> 16, budget[0]));
            if (truth.isEmpty()) {
                break;
            }
            truths.put(before, truth.get());
        }
        return truths;
    }

    /** The estimate is forced, and is told of no codes that are known to exist. */
    private void judge(Position position, long truth) {
        Budget budget = Budget.unlimited();
        Count count = timings.time(() ->
                Estimator.estimate(Survey.fitted(position, new Random(0), budget)::run, position.rules(), 1, budget));
        double factor = Math.max(
                count.value().doubleValue() / truth, truth / count.value().doubleValue());
        positions++;
        close += factor <= 2 ? 1 : 0;
        covered += count.low().doubleValue() <= truth && truth <= count.high().doubleValue() ? 1 : 0;
        worst = Math.max(worst, factor);
    }
}
