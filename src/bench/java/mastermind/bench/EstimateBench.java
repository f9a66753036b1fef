package mastermind.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.count.Count;
import mastermind.solver.count.Estimator;
import mastermind.solver.search.Budget;
import mastermind.solver.search.Enumeration;
import mastermind.solver.search.Survey;
import mastermind.strategy.Adviser;
import mastermind.strategy.Strategy;
import mastermind.testing.RandomClues;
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
        for (Board board : List.of(new Board(10, 100), new Board(16, 100))) {
            EstimateBench bench = new EstimateBench();
            IntStream.range(0, GAMES)
                    .parallel()
                    .mapToObj(game -> truths(board, game))
                    .toList()
                    .forEach(truths -> truths.forEach(bench::judge));
            System.out.printf(
                    "%s: %d positions, %d within a factor of two, %d in their interval, worst factor %.2f; %.0f ms in the median%n",
                    Names.board(board),
                    bench.positions,
                    bench.close,
                    bench.covered,
                    bench.worst,
                    bench.timings.percentile(50));
        }
    }

    /** From the end of a game backwards, for as long as the codes can be counted. */
    private static Map<Clues, Long> truths(Board board, int game) {
        Code secret = board.randomCode(RandomClues.random(game));
        Clues clues = Clues.none(board);
        while (Enumeration.count(clues, FEWEST_CODES, Budget.unlimited()) > FEWEST_CODES) {
            Code guess = new Adviser()
                    .guess(clues, Strategy.BEST, Budget.unlimited())
                    .orElseThrow();
            clues = clues.with(new Clue(guess, secret.score(guess)));
        }
        Map<Clues, Long> truths = new HashMap<>();
        for (int rows = clues.size() - 1; rows > 0; rows--) {
            Clues position = clues.first(rows);
            Budget[] budget = new Budget[1];
            budget[0] = Budget.until(() -> budget[0].steps() > MOST_STEPS_FOR_TRUTH);
            Optional<Long> truth =
                    budget[0].attempt(() -> Enumeration.count(position, Long.MAX_VALUE >> 16, budget[0]));
            if (truth.isEmpty()) {
                break;
            }
            truths.put(position, truth.get());
        }
        return truths;
    }

    /** The estimate is forced, and is told of no codes that are known to exist. */
    private void judge(Clues clues, long truth) {
        Budget budget = Budget.unlimited();
        Count count = timings.time(
                () -> Estimator.estimate(Survey.fitted(clues, new Random(0), budget)::run, clues.board(), 1, budget));
        double factor = Math.max(
                count.value().doubleValue() / truth, truth / count.value().doubleValue());
        positions++;
        close += factor <= 2 ? 1 : 0;
        covered += count.low().doubleValue() <= truth && truth <= count.high().doubleValue() ? 1 : 0;
        worst = Math.max(worst, factor);
    }
}
