package mastermind.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mastermind.game.Alphabets;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.solver.search.Budget;
import mastermind.strategy.Adviser;
import mastermind.strategy.Strategy;
import mastermind.testing.BruteForce;
import mastermind.wording.Names;

/** Every game by {@code deep}, beside {@code best}. Each secret is played through the plain scorer, and each hint is timed alone. */
final class DeepBench {
    private final Adviser adviser = new Adviser();
    private final Strategy strategy;
    private final Map<Clues, Code> hints = new HashMap<>();
    private final Timings everyHint = new Timings();
    private final Timings[] byRow = {new Timings(), new Timings(), new Timings()};

    private DeepBench(Strategy strategy) {
        this.strategy = strategy;
    }

    public static void main(String[] arguments) {
        for (Board board : List.of(new Board(4, 7), new Board(4, 8), new Board(4, 10, false), new Board(5, 8))) {
            DeepBench best = new DeepBench(Strategy.BEST);
            DeepBench deep = new DeepBench(Strategy.DEEP);
            System.out.printf(
                    "%s: deep %d, best %d; deep takes %.1f times as long%n",
                    Names.board(board),
                    deep.total(board),
                    best.total(board),
                    deep.everyHint.total() / best.everyHint.total());
            System.out.printf(
                    "  opener %s in %.0f ms; second guess %.0f ms in the median and %.0f at worst; third %.0f and %.0f%n",
                    Alphabets.fromOne(board.colours()).of(deep.hints.get(Clues.none(board))),
                    deep.byRow[0].worst(),
                    deep.byRow[1].percentile(50),
                    deep.byRow[1].worst(),
                    deep.byRow[2].percentile(50),
                    deep.byRow[2].worst());
        }
        DeepBench optimal = new DeepBench(Strategy.OPTIMAL);
        System.out.printf(
                "4 pegs, 7 colours: optimal %d in %.0f ms%n",
                optimal.total(new Board(4, 7)), optimal.everyHint.total());
    }

    private long total(Board board) {
        long total = 0;
        for (Code secret : BruteForce.codes(board)) {
            Clues clues = Clues.none(board);
            for (Code guess = hint(clues); !guess.equals(secret); guess = hint(clues)) {
                clues = clues.with(new Clue(guess, BruteForce.score(secret, guess)));
            }
            total += clues.size() + 1;
        }
        return total;
    }

    private Code hint(Clues clues) {
        Timings ofRow = clues.size() < byRow.length ? byRow[clues.size()] : new Timings();
        return hints.computeIfAbsent(
                clues,
                same -> ofRow.time(() -> everyHint.time(
                        () -> adviser.guess(clues, strategy, Budget.unlimited()).orElseThrow())));
    }
}
