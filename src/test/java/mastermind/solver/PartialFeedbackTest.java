package mastermind.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import mastermind.rules.Board;
import mastermind.rules.Clue;
import mastermind.rules.Clues;
import mastermind.rules.Code;
import mastermind.rules.Feedback;
import mastermind.rules.Score;
import mastermind.rules.Tally;
import mastermind.solver.count.Count;
import mastermind.solver.count.Counter;
import mastermind.solver.explain.Explainer;
import mastermind.solver.search.Budget;
import mastermind.testing.BruteForce;
import mastermind.testing.RandomClues;
import mastermind.testing.Texts;
import org.junit.jupiter.api.Test;

/** The search takes whatever tallies the rows state. Here each row has lost some of its own, or none. */
class PartialFeedbackTest {
    @Test
    void theSmallestCodeTheCountAndTheFlawsAgreeWithBruteForce() {
        for (long seed = 0; seed < 800; seed++) {
            Clues clues = RandomClues.partlyForgotten(RandomClues.honestOrNot(seed), seed);

            assertThat(Solver.smallest(clues, Budget.unlimited()))
                    .as("seed " + seed)
                    .isEqualTo(BruteForce.verdict(clues));
            assertThat(Counter.count(clues, Budget.unlimited()))
                    .as("seed " + seed)
                    .isEqualTo(Count.exactly(BruteForce.fitting(clues).size()));
            if (clues.size() > 0) {
                assertThat(clues.row(0).flawOn(clues.board()).isPresent())
                        .as("seed " + seed)
                        .isEqualTo(BruteForce.fitting(clues.first(1)).isEmpty());
            }
        }
    }

    @Test
    void aRepairStatesOnlyTheCountsThatItsRowDid() {
        Code guess = Texts.code("1122");
        Function<Integer, Feedback> blacks = keys -> new Feedback(List.of(new Tally(Tally.Kind.BLACK, keys)));
        Clues clues =
                new Clues(Board.CLASSIC, List.of(new Clue(guess, blacks.apply(2)), new Clue(guess, new Score(1, 1))));

        assertThat(Explainer.explain(clues, Budget.unlimited(), stage -> {})
                        .suspects()
                        .get(0)
                        .repairs())
                .containsExactly(blacks.apply(1));
    }

    /** Small boards never reach the weighted search. */
    @Test
    void aPlantedSecretIsNeverPassedOverOnLargeBoards() {
        for (long seed = 0; seed < 60; seed++) {
            Board board = new Board(8, 12 + (int) seed % 9);
            Code secret = board.randomCode(RandomClues.random(seed));
            Clues clues = RandomClues.partlyForgotten(RandomClues.honest(board, 14, RandomClues.random(seed)), seed);

            assertThat(Solver.smallestCode(clues, Budget.unlimited()).orElseThrow())
                    .as("seed " + seed)
                    .isLessThanOrEqualTo(secret)
                    .matches(clues::fit);
        }
    }
}
