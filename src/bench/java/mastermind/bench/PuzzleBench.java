package mastermind.bench;

import java.util.List;
import java.util.stream.LongStream;
import mastermind.game.Level;
import mastermind.puzzle.PuzzleMaker;
import mastermind.rules.Rules;
import mastermind.solver.search.Budget;
import mastermind.wording.Names;

/** How long a puzzle takes to make. */
final class PuzzleBench {
    private static final int PUZZLES = 40;

    private PuzzleBench() {}

    public static void main(String[] arguments) {
        for (Rules rules : List.of(Rules.CLASSIC, new Rules(5, 8), new Rules(4, 10, false), new Rules(3, 10, false))) {
            System.out.printf("| %s |", Names.board(rules));
            for (Level level : Level.values()) {
                Timings timings = new Timings();
                LongStream.range(0, PUZZLES)
                        .forEach(seed -> timings.time(() -> PuzzleMaker.make(rules, level, seed, Budget.unlimited())
                                .orElseThrow()));
                System.out.printf(
                        " %s / %s |", Timings.rounded(timings.percentile(50)), Timings.rounded(timings.worst()));
            }
            System.out.println();
        }
    }
}
